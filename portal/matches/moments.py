"""A match as one person may see it. docs/matches.md describes the fields."""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import Raw

from portal.accounts.models import User
from portal.core import clock
from portal.kit import caret
from portal.kit.realtime import Advance, RealTimeEngine
from portal.live.frames import Outgoing
from portal.matches import log
from portal.matches.editions import engine_of
from portal.matches.models import Controller, Match, Seat, Step, StepKind
from portal.matches.sitting import Sitting

MOST_STEPS_TOLD = 300


def moment(sitting: Sitting, user: User, after: int) -> Outgoing:
    """With the events that followed that revision."""
    match, seat = sitting.match, sitting.seat_of(user)
    slug = seat.slug if seat else None
    can_act = seat is not None and sitting.may_act(seat) and seat.controller == Controller.PLAYER
    return {
        "type": "match",
        "revision": match.revision,
        "stage": match.stage,
        "seats": [_seat(each, user) for each in sitting.seats],
        "seat": slug,
        "is_ranked": match.ranked and not (seat and seat.was_relieved),
        "can_act": can_act,
        "can_undo": can_act and match.undoable_by == slug,
        "view": sitting.engine.view(sitting.state, slug) if match.length else None,
        "events": _events(_steps_after(sitting, after), slug),
        "outcome": match.outcome,
    }


def replay_span(match: Match, span: int) -> list[dict[str, Any]]:
    """So many steps, as a spectator saw them."""
    engine, first = engine_of(match), span * log.SPAN
    needs_the_one_before = first and isinstance(engine, RealTimeEngine)
    steps = list(log.span_of(match, first - 1 if needs_the_one_before else first, first + log.SPAN - 1))
    return [
        {
            "view": engine.view(engine.load(stored, step.state_version), None),
            "outcome": match.outcome if step.number == match.length - 1 else None,
        }
        | _what_happened(match, step, *before)
        for before, (step, stored) in zip([steps[0], *steps], steps, strict=False)
        if step.number >= first
    ]


def _what_happened(match: Match, step: Step, before: Step, stored_before: bytes) -> dict[str, Any]:
    """The events of ticks are not stored, so they are run again, if the rules are still the same."""
    engine = engine_of(match)
    if step.kind != StepKind.ADVANCE or not isinstance(engine, RealTimeEngine):
        return {"events": log.events_of(step, None), "ticks": 0}
    ticks = msgspec.json.decode(bytes(step.action), type=Advance).ticks
    if step.rules_version != engine.rules_version:
        return {"events": [], "ticks": ticks}
    state, dice = engine.load(stored_before, before.state_version), match.dice_at(before.dice_counter)
    events = engine.advance(state, ticks, dice).events
    return {"events": [seen for each in events if (seen := engine.visible(each, None))], "ticks": ticks}


def _seat(seat: Seat, user: User) -> dict[str, Any]:
    is_timed = seat.due_at and seat.controller == Controller.PLAYER
    return {
        "seat": seat.slug,
        "title": seat.title,
        "name": caret.plain(seat.name),
        "controller": seat.controller,
        "is_yours": seat.user_id == user.pk and not seat.has_resigned,
        "to_act": seat.to_act,
        "seconds_left": round((seat.due_at - clock.now()).total_seconds())
        if seat.due_at and is_timed
        else None,
    }


def _steps_after(sitting: Sitting, revision: int) -> Iterable[Step]:
    if revision >= sitting.read_revision:
        return sitting.steps
    match = sitting.match
    first = match.length - min(MOST_STEPS_TOLD, match.revision - revision)
    steps = Step.objects.filter(
        match=match, number__gte=first, revision__range=(revision + 1, match.revision)
    )
    return steps.only("events").order_by("number")


def _events(steps: Iterable[Step], seat: str | None) -> list[Raw]:
    return [each for step in steps for each in log.events_of(step, seat)]
