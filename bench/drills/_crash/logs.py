"""Plays every match's log again, a step at a time, against the states that it holds."""

import json
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from portal.kit.dice import Dice
from portal.kit.refusal import Refusal
from portal.matches import log
from portal.matches.editions import engine_of
from portal.matches.models import Match, Step, StepKind


def faults_in_logs() -> list[str]:
    return [f"match {each.public_id}: {fault}" for each in Match.objects.all() for fault in _faults(each)]


def purchases_in_waves() -> int:
    """Those that the step before left running."""
    count = 0
    for match in Match.objects.filter(door="castle_td"):
        engine: Any = engine_of(match)
        for (before, stored), (step, _) in pairwise(log.span_of(match, 0, match.length)):
            if step.kind == StepKind.ACTION and json.loads(bytes(step.action))["do"] in ("build", "upgrade"):
                count += engine.running(engine.load(stored, before.state_version))
    return count


def _faults(match: Match) -> Iterator[str]:
    numbers = Step.objects.filter(match=match).order_by("number").values_list("number", flat=True)
    if list(numbers) != list(range(match.length)):
        yield f"its steps are not the {match.length} that it counts"
        return
    steps, engine = list(log.span_of(match, 0, match.length)), engine_of(match)
    if (steps[-1][1], steps[-1][0].dice_counter) != (bytes(match.state), match.dice_counter):
        yield "its log ends elsewhere"
    for (before, stored), (step, expected) in pairwise(steps):
        state, dice = engine.load(stored, before.state_version), match.dice_at(before.dice_counter)
        try:
            _repeat(engine, step, state, dice)
        except Refusal as refusal:
            yield f"step {step.number} is refused: {refusal.sentence}"
        else:
            if (engine.store(state), dice.counter) != (expected, step.dice_counter):
                yield f"step {step.number} leads elsewhere"


def _repeat(engine: Any, step: Step, state: object, dice: Dice) -> None:
    action = bytes(step.action)
    match step.kind:
        case StepKind.ACTION:
            engine.act(state, step.seat, engine.read_action(action), dice)
        case StepKind.ADVANCE:
            engine.advance(state, json.loads(action)["ticks"], dice)
        case StepKind.SUSPENSION:
            engine.suspend(state)
        case StepKind.HOST:
            orders = {
                seat: [engine.read_action(json.dumps(each).encode()) for each in given]
                for seat, given in json.loads(action)["orders"].items()
            }
            engine.host(state, orders, dice)
