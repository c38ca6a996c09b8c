"""What sets a try at the daily challenge apart from other matches. `portal.challenge` does the rest."""

from collections.abc import Callable
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from portal.core import clock
from portal.kit.refusal import Refusal
from portal.matches.models import Match

GRACE = timedelta(hours=2)  # after midnight, to finish a try in
NO_PEEKING = "That is a try at the daily challenge. You can watch it once your own is over."


class Umpire(NamedTuple):
    has_finished: Callable[[int, str, date], bool]  # a user's id, a game's slug and a day
    note_ending: Callable[[Match], None]  # in the transaction that ends it


_umpires: list[Umpire] = []


def umpire_with(umpire: Umpire) -> None:
    _umpires[:] = [umpire]


def closes_at(day: date) -> datetime:
    return datetime.combine(day + timedelta(days=1), time(), UTC) + GRACE


def first_open_day() -> date:
    return (clock.now() - GRACE).date()


def is_closed(day: date) -> bool:
    """Then no try goes on, and so none is secret."""
    return day < first_open_day()


def may_watch(user_id: int | None, door: str, day: date) -> bool:
    return is_closed(day) or (user_id is not None and _umpires[0].has_finished(user_id, door, day))


def is_hidden(match: Match, user_id: int | None) -> bool:
    """It makes no query about an ordinary match."""
    if not match.challenge_day or may_watch(user_id, match.door, match.challenge_day):
        return False
    return user_id is None or not match.seats.filter(user=user_id).exists()


def forbid(match: Match, what: str) -> None:
    if match.challenge_day:
        raise Refusal(f"The daily challenge has no {what}.")


def require_open(match: Match) -> None:
    if match.challenge_day and is_closed(match.challenge_day):
        raise Refusal("That day's challenge has closed. Your try counts as it stands.")


def note_ending(match: Match) -> None:
    if match.challenge_day:
        _umpires[0].note_ending(match)
