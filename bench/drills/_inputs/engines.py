"""Every action, order and question of every engine, in memory, where thousands can be tried."""

import json
from collections.abc import Iterator
from typing import Any

import msgspec

from bench.drills._inputs.odd import brief
from bench.drills._inputs.positions import Position, as_json, examine, play_on, positions
from bench.drills._inputs.specimens import Specimens, structs_in
from bench.drills._inputs.trials import FOUND, Broken, Group
from portal.kit.dice import Dice
from portal.kit.refusal import Refusal
from portal.kit.simultaneous import SimultaneousEngine
from portal.matches.game import Game, all_games

GAMES = 3  # of each; all but the first with an option changed
POSITIONS = 12
TRIES_AN_ACTION = 4
PLAY_ON_CHANCE = 0.1
STEPS_ON = 30


def drill(group: Group) -> None:
    for game in all_games():
        engine, tester = game.fresh_engine(), Tester(group)
        for number in group.times(GAMES):
            typed, bot = _options(game, group) if number else {}, "random" if number % 3 == 2 else None
            for position in positions(game, group, min(POSITIONS, len(group.times(POSITIONS))), typed, bot):
                tester.try_at(position)
        kinds = [*structs_in(engine.action_type), *structs_in(getattr(engine, "question_type", None))]
        group.require_reached("action type", (f"{game.slug} {each.tag}" for each in kinds), tester.tried)
        FOUND.counts["action types taken"] += len(tester.taken)


def _options(game: Game, group: Group) -> dict[str, str]:
    choices = game.fresh_engine().choices()
    names = [name for name in choices if name not in game.rulebook.small_options]
    return {name: group.pick(*choices[name].values) for name in group.some(names, 1)}


def fitting(position: Position, union: Any, group: Group) -> Iterator[tuple[Any, list[Any]]]:
    """One of each type, and the values that were in sight: a bot's, one on offer, or else one made up."""
    view = as_json(position.engine.view(position.state(), position.seat))
    plans = [*_offered_in(view), *position.plan("random"), *position.plan()[::-1]]
    specimens, planned = Specimens(group), {each.get("do"): each for each in plans}
    specimens.learn(view)
    specimens.learn(plans)
    for kind in structs_in(union):
        yield (
            planned.get(kind.tag) or _likeliest(position, [specimens.of(kind) for _ in range(6)]),
            specimens.known,
        )


def _offered_in(view: Any) -> Iterator[dict[str, Any]]:
    if isinstance(view, dict) and "do" in view:
        yield view
    elif isinstance(view, dict | list):
        for part in view.values() if isinstance(view, dict) else view:
            yield from _offered_in(part)


def _likeliest(position: Position, candidates: list[Any]) -> Any:
    state = position.state()
    for each in candidates:
        try:
            position.engine.act(
                state,
                position.seat,
                position.engine.read_action(json.dumps(each).encode()),
                Dice.seeded("drill", "match"),
            )
        except Refusal:
            continue
        except Exception:  # its trial will show it
            pass
        return each
    return candidates[0]


class Tester:
    def __init__(self, group: Group) -> None:
        self.group = group
        self.tried: set[str] = set()
        self.taken: set[str] = set()

    def try_at(self, position: Position) -> None:
        engine, group = position.engine, self.group
        for union, attempt in (
            (engine.action_type, self._act),
            (getattr(engine, "question_type", None), self._ask),
        ):
            for valid, known in fitting(position, union, group) if union else ():
                tag_field, tag = next(iter(valid.items()))
                fields = {name: value for name, value in valid.items() if name != tag_field}
                mutants = [group.mutant(fields, known).value for _ in range(TRIES_AN_ACTION if fields else 0)]
                self.tried.add(name := f"{position.game.slug} {tag}")
                for each in (fields, *mutants):
                    sent = json.dumps({tag_field: tag} | each if isinstance(each, dict) else each).encode()
                    with group.trial(f"In {position.story}, {position.seat} sends {brief(sent)}") as trial:
                        trial.is_accepted = attempt(position, sent)
                        self.taken |= {name} if trial.is_accepted else set()

    def _act(self, position: Position, sent: bytes) -> bool:
        engine, seat = position.engine, position.seat
        try:
            action = engine.read_action(sent)
        except Refusal:
            return False
        state, dice = position.state(), Dice.seeded("drill", "match")
        try:
            if isinstance(engine, SimultaneousEngine):
                view = engine.load_view(msgspec.json.encode(engine.view(state, seat)))
                msgspec.json.encode(engine.amend(view, action))
            applied = engine.act(state, seat, action, dice)
        except Refusal as refusal:
            refusal.sentence.encode()
            if engine.store(state) != position.stored or dice.counter:
                raise Broken("A refused action left its mark.") from None
            return False
        engine.read_action(msgspec.json.encode(action))
        examine(engine, state, seat, applied.events)
        if self.group.random.random() < PLAY_ON_CHANCE:
            play_on(position.game, engine, position.options, state, STEPS_ON)
        return True

    def _ask(self, position: Position, sent: bytes) -> bool:
        engine = position.engine
        assert isinstance(engine, SimultaneousEngine)
        try:
            msgspec.json.encode(
                engine.answer(engine.view(position.state(), position.seat), engine.read_question(sent))
            )
        except Refusal:
            return False
        return True
