"""Word of a new season, to the lords of this realm and of its net."""

from kingdoms.actions import post
from kingdoms.models import NewsItem
from kingdoms.rules.realms.packets import Proclamation
from kingdoms.rules.turn import Letter
from portal.api import Parcel, Realm, neighbours, net_facts, now, season_obstacle, send
from portal.kit.refusal import Refusal
from portal.kit.text import counted

CROWN = "The Crown"
HOUR = 3600
_CALLED_OFF = "The new season is called off. This one goes on."
_AFRESH = "Then every lord starts again from nothing, and the best enter the Hall of Fame."


def proclaim(realm: Realm, days: int) -> None:
    """No days means that it is called off."""
    words = (
        f"A new season begins at the dawn of day {realm.day + days:,}, in {counted(days, 'day')}. {_AFRESH}"
    )
    _cry(realm, words if days else _CALLED_OFF)
    if not season_obstacle():
        proclamation = Proclamation(int(realm.dawn_in(days).timestamp()) if days else 0)
        for neighbour in neighbours():
            if neighbour.is_open:
                send(neighbour.id, proclamation)


def hear(parcel: Parcel[Proclamation]) -> None:
    """It is only news. The season itself comes with the roster."""
    if not (net := net_facts()) or net.hub != parcel.realm_id:
        raise Refusal("Only the net's coordinator can proclaim a season.")
    hours = max(1, round((parcel.body.at - now().timestamp()) / HOUR))
    wait = counted(hours, "hour") if hours < 72 else counted(hours // 24, "day")
    words = f"A new season begins throughout the net in about {wait}. {_AFRESH}"
    _cry(parcel.here, words if parcel.body.at else _CALLED_OFF)


def _cry(realm: Realm, words: str) -> None:
    NewsItem.objects.create(day=realm.day, text=words)
    post.deliver([Letter(CROWN, None, None, words)], {}, realm.season, realm.day)
