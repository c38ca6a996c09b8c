"""What a player may ask for, as JSON such as `{"do": "build", "kind": "archer", "square": [4, 3]}`.

A square is `[column, row]`, from the top left. Any action may be refused with a sentence, since the world
moves on while it travels, and a refusal costs nothing. Building, selling, upgrading and giving are allowed
between waves, during them and while paused. Nets and earthquakes need a wave that is running.
"""

from typing import Annotated, TypeAlias

from msgspec import Meta

from castle_td.rules.measures import Positive
from castle_td.rules.state import FASTEST
from portal.kit.engine import Action

Whole = Annotated[int, Meta(ge=0, le=10**9)]


class Build(Action, frozen=True, tag="build"):
    kind: str
    square: tuple[Whole, Whole]


class Sell(Action, frozen=True, tag="sell"):
    defender: Whole


class Upgrade(Action, frozen=True, tag="upgrade"):
    track: str


class Give(Action, frozen=True, tag="give"):
    to: str  # a seat
    gold: Positive


class Go(Action, frozen=True, tag="go"):
    """Ready for the next wave, or no longer. It starts when everybody is."""

    ready: bool = True


class Net(Action, frozen=True, tag="net"):
    """Takes the free enemy nearest to the point, where it is now or where it was a moment ago.

    The point is in thousandths of a square, so the middle of square [2, 0] is [2500, 500]. Without a
    `netter`, the net comes from whichever of the player's can reach and has most left.
    """

    point: tuple[Whole, Whole]
    netter: Whole | None = None


class Quake(Action, frozen=True, tag="quake"):
    defender: Whole


class Pause(Action, frozen=True, tag="pause"):
    """Or, with `paused` false, resume."""

    paused: bool = True


class SetSpeed(Action, frozen=True, tag="speed"):
    speed: Annotated[int, Meta(ge=1, le=FASTEST)]


class Ping(Action, frozen=True, tag="ping"):
    square: tuple[Whole, Whole]


CastleAction: TypeAlias = Build | Sell | Upgrade | Give | Go | Net | Quake | Pause | SetSpeed | Ping
