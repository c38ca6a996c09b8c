"""How many players call each day, and which doors they play."""

from collections import Counter
from datetime import date, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from django.db.models import Count

from portal.core import clock
from portal.core.models import Realm
from portal.live.models import Presence
from portal.sysop.models import Call

DAYS_KEPT = 30


class Day(NamedTuple):
    date: date
    callers: int
    games: Counter[str]  # by door, counting each of its players once


def note_callers(realm: Realm) -> None:
    today = _today(realm)
    present = set(Presence.objects.filter(expires_at__gt=clock.now()).values_list("user_id", "door"))
    if new := present and present - set(Call.objects.filter(date=today).values_list("user_id", "door")):
        calls = [Call(date=today, user_id=user_id, door=door) for user_id, door in sorted(new)]
        Call.objects.bulk_create(calls, ignore_conflicts=True)
        Call.objects.filter(date__lte=today - timedelta(days=DAYS_KEPT)).delete()


def recent_days(realm: Realm) -> list[Day]:
    """Oldest first."""
    callers = dict(Call.objects.values_list("date").annotate(Count("user_id", distinct=True)))
    dates = (_today(realm) - timedelta(days=ago) for ago in reversed(range(DAYS_KEPT)))
    days = {each: Day(each, callers.get(each, 0), Counter()) for each in dates}
    in_doors = Call.objects.filter(date__in=days).exclude(door="")
    for day, door, players in in_doors.values_list("date", "door").annotate(Count("pk")):
        days[day].games[door] = players
    return list(days.values())


def _today(realm: Realm) -> date:
    return clock.now().astimezone(ZoneInfo(realm.time_zone)).date()
