"""What a player's profile is made of. Any app can add a part.

A guest passes for a player, and a character may bear its account's name. If a name led to a profile, then
whoever had none would stand out. So a profile's address is random, and is linked only from what guests and
characters never appear in. For the same reason it tells nothing of when its player joined or is on.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from portal.accounts.models import User
from portal.core.models import Realm


class ProfileVisit(NamedTuple):
    realm: Realm
    player: User  # whose profile it is
    viewer: User | None
    query: Mapping[str, Any]  # of the address

    @property
    def is_own(self) -> bool:
        return self.viewer == self.player


class Title(NamedTuple):
    name: str
    reason: str
    icon: str = "laurels"
    accent: str = "gold"


class ProfilePart(NamedTuple):
    """Its template is given the context, and `visit`."""

    template: str
    context: Mapping[str, Any]
    titles: Sequence[Title] = ()


ProfileSource: TypeAlias = Callable[[ProfileVisit], ProfilePart | None]  # none if it has nothing to show

_sources: dict[ProfileSource, int] = {}


def register_profile_part(source: ProfileSource, order: int = 50) -> None:
    """The lowest comes first. The results of matches are at 10, and their replays at 90."""
    _sources[source] = order


def parts_of(visit: ProfileVisit) -> list[ProfilePart]:
    return [part for source in sorted(_sources, key=_sources.__getitem__) if (part := source(visit))]
