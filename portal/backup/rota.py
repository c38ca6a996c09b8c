"""Decides when a backup is due, and lets one worker at a time make it."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import transaction

from portal.backup.models import Rota
from portal.backup.shelf import Occasion
from portal.core import clock
from portal.core.models import Realm

CLAIM_LIFE = timedelta(minutes=2)
RETRY_AFTER = timedelta(minutes=30)


class Claim(NamedTuple):
    occasion: Occasion
    day: int
    asked_at: datetime | None


def ask() -> None:
    with transaction.atomic():
        rota = Rota.locked()
        rota.asked_at = clock.now()
        rota.save()


def is_busy(rota: Rota) -> bool:
    return bool(rota.busy_until and rota.busy_until > clock.now())


def claim() -> Claim | None:
    day = Realm.current().day
    if not _due(Rota.current(), day):  # nearly always, and then no lock is needed
        return None
    with transaction.atomic():
        if not (occasion := _due(rota := Rota.locked(), day)):
            return None
        renew()
        return Claim(occasion, day, rota.asked_at)


def renew() -> None:
    Rota.objects.update(busy_until=clock.now() + CLAIM_LIFE)


@transaction.atomic
def finish(done: Claim, error: str) -> None:
    rota = Rota.locked()
    rota.busy_until, rota.error, rota.failed_at = None, error, clock.now() if error else None
    if rota.asked_at == done.asked_at:  # or else the sysop asked after this one had begun
        rota.asked_at = None
    if done.occasion is Occasion.NIGHTLY and not error:
        rota.day = done.day
    rota.save()


def _due(rota: Rota, day: int) -> Occasion | None:
    if is_busy(rota):
        return None
    if rota.asked_at:
        return Occasion.MANUAL
    is_resting = rota.failed_at and clock.now() < rota.failed_at + RETRY_AFTER
    return Occasion.NIGHTLY if rota.day < day and not is_resting else None
