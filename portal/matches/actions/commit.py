"""Writes a sitting, and tells whoever should know."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet

from portal.core import clock, prepared
from portal.live import push
from portal.live.messages import publish
from portal.live.models import Message
from portal.live.notes import notice
from portal.live.presence import present_at
from portal.matches import drafts, schedule
from portal.matches.actions import standings
from portal.matches.models import Controller, Match, Seat, Stage, StepKind
from portal.matches.schedule import LONGEST_SILENCE, WAKING_TIME
from portal.matches.sitting import Sitting

log = logging.getLogger(__name__)

_wakers: list[Callable[[str], object]] = []


def wake_computer_with(waker: Callable[[str], object]) -> None:
    """A server's way to start a computer's or host's turn at once. Other processes leave it to the sweep."""
    _wakers[:] = [waker]


@contextmanager
def holding(public_id: str, savepoint: bool = True) -> Iterator[Sitting]:
    with transaction.atomic(savepoint=savepoint):
        yield Sitting.read(public_id, lock=True)


def lock_if_unchanged(sitting: Sitting) -> bool:
    """For a sitting that was played on without the lock."""
    return bool(_locked_at(sitting.match.pk, sitting.read_revision))


@prepared.prepared
def _locked_at(match_id: int, revision: int) -> "QuerySet[Match, tuple[int]]":
    return Match.objects.filter(pk=match_id, revision=revision).select_for_update().values_list("pk")


def commit(sitting: Sitting, *messages: Message) -> None:
    """The match must be locked, and unchanged since it was read."""
    match = sitting.match
    has_ended = match.stage == Stage.OVER
    match.moved_at = clock.now()
    if match.length:
        match.caption = sitting.engine.caption(sitting.state)
    if sitting.is_hosted:
        _await_host(sitting)
    else:
        for seat in sitting.seats:
            _set_timer(sitting, seat)
    for row, changed in sitting.changes:
        prepared.update(row, changed)
    for step in sitting.steps:
        prepared.insert(step)
    match.note_end_on_seats()
    if has_ended:
        standings.count(sitting)
    publish(*messages, *(_last_words(sitting) if has_ended else _calls(sitting)))
    push.push(push.match_group(match.public_id), "on_match", revision=match.revision)
    if match.is_hosting or any(
        seat.to_act and seat.controller == Controller.COMPUTER for seat in sitting.seats
    ):
        transaction.on_commit(lambda: _wake(match.public_id))


def _await_host(sitting: Sitting) -> None:
    schedule.wind(sitting)
    if any(step.kind in (StepKind.OPENING, StepKind.HOST) for step in sitting.steps):
        drafts.start_afresh(sitting)


def _set_timer(sitting: Sitting, seat: Seat) -> None:
    """A player's timer runs only while another player is waiting."""
    now = sitting.match.moved_at
    if seat.to_act and seat.controller == Controller.COMPUTER:
        seat.due_at = now + WAKING_TIME
    elif seat.to_act and len(sitting.players) > 1:
        seat.due_at = seat.due_at or now + (timedelta(seconds=sitting.match.turn_seconds) or LONGEST_SILENCE)
    else:
        seat.due_at = None


def _calls(sitting: Sitting) -> list[Message]:
    called = [seat for seat in sitting.seats if seat.to_act and seat.slug in sitting.called]
    return tell_absent(
        sitting, [seat for seat in called if seat.controller == Controller.PLAYER], "Your turn."
    )


def _last_words(sitting: Sitting) -> list[Message]:
    """Not for the table's talk, where it would spoil the dice that are still being shown."""
    return tell_absent(sitting, sitting.seats, sitting.match.outcome["words"])


def tell_absent(sitting: Sitting, seats: list[Seat], words: str) -> list[Message]:
    """Notices for those who share the match with another player and do not have it open."""
    match = sitting.match
    users = {seat.user.pk for seat in seats if seat.user and not sitting.is_alone(seat.user)}
    absent = users and users - present_at(match.door, match.place)
    return [notice(each, f"{match.game.door.title}: {words}", match.address) for each in sorted(absent)]


def _wake(public_id: str) -> None:
    try:
        for waker in _wakers:
            waker(public_id)
    except Exception as error:  # whatever ails the broker, the move has committed
        log.warning("A computer's turn was left to the sweep: %r", error)
