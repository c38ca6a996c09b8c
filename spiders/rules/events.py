"""What came of an action, in order, as JSON such as `{"type": "moved", "who": "king", ...}`.

Each event states its change outright, so a screen can patch its picture one event at a time.
One target's resolution, in an attack phase or a bonfire, runs from `targeted` to `settled`:

    targeted, revealed*, (grew | spawned | stunted)*, (shrank | stunted)*, rolled?, killed?, spawned?,
    lost*, settled                                                                     for a spider
    targeted, rolled, [killed, lost?, devoured, (grew | spawned | stunted)], settled   for a person

Only the seat that it names sees a `Private` event. Everybody sees the rest.
"""

from enum import StrEnum

from msgspec import Struct

from portal.kit.engine import Event
from spiders.rules.entries import Kind
from spiders.rules.state import Attack, Phase


class PhaseBegan(Event, frozen=True, tag="phase"):
    """In a move phase, every creature of that side has all its moves again."""

    turn: int
    phase: Phase
    skipped: bool  # there was nothing to do, and the next follows at once


class Moved(Event, frozen=True, tag="moved"):
    who: str
    path: tuple[int, ...]  # from the room left to the room reached, both included
    moves: int  # left


class Grabbed(Event, frozen=True, tag="grabbed"):
    who: str
    weapon: str


class Dropped(Event, frozen=True, tag="dropped"):
    who: str
    weapon: str


class Traded(Event, frozen=True, tag="traded"):
    who: str
    partner: str
    gave: str | None  # what the partner now carries
    took: str | None


class FireTended(Event, frozen=True, tag="fire"):
    """It takes all of that person's moves."""

    who: str
    room: int
    burning: bool


class Blow(Struct, frozen=True):
    who: str | None  # None for a bonfire
    weapon: str | None  # None for hands or fangs


class Targeted(Event, frozen=True, tag="targeted"):
    target: str
    room: int
    blows: tuple[Blow, ...]
    kind: Kind | None = None  # a spider's, before the blows fall; a log may outlive the spider


class Revealed(Event, frozen=True, tag="revealed"):
    """A weapon's first use takes a card from the deck."""

    weapon: str
    effect: str


class Throw(Struct, frozen=True):
    who: str | None
    weapon: str | None
    faces: tuple[int, ...]


class Rolled(Event, frozen=True, tag="rolled"):
    """All the dice against one target are added up. It dies if the total is at least its tough."""

    target: str
    throws: tuple[Throw, ...]
    total: int
    tough: int


class Cause(StrEnum):
    DICE = "dice"
    SHRINK = "shrink"
    WEBS = "webs"


class Killed(Event, frozen=True, tag="killed"):
    """The spider or person leaves the board."""

    who: str
    room: int
    cause: Cause


class Devoured(Event, frozen=True, tag="devoured"):
    who: str
    by: str


class Grew(Event, frozen=True, tag="grew"):
    who: str
    was: Kind
    kind: Kind


class Shrank(Event, frozen=True, tag="shrank"):
    who: str
    was: Kind
    kind: Kind


class Spawned(Event, frozen=True, tag="spawned"):
    """Eggs that the parent laid, or the webs that it burst into."""

    parent: str
    kind: Kind
    rooms: dict[str, int]  # by the id of each new spider


class Limit(StrEnum):
    CAP = "cap"
    ROOM = "room"


class Stunted(Event, frozen=True, tag="stunted"):
    """A spider would have become this kind, or made more of it, but for the limit."""

    who: str
    kind: Kind
    limit: Limit


class Lost(Event, frozen=True, tag="lost"):
    """Used up, or left by the dead. It can be grabbed again."""

    who: str
    weapon: str


class Settled(Event, frozen=True, tag="settled"):
    target: str
    survived: bool


class GrowthChosen(Event, frozen=True, tag="growth"):
    """`grew`, `spawned` or `stunted` follows for each spider of the kind."""

    kind: Kind


class Private(Event, frozen=True):
    seat: str


class Ordered(Private, frozen=True, tag="ordered"):
    who: str
    to: int


class OrderEnd(StrEnum):
    ARRIVED = "arrived"
    MET_ENEMY = "met-enemy"
    CANCELLED = "cancelled"


class OrderEnded(Private, frozen=True, tag="order-ended"):
    who: str
    why: OrderEnd


class Aimed(Private, frozen=True, tag="aimed"):
    attacks: dict[str, Attack | None]  # what each of these attackers now has set
