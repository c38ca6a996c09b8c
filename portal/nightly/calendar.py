"""Turns the realm's day when its dawn has passed."""

import logging
from datetime import timedelta

from django.db import transaction

from portal.core import clock
from portal.core.models import Realm
from portal.doors.switches import open_doors
from portal.nightly.models import NightlyRun
from portal.nightly.pruning import prune

log = logging.getLogger(__name__)


def begin_due_days() -> None:
    if Realm.current().day_ends_at > clock.now():  # nearly always, and then no lock is needed
        return
    with transaction.atomic():
        realm, now = Realm.locked(), clock.now()
        missed = 0
        while realm.day_ends_at <= now:
            realm.day_began_at = realm.day_ends_at
            missed += 1
            if missed <= realm.catch_up_days:
                _begin_day(realm)
        realm.save(update_fields=["day", "day_began_at"])
    prune()


@transaction.atomic
def begin_day_early() -> None:
    """An extra day, by the sysop's wish. The next one still comes at its hour."""
    realm = Realm.locked()
    if realm.day == 1:  # only the first day may be short, so the second counts from the dawn before
        realm.day_began_at = realm.day_ends_at - timedelta(days=1)
    _begin_day(realm)
    realm.save(update_fields=["day", "day_began_at"])


def _begin_day(realm: Realm) -> None:
    realm.day += 1
    NightlyRun.objects.bulk_create(
        NightlyRun(door=door.slug, day=realm.day) for door in open_doors(realm) if door.nightly
    )
    log.info("Day %s begins.", realm.day)
