"""All that a screen or a bot is shown. Nothing is secret, so a spectator sees the same.

Ids are keys of the scenery. A square is `[x, y]` and a place `[column, row]`, as grid.py lays them out.
Structs with `omit_defaults` leave out of their JSON each field that has its default.
"""

from msgspec import Struct

from dungeon.rules.actions import AnyAction
from dungeon.rules.cards import Difficulty, Feature
from dungeon.rules.events import Rolled
from dungeon.rules.grid import Place, Side, Square
from dungeon.rules.rolls import Odds
from dungeon.rules.state import Ending, Epitaph, Hall
from dungeon.rules.table import Phase
from dungeon.rules.values import Part


class Offer(Struct, omit_defaults=True):
    """A button. Group offers by `action.do`. One with an `obstacle` is disabled, and that is why.

    The label of an offer about an item starts with its verb, and a `through` offer follows its plain one.
    """

    action: AnyAction
    label: str
    at: Square | None = None  # the square that it concerns
    card: str | None = None  # the hero, quest, item, book, path or tile that it concerns
    side: Side | None = None  # of a step, an exploration or a shot
    price: int | None = None  # what it costs; for `sell` and `hand-in`, what it pays
    odds: Odds | None = None
    warning: str | None = None
    obstacle: str | None = None


class Reach(Struct, array_like=True):
    """`[x, y, steps, side]`: a square to walk to. `side` is that of the last step, to trace the path."""

    x: int
    y: int
    steps: int
    side: Side


class Held(Struct):
    item: str
    equipped: bool


class BookView(Struct):
    book: str
    active: bool  # of the hero's type
    uses: int | None  # left in this expedition; none for a passive book


class PathView(Struct):
    path: str
    charges: int
    spaces: int  # the last is the star, where the power is ready


class QuestView(Struct):
    quest: str
    counts: list[int]  # for each of the goals in the scenery
    fulfilled: bool


class HeroView(Struct):
    card: str
    name: str
    life: int
    most_life: int
    torch: int
    most_torch: int
    attack: int
    attack_parts: list[Part]  # each `[source, amount]`
    move: int  # in an ordinary turn
    coins: int
    poison: int  # turns left, as are the next two
    disease: int
    snare: int
    items: list[Held]
    slots: int
    path: PathView | None
    quests: list[QuestView]  # in hand
    done: list[str]
    rank: int  # campaign quests done, out of the scenery's `ladder`
    difficulty: Difficulty
    rumour: str | None  # heard, and yet to come true


class TownView(Struct):
    stock: dict[str, int]  # copies that the merchant has of each item that he sells
    prize: str | None  # a card to claim or decline


class FixtureView(Struct, omit_defaults=True):
    """`approach` is the nearest square from which to use it, and `steps` how far that is, perhaps 0.

    Both are left out if it is spent or there is no clear way. It can be walked to now if it is in `reach`.
    """

    feature: Feature
    squares: tuple[Square, ...]  # two for a tomb
    spent: bool = False  # searched, burnt out or, of a door, open
    jammed: bool = False
    obstacle: str | None = None  # of a campfire whose hall is not cleared
    odds: Odds | None = None  # of searching or forcing it, as things stand
    approach: Square | None = None
    steps: int | None = None


class TrapView(Struct, omit_defaults=True):
    trap: str
    at: Square
    odds: Odds  # of disarming it
    approach: Square | None = None
    steps: int | None = None


class FoeView(Struct, omit_defaults=True):
    id: int
    enemy: str
    at: Square
    life: int
    awake: bool
    hunting: bool  # awake, and with a way to the hero
    odds: Odds  # of a fight with it
    approach: Square | None = None
    steps: int | None = None


class LootView(Struct, omit_defaults=True):
    item: str
    at: Square
    steps: int | None = None


class EdgeView(Struct, omit_defaults=True):
    """An opening that faces an empty place. The hero explores from `at`."""

    at: Square
    side: Side
    place: Place
    obstacle: str | None = None  # why it can never be explored
    steps: int | None = None


class ImageView(Struct):
    at: Square
    moves: int
    reach: list[Reach]  # for `send-image`


class Orientation(Struct):
    turned: bool
    legal: bool
    dead_end: bool


class DrawnView(Struct):
    tile: str
    place: Place
    side: Side
    by_map: bool
    orientations: list[Orientation]


class MineView(Struct):
    halls: list[Hall]  # the entrance first
    at: Square  # of the hero
    gate: Square  # the original one, where bosses come in
    fixtures: list[FixtureView]  # gates among them
    traps: list[TrapView]
    foes: list[FoeView]
    loot: list[LootView]
    edges: list[EdgeView]
    image: ImageView | None
    goblins: int  # placed so far
    tiles_left: int
    moves: int  # left in this turn
    reach: list[Reach]  # every legal `walk`, nearest first; those with `steps` above `moves` take more turns
    afar: list[Reach]  # the squares that are too far to walk to now, to trace the way towards them
    hunted: bool
    held: bool  # by an adjacent enemy
    ran: bool
    fought: bool
    arrows: int  # left of a volley
    queue: list[int]  # the foes yet to act on the enemies' turn
    drawn: DrawnView | None  # in phase "tile"
    chest: list[str] | None  # in phase "chest"
    roll: Rolled | None  # in phase "roll"


class View(Struct):
    phase: Phase
    offers: list[Offer]  # the `walk` offers are the legal next steps
    hero: HeroView | None  # none between heroes
    town: TownView | None
    mine: MineView | None
    stash: int  # the town takes payment from the purse first, and then from here
    books: list[BookView]
    turns: int
    expeditions: int
    deaths: int
    epitaphs: list[Epitaph]  # the latest last
    ending: Ending | None
    score: int
