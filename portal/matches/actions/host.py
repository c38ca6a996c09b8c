"""Runs a turn, in a match whose seats give their orders at once.

The orders are closed first. The turn is then worked out without the lock, and committed only if nothing has
changed meanwhile. So a run that dies leaves the orders as they were, and of two at once only one counts.
"""

import logging
from collections.abc import Iterator

from django.db import transaction

from portal.core import clock
from portal.kit.dice import Dice
from portal.kit.engine import Action
from portal.kit.simultaneous import Host
from portal.live.models import Message
from portal.matches import drafts
from portal.matches.actions import seats
from portal.matches.actions.commit import commit, holding, lock_if_unchanged
from portal.matches.models import Controller, Draft, Seat, StepKind
from portal.matches.sitting import Sitting

log = logging.getLogger(__name__)

MOST_MISSED = 3  # turns in a row, at which the computer takes over


def run(public_id: str) -> None:
    _close_if_due(public_id)
    sitting = Sitting.read(public_id)
    if not sitting.match.is_hosting:
        return
    drafted = {each.pk: each for each in Draft.objects.filter(seat__in=sitting.seats)}
    news = list(_drop_absentees(sitting, drafted))
    playing = [seat for seat in sitting.seats if sitting.may_act(seat)]
    _play(sitting, {seat.slug: _orders_of(sitting, seat, drafted.get(seat.pk)) for seat in playing})
    with transaction.atomic():
        if lock_if_unchanged(sitting):
            commit(sitting, *news)


def _close_if_due(public_id: str) -> None:
    with holding(public_id) as sitting:
        match = sitting.match
        if not match.is_hosting and match.host_at and match.host_at <= clock.now():
            for seat in sitting.seats:
                seat.to_act = False
            match.revision += 1
            commit(sitting)


def _drop_absentees(sitting: Sitting, drafted: dict[int, Draft]) -> Iterator[Message]:
    for seat in sitting.seats:
        if seat.controller == Controller.PLAYER and sitting.may_act(seat):
            has_played = seat.is_ready or drafts.batches_in(drafted[seat.pk])
            seat.missed_turns = 0 if has_played else seat.missed_turns + 1
            if seat.missed_turns >= MOST_MISSED and len(sitting.players) > 1:
                seat.missed_turns = 0
                yield from seats.relieve(sitting, seat)


def _orders_of(sitting: Sitting, seat: Seat, draft: Draft | None) -> list[Action]:
    """The computer carries on from whatever its player had ordered."""
    given = drafts.orders_in(sitting, drafts.batches_in(draft)) if draft else []
    if seat.controller == Controller.PLAYER:
        return given
    engine, match = sitting.engine, sitting.match
    view = drafts.view_in(sitting, draft, seat) if draft else engine.view(sitting.state, seat.slug)
    whims = Dice(sitting.dice.key, f"bot/{match.length}/{seat.slug}")
    try:
        return [*given, *match.game.rulebook.usual_bot(engine.content, view, whims)]
    except Exception:  # it would fail in the same way again, and standing orders will do
        log.exception("The computer could not give its orders in match %s.", match.public_id)
        return given


def _play(sitting: Sitting, orders: dict[str, list[Action]]) -> None:
    engine = sitting.hosted_engine
    applied = engine.host(sitting.state, orders, sitting.dice)
    sitting.match.is_hosting, sitting.match.host_at = False, None
    for seat in sitting.seats:
        seat.is_ready = False
    sitting.record(StepKind.HOST, action=Host(orders), applied=applied)
    if not sitting.match.outcome and not sitting.players:
        sitting.end(engine.abandoned(sitting.state))
