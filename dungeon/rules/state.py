"""A campaign as it is saved. It holds no order of cards and no roll that the player has not seen.

Every number and list has a bound, since a save may come back from a player's own disk.
"""

from enum import StrEnum
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct, field

from dungeon.rules.cards import BACKPACK_SLOTS, MOST_GOALS, Id, Name, Test
from dungeon.rules.content import MOST_ENTRIES, MOST_TILES
from dungeon.rules.drawings import MOST_THINGS
from dungeon.rules.grid import Place, Side, Square

MOST = 1_000_000  # counters stop here
MOST_FOES = 80  # placed in one expedition
MOST_EPITAPHS = 50  # the latest are kept
LONGEST_NAME = 24
AILMENT_TURNS = 2

Count = Annotated[int, Meta(ge=0, le=MOST)]
Die = Annotated[int, Meta(ge=1, le=6)]
Turns = Annotated[int, Meta(ge=0, le=AILMENT_TURNS)]
Entries = Annotated[list[Id], Meta(max_length=MOST_ENTRIES)]
Cards = Annotated[list[Id], Meta(max_length=12 * MOST_ENTRIES)]
Carried = Annotated[list[Id], Meta(max_length=BACKPACK_SLOTS)]
FoeIds = Annotated[list[Count], Meta(max_length=MOST_FOES)]
Squares = Annotated[list[Square], Meta(max_length=MOST_THINGS * MOST_TILES)]


def capped(count: int) -> int:
    return min(count, MOST)


class Saved(Struct, forbid_unknown_fields=True):
    pass


class Errand(Saved):
    """A quest in hand."""

    quest: Id
    counts: Annotated[list[Count], Meta(max_length=MOST_GOALS)]  # for each goal


class Hero(Saved):
    card: Id
    name: Name
    life: Count
    torch: Count
    coins: Count
    items: Carried = []
    equipped: Carried = []  # these are among the items too
    path: Id | None = None
    charges: Count = 0
    errands: Annotated[list[Errand], Meta(max_length=2)] = []
    done: Entries = []
    rumour: Id | None = None  # heard, and yet to come true
    poison: Turns = 0
    disease: Turns = 0
    snare: Turns = 0  # turns to give up, counting the present one


class Visit(Saved):
    """One stay in town."""

    bought: Carried = []  # and still carried
    gossiped: bool = False
    prize: Id | None = None  # a quest's reward, to be claimed or declined


class Hall(Struct, frozen=True, forbid_unknown_fields=True):
    """A tile on the table. `turned` is by 180°."""

    tile: Id
    place: Place
    turned: bool


class Foe(Saved):
    id: Count
    enemy: Id
    at: Square
    life: Count
    awake: bool
    home: Place | None = None  # the hall that it came with


class Trap(Saved):
    trap: Id
    at: Square


class Loot(Saved):
    item: Id
    at: Square


class Image(Saved):
    """The illusion of Mirror Image."""

    at: Square
    move: Annotated[int, Meta(ge=1, le=12)]
    moved: Count = 0


class Deck(Saved):
    pile: Cards  # drawn from at random
    discards: Cards = []


class Turn(Saved):
    lost: bool = False  # to a snare, which cannot then take the next as well
    moved: Count = 0
    ran: bool = False
    acted: bool = False  # too late to run
    fought: bool = False  # the one attack or flee attempt is made
    slipped: FoeIds = []  # fled from, so they do not hold the hero
    might: Count = 0  # Attack until the next turn
    haste: Count = 0
    arrows: Count = 0  # of a volley that has begun
    diseased: bool = False  # from its start, so it counts as one of the two


class DrawnTile(Saved, tag_field="kind", tag="tile"):
    tile: Id
    side: Side  # of the hero's hall
    by_map: bool


class OpenChest(Saved, tag_field="kind", tag="chest"):
    cards: Annotated[list[Id], Meta(min_length=1, max_length=2)]


class Roll(Saved, tag_field="kind", tag="roll"):
    """`die + bonus` against `enemy_die + target`, or against `target` alone if no enemy rolls."""

    test: Test
    at: Square  # of the enemy, container, trap or door
    die: Die
    bonus: Count
    target: Count
    enemy_die: Die | None = None
    rerolled: Entries = []  # the books that have been used on it


Pending: TypeAlias = DrawnTile | OpenChest | Roll


class Mine(Saved):
    """One expedition."""

    halls: Annotated[list[Hall], Meta(min_length=1, max_length=MOST_TILES)]  # the entrance first
    at: Square  # of the hero
    tiles: Entries  # drawn from at random
    loot: Deck
    chests: Deck
    bottom: Entries = []  # tiles put under the deck, which come last and in this order
    foes: Annotated[list[Foe], Meta(max_length=MOST_FOES)] = []
    traps: Annotated[list[Trap], Meta(max_length=MOST_THINGS * MOST_TILES)] = []
    floor: Annotated[list[Loot], Meta(max_length=12 * MOST_ENTRIES)] = []
    spent: Squares = []  # containers searched, fires burnt out, doors opened
    jammed: Squares = []  # doors that would not be forced
    placed: Annotated[int, Meta(ge=0, le=MOST_FOES)] = 0  # foes so far, which numbers them
    goblins: Annotated[int, Meta(ge=0, le=MOST_FOES)] = 0
    bosses: Entries = []  # summoned so far
    readings: Cards = []  # a book's id for each use of it
    image: Image | None = None
    turn: Turn = field(default_factory=Turn)
    queue: FoeIds | None = None  # on the enemies' turn, those yet to act
    through: bool = False  # whether their turn runs on without Continue
    pending: Pending | None = None


class Epitaph(Saved):
    name: Name
    hero: Id
    tile: Id
    slain_by: Name
    quests: Count
    turn: Count


class Record(Saved):
    """All that the line has completed or used."""

    quests: Entries = []
    heroes: Entries = []
    books: Entries = []
    paths: Entries = []


class Ending(StrEnum):
    HERO = "hero"
    LINE_ENDED = "line-ended"


class State(Saved):
    hero: Hero | None = None
    visit: Visit = field(default_factory=Visit)
    mine: Mine | None = None
    stash: Count = 0
    books: Entries = []  # kept in the stash, so they outlive their buyer
    turns: Count = 0
    expeditions: Count = 0
    halls: Count = 0  # explored in all
    deaths: Count = 0
    epitaphs: Annotated[list[Epitaph], Meta(max_length=MOST_EPITAPHS)] = []
    record: Record = field(default_factory=Record)
    ending: Ending | None = None


def note(entries: list[str], key: str) -> None:
    if key not in entries:
        entries.append(key)
