"""What happened, in order, as JSON such as `{"type": "torch", "change": -1, "torch": 2}`.

Ids are keys of the scenery. `foe` is an enemy's number in this expedition, and `enemy` its card.
Every change of Life, Torch and coins has an event of its own, after the event that caused it.
"""

from enum import StrEnum

from dungeon.rules.cards import Ailment, Feature, Test, Trick
from dungeon.rules.grid import Place, Square
from dungeon.rules.state import Ending, Epitaph
from portal.kit.engine import Event


class Result(StrEnum):
    """For the hero."""

    WIN = "win"
    TIE = "tie"
    LOSE = "lose"


class Summons(StrEnum):
    LAST_TORCH = "last-torch"
    EIGHTH_GOBLIN = "eighth-goblin"


# The hero


class HeroChosen(Event, frozen=True, tag="hero-chosen"):
    hero: str
    name: str


class LifeChanged(Event, frozen=True, tag="life"):
    change: int
    life: int
    cause: str  # in words: "Cave Spider", "poison", "the inn"


class TorchChanged(Event, frozen=True, tag="torch"):
    change: int
    torch: int


class CoinsChanged(Event, frozen=True, tag="coins"):
    change: int  # of purse and stash together, so 0 for a deposit
    coins: int
    stash: int


class Afflicted(Event, frozen=True, tag="afflicted"):
    ailment: Ailment
    warded: bool  # if so, it did nothing


class Recovered(Event, frozen=True, tag="recovered"):
    ailment: Ailment


class Boosted(Event, frozen=True, tag="boosted"):
    """Until the hero's next turn."""

    attack: int
    move: int


class Died(Event, frozen=True, tag="died"):
    epitaph: Epitaph


class Ended(Event, frozen=True, tag="ended"):
    ending: Ending


# Town


class QuestTaken(Event, frozen=True, tag="quest-taken"):
    quest: str


class QuestAbandoned(Event, frozen=True, tag="quest-abandoned"):
    quest: str


class QuestAdvanced(Event, frozen=True, tag="quest-advanced"):
    quest: str
    goal: int  # its index
    count: int
    needed: int


class QuestDone(Event, frozen=True, tag="quest-done"):
    quest: str
    delivered: list[str]


class PrizeDrawn(Event, frozen=True, tag="prize-drawn"):
    item: str


class Bought(Event, frozen=True, tag="bought"):
    item: str


class Sold(Event, frozen=True, tag="sold"):
    item: str


class Rested(Event, frozen=True, tag="rested"):
    at: Square | None  # the campfire, or none at the inn


class RumourHeard(Event, frozen=True, tag="rumour-heard"):
    rumour: str


class RumourProved(Event, frozen=True, tag="rumour-proved"):
    rumour: str


class Studied(Event, frozen=True, tag="studied"):
    book: str


class Followed(Event, frozen=True, tag="followed"):
    path: str


# Cards


class Found(Event, frozen=True, tag="found"):
    """It now lies on that square, unless it is coins, which go to the purse."""

    item: str
    at: Square


class Took(Event, frozen=True, tag="took"):
    item: str


class Dropped(Event, frozen=True, tag="dropped"):
    item: str
    at: Square | None  # none in town


class Discarded(Event, frozen=True, tag="discarded"):
    """A chest's other card, or a prize declined."""

    item: str


class Used(Event, frozen=True, tag="used"):
    """And gone: a potion, a supply, a key, Tools or a map."""

    item: str


class Equipped(Event, frozen=True, tag="equipped"):
    item: str


class Unequipped(Event, frozen=True, tag="unequipped"):
    item: str


# The mine


class Entered(Event, frozen=True, tag="entered"):
    tile: str  # at place (0, 0), not turned
    at: Square


class Left(Event, frozen=True, tag="left"):
    at: Square


class TurnBegan(Event, frozen=True, tag="turn-began"):
    turn: int  # of the campaign
    lost: bool  # to a snare


class TurnEnded(Event, frozen=True, tag="turn-ended"):
    hunters: list[int]  # the foes that will act, in order


class Walked(Event, frozen=True, tag="walked"):
    path: list[Square]  # from the square left to the square reached


class Ran(Event, frozen=True, tag="ran"):
    pass


class TileDrawn(Event, frozen=True, tag="tile-drawn"):
    tile: str
    place: Place


class TileReturned(Event, frozen=True, tag="tile-returned"):
    """To the bottom of the deck, as its gate would be covered either way. It cost nothing."""

    tile: str


class TileLaid(Event, frozen=True, tag="tile-laid"):
    tile: str
    place: Place
    turned: bool
    dead_end: bool  # it has no opening towards the hero


class TrapPlaced(Event, frozen=True, tag="trap-placed"):
    trap: str
    at: Square


class TrapSprung(Event, frozen=True, tag="trap-sprung"):
    trap: str
    at: Square


class TrapDisarmed(Event, frozen=True, tag="trap-disarmed"):
    trap: str
    at: Square


class Searched(Event, frozen=True, tag="searched"):
    feature: Feature
    at: Square
    empty: bool


class ChestOpened(Event, frozen=True, tag="chest-opened"):
    at: Square
    cards: list[str]


class DoorOpened(Event, frozen=True, tag="door-opened"):
    at: Square


class DoorJammed(Event, frozen=True, tag="door-jammed"):
    at: Square


# Dice and enemies


class Rolled(Event, frozen=True, tag="rolled"):
    """`die + bonus` against `enemy_die + target`, or to reach `target` if no enemy rolls.

    Nothing comes of it until `settled`, which follows at once unless a book could reroll it.
    """

    test: Test
    at: Square  # of the enemy, container, trap or door
    die: int
    bonus: int
    enemy_die: int | None
    target: int
    result: Result
    foe: int | None
    enemy: str | None
    book: str | None  # that rerolled it


class Settled(Event, frozen=True, tag="settled"):
    test: Test
    result: Result


class FoePlaced(Event, frozen=True, tag="foe-placed"):
    foe: int
    enemy: str
    at: Square
    awake: bool
    goblins: int  # the count, with this one


class BossSummoned(Event, frozen=True, tag="boss-summoned"):
    """Its `foe-placed` follows."""

    enemy: str
    cause: Summons


class FoesWoke(Event, frozen=True, tag="foes-woke"):
    foes: list[int]


class FoeMoved(Event, frozen=True, tag="foe-moved"):
    foe: int
    enemy: str
    path: list[Square]  # from the square left to the square reached


class FoeLifeChanged(Event, frozen=True, tag="foe-life"):
    foe: int
    enemy: str
    change: int
    life: int


class FoeSlain(Event, frozen=True, tag="foe-slain"):
    foe: int
    enemy: str
    at: Square


class TrickPlayed(Event, frozen=True, tag="trick-played"):
    foe: int
    enemy: str
    trick: Trick


# Books and Paths


class BookCast(Event, frozen=True, tag="book-cast"):
    book: str


class ImageMoved(Event, frozen=True, tag="image-moved"):
    path: list[Square]  # one square when it appears


class ImageAttacked(Event, frozen=True, tag="image-attacked"):
    """Its bare die against `enemy_die + attack`. It harms nobody, and is gone if it loses."""

    foe: int
    enemy: str
    die: int
    enemy_die: int
    attack: int
    dispelled: bool


class Charged(Event, frozen=True, tag="charged"):
    path: str
    charges: int
    spaces: int


class Unleashed(Event, frozen=True, tag="unleashed"):
    path: str
    squares: list[Square]  # where the shot flew or the blow fell
