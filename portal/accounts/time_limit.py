"""The daily time limit. Without one, nothing here touches the database."""

import math
from datetime import timedelta

from portal.accounts.models import User
from portal.core import clock
from portal.core.models import Realm, TimeSpent

SHORTEST_STRETCH = timedelta(seconds=5)  # so that quick play is not a write for every move
LONGEST_STRETCH = timedelta(seconds=30)  # an open page counts more often, so any more was time away
WARNING_MINUTES = 5
TIME_IS_UP = "Your time for today is up. You can finish what you had begun, but start nothing new."


def minutes_left(realm: Realm, user: User, is_active: bool) -> int | None:
    """Rounded up, or None for a player with no limit. If they are active, it first counts their time."""
    if not realm.daily_minutes or user.is_sysop:
        return None
    fresh = {"day": realm.day, "counted_at": clock.now()}
    spent = TimeSpent.objects.get_or_create(user=user, defaults=fresh)[0]
    if spent.day != realm.day:
        _store(spent, seconds=0, **fresh)
    elif is_active and spent.seconds < 60 * realm.daily_minutes:
        _count(spent)
    return max(0, math.ceil(realm.daily_minutes - spent.seconds / 60))


def _count(spent: TimeSpent) -> None:
    now = clock.now()
    if (stretch := now - spent.counted_at) >= SHORTEST_STRETCH:
        seconds = round(min(stretch, LONGEST_STRETCH).total_seconds())
        _store(spent, seconds=spent.seconds + seconds, counted_at=now)


def _store(spent: TimeSpent, **changes: object) -> None:
    """Unless another tab has just done so: time in two tabs counts once."""
    TimeSpent.objects.filter(pk=spent.pk, counted_at=spent.counted_at).update(**changes)
    vars(spent).update(changes)
