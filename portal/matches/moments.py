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
from portal.matches import drafts, log
from portal.matches.editions import engine_of
from portal.matches.models import Controller, Match, Seat, Stage, Step, StepKind
from portal.matches.sitting import Sitting

MOST_STEPS_TOLD = 300


def moment(sitting: Sitting, user: User, after: int, known_draft: int | None = None) -> Outgoing:
    """With the events that followed that revision. The view of a draft that the tab knows is left out."""
    match, seat = sitting.match, sitting.seat_of(user)
    slug = seat.slug if seat else None
    has_draft = sitting.is_hosted and match.length
    return {
        "type": "match",
        "revision": match.revision,
        "stage": match.stage,
        "seats": [_seat(match, each, user) for each in sitting.seats],
        "seat": slug,
        "is_ranked": match.ranked and not (seat and seat.was_relieved),
        "events": _events(_steps_after(sitting, after), slug),
        "outcome": match.outcome,
    } | (_of_draft(sitting, seat, known_draft) if has_draft else _of_state(sitting, seat))


def _of_state(sitting: Sitting, seat: Seat | None) -> Outgoing:
    slug = seat.slug if seat else None
    can_act = seat is not None and sitting.may_act(seat) and seat.controller == Controller.PLAYER
    return {
        "can_act": can_act,
        "can_undo": can_act and sitting.match.undoable_by == slug,
        "view": sitting.engine.view(sitting.state, slug) if sitting.match.length else None,
    }


def _of_draft(sitting: Sitting, seat: Seat | None, known: int | None) -> Outgoing:
    match, engine, draft = sitting.match, sitting.hosted_engine, drafts.draft_of(seat)
    told = {"is_hosting": match.is_hosting, "is_ready": bool(seat and seat.is_ready)}
    if not (seat and draft):
        view = engine.display(engine.view(sitting.state, None))
        return told | {"draft": None, "can_act": False, "can_undo": False, "view": view}
    is_open = match.stage == Stage.PLAYING and not match.is_hosting
    can_act = is_open and draft.may_act and seat.controller == Controller.PLAYER
    return told | {
        "draft": draft.revision,
        "can_act": can_act,
        "can_undo": can_act and bool(drafts.batches_in(draft)),
        "view": None if draft.revision == known else engine.display(drafts.view_in(sitting, draft, seat)),
    }


def past_view(sitting: Sitting, user: User, turn: int) -> object:
    """As a turn began, from 1, before any orders. `None` if it has not."""
    match, engine, seat = sitting.match, sitting.hosted_engine, sitting.seat_of(user)
    beginnings = Step.objects.filter(match=match, kind__in=(StepKind.OPENING, StepKind.HOST))
    numbers = list(beginnings.order_by("number").values_list("number", flat=True))
    if not 1 <= turn <= len(numbers):
        return None
    ((step, stored),) = log.span_of(match, numbers[turn - 1], numbers[turn - 1])
    return engine.display(engine.view(engine.load(stored, step.state_version), seat.slug if seat else None))


def replay_span(match: Match, span: int) -> list[dict[str, Any]]:
    """So many steps, as a spectator saw them."""
    engine, first = engine_of(match), span * log.SPAN
    needs_the_one_before = first and isinstance(engine, RealTimeEngine)
    steps = list(log.span_of(match, first - 1 if needs_the_one_before else first, first + log.SPAN - 1))
    return [
        {
            "view": _replayed(match, engine.load(stored, step.state_version)),
            "outcome": match.outcome if step.number == match.length - 1 else None,
        }
        | _what_happened(match, step, *before)
        for before, (step, stored) in zip([steps[0], *steps], steps, strict=False)
        if step.number >= first
    ]


def _replayed(match: Match, state: object) -> object:
    engine = engine_of(match)
    return engine.hindsight(state) if match.stage == Stage.OVER else engine.view(state, None)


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


def _seat(match: Match, seat: Seat, user: User) -> dict[str, Any]:
    due_at = (seat.due_at or match.host_at) if seat.to_act and seat.controller == Controller.PLAYER else None
    return {
        "seat": seat.slug,
        "title": seat.title,
        "name": caret.plain(seat.name),
        "controller": seat.controller,
        "is_yours": seat.user_id == user.pk and not seat.has_resigned,
        "to_act": seat.to_act,
        "seconds_left": round((due_at - clock.now()).total_seconds()) if due_at else None,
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
