"""When the host runs, in a match whose seats give their orders at once."""

from datetime import datetime, timedelta

from portal.core import clock
from portal.core.models import Realm
from portal.matches.models import Match, Stage
from portal.matches.sitting import Sitting

DAY = 86_400
SCHEDULES = {
    DAY: "Nightly",
    3 * DAY: "Every third night",
    900: "Every 15 minutes",
    300: "Every 5 minutes",
    0: "Every two weeks",
}
LONGEST_SILENCE = timedelta(days=14)  # the limit on a turn where there is no timer
SHORTEST_NIGHT = timedelta(hours=8)  # a dawn that is nearer than this to the last host is passed over
WAKING_TIME = timedelta(seconds=2)  # after which the sweep finds work whose task was lost


def wind(sitting: Sitting) -> None:
    """The orders close once all are ready. The schedule holds only while one player can delay another."""
    match = sitting.match
    if match.stage != Stage.PLAYING:
        match.is_hosting, match.host_at = False, None
    elif not any(seat.to_act for seat in sitting.seats):
        match.is_hosting, match.host_at = True, match.moved_at + WAKING_TIME
    else:
        match.host_at = (match.host_at or _deadline(match)) if len(sitting.players) > 1 else None


def _deadline(match: Match) -> datetime:
    now = match.moved_at
    if match.turn_seconds < DAY:
        return now + (timedelta(seconds=match.turn_seconds) or LONGEST_SILENCE)
    realm, dawn = Realm.current(), now + SHORTEST_NIGHT
    for _ in range(match.turn_seconds // DAY):
        dawn = clock.next_dawn(dawn, realm.time_zone, realm.dawn_hour)
    return dawn
