"""The one source of the time. Moments are UTC; the game day is the realm's stored counter."""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo


def now() -> datetime:
    return datetime.now(UTC)


def milliseconds() -> int:
    """Now, as realms tell it to each other."""
    return int(now().timestamp() * 1000)


def from_milliseconds(moment: int) -> datetime:
    return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(milliseconds=moment)


def next_dawn(after: datetime, zone: str, hour: int) -> datetime:
    """The first start of a game day after a moment.

    Each local date has exactly one: an hour that a clock change repeats counts the first time,
    and one that it skips counts as the hour that follows.
    """
    local = ZoneInfo(zone)
    date = after.astimezone(local).date() - timedelta(days=1)
    while (dawn := datetime.combine(date, time(hour), local).astimezone(UTC)) <= after:
        date += timedelta(days=1)
    return dawn
