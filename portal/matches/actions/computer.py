"""The computer's turn. It thinks without the lock, and commits only if nothing has changed meanwhile."""

import logging
import time
from datetime import timedelta

from django.db import transaction

from portal.core import clock
from portal.kit.dice import Dice
from portal.kit.playout import play_plan
from portal.matches.actions.commit import commit, lock_if_unchanged
from portal.matches.models import Controller, Seat, StepKind
from portal.matches.sitting import Sitting

log = logging.getLogger(__name__)

SLICE_SECONDS = 0.5
REST_AFTER_A_FAULT = timedelta(minutes=5)


def play(public_id: str) -> None:
    """What is left after a slice is woken again by the commit."""
    try:
        sitting = Sitting.read(public_id)
        stop_at = time.monotonic() + SLICE_SECONDS
        while (seat := _next_seat(sitting)) and not (sitting.steps and time.monotonic() > stop_at):
            _play_once(sitting, seat)
    except Exception:  # a faulty bot must not starve every other match
        log.exception("The computer could not move in match %s.", public_id)
        stuck = Seat.objects.filter(match__public_id=public_id, controller=Controller.COMPUTER, to_act=True)
        stuck.update(due_at=clock.now() + REST_AFTER_A_FAULT)
        return
    if sitting.steps:
        with transaction.atomic():
            if lock_if_unchanged(sitting):
                commit(sitting)


def _next_seat(sitting: Sitting) -> Seat | None:
    return next(
        (each for each in sitting.seats if each.to_act and each.controller == Controller.COMPUTER), None
    )


def _play_once(sitting: Sitting, seat: Seat) -> None:
    whims = Dice(sitting.dice.key, f"bot/{sitting.match.revision}")
    bot = sitting.match.game.rulebook.usual_bot
    for played in play_plan(sitting.engine, sitting.state, seat.slug, bot, sitting.dice, whims):
        sitting.record(StepKind.ACTION, *played)
        if not seat.to_act:
            return
