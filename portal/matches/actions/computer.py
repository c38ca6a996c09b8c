"""The computer's turn. It thinks without the lock, and commits only if nothing has changed meanwhile."""

import logging
import time

from django.db import transaction

from portal.kit.dice import Dice
from portal.kit.engine import Bot
from portal.kit.playout import play_plan
from portal.matches.actions.commit import commit, lock_if_unchanged
from portal.matches.models import Controller, Seat, StepKind
from portal.matches.sitting import Sitting

log = logging.getLogger(__name__)

SLICE_SECONDS = 0.5


def play(public_id: str) -> None:
    """What is left after a slice is woken again by the commit."""
    sitting = Sitting.read(public_id)
    rulebook = sitting.match.rulebook
    try:
        _think(sitting, rulebook.usual_bot, SLICE_SECONDS)
    except Exception:  # it would fail in the same way again, so any legal move is better
        log.exception("The computer could not choose its move in match %s.", public_id)
        sitting = Sitting.read(public_id)
        _think(sitting, rulebook.bot_named("random"), 0)
    if sitting.steps:
        with transaction.atomic():
            if lock_if_unchanged(sitting):
                commit(sitting)


def whims_at(key: bytes, moment: int) -> Dice:
    return Dice(key, f"bot/{moment}")


def _think(sitting: Sitting, bot: Bot, seconds: float) -> None:
    match, stop_at = sitting.match, time.monotonic() + seconds
    while seat := _next_seat(sitting):
        # A try is played again from its log, which does not tell what was undone.
        whims = whims_at(sitting.dice.key, match.length if match.challenge_day else match.revision)
        for played in play_plan(sitting.engine, sitting.state, seat.slug, bot, sitting.dice, whims):
            sitting.record(StepKind.ACTION, *played)
            if not seat.to_act:
                break
        if time.monotonic() >= stop_at:
            return


def _next_seat(sitting: Sitting) -> Seat | None:
    waiting = (seat for seat in sitting.seats if seat.to_act and seat.controller == Controller.COMPUTER)
    return next(waiting, None)
