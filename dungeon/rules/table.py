"""A campaign with its content: `Table` to read it, and `Play` to change it."""

from dataclasses import dataclass, field
from enum import StrEnum

from dungeon.rules.cards import Book, Difficulty, Enemy, HeroCard
from dungeon.rules.content import LADDER, DungeonContent
from dungeon.rules.grid import Square, adjacent, place_of
from dungeon.rules.layout import Layout, layout_of
from dungeon.rules.state import DrawnTile, Foe, Hall, Hero, Mine, OpenChest, Roll, State, Trap
from portal.kit.dice import Dice
from portal.kit.engine import Event


class Phase(StrEnum):
    """What the game waits for."""

    CHOOSING = "choosing"  # a hero or an heir
    TOWN = "town"
    TURN = "turn"  # the hero's, in the mine
    TILE = "tile"  # a drawn tile's orientation
    CHEST = "chest"
    ROLL = "roll"  # a reroll, or Accept
    ENEMIES = "enemies"  # Continue
    OVER = "over"


_WAITING_FOR = {DrawnTile: Phase.TILE, OpenChest: Phase.CHEST, Roll: Phase.ROLL}


@dataclass
class Table:
    content: DungeonContent
    state: State

    @property
    def phase(self) -> Phase:
        state = self.state
        if state.ending:
            return Phase.OVER
        if state.mine is None:
            return Phase.TOWN if state.hero else Phase.CHOOSING
        if state.mine.pending:
            return _WAITING_FOR[type(state.mine.pending)]
        return Phase.TURN if state.mine.queue is None else Phase.ENEMIES

    @property
    def hero(self) -> Hero:
        assert self.state.hero is not None
        return self.state.hero

    @property
    def mine(self) -> Mine:
        assert self.state.mine is not None
        return self.state.mine

    @property
    def card(self) -> HeroCard:
        return self.content.heroes[self.hero.card]

    @property
    def books(self) -> dict[str, Book]:
        """The active ones, which are those of the hero's type."""
        books, own = self.content.books, self.card.type
        return {key: books[key] for key in self.state.books if books[key].type == own}

    @property
    def rank(self) -> int:
        """How many campaign quests the hero has done."""
        return sum(self.content.quests[key].difficulty is not None for key in self.hero.done)

    @property
    def difficulty(self) -> Difficulty:
        return LADDER[min(self.rank, len(LADDER) - 1)]

    @property
    def layout(self) -> Layout:
        return layout_of(self.content, self.mine)

    @property
    def hall(self) -> Hall:
        """Where the hero stands."""
        place = place_of(self.mine.at)
        return next(hall for hall in self.mine.halls if hall.place == place)

    @property
    def hunters(self) -> list[Foe]:
        """The enemies that are awake and have a way to the hero."""
        links = self.layout.links
        return [foe for foe in self.mine.foes if foe.awake and foe.at in links]

    @property
    def occupied(self) -> set[Square]:
        mine = self.mine
        return {mine.at, *(foe.at for foe in mine.foes), *([mine.image.at] if mine.image else [])}

    @property
    def adjacent_foes(self) -> list[Foe]:
        mine = self.mine
        return [foe for foe in mine.foes if adjacent(foe.at, mine.at)]

    @property
    def holders(self) -> list[Foe]:
        """The enemies that must be fought or fled."""
        return [foe for foe in self.adjacent_foes if foe.id not in self.mine.turn.slipped]

    def enemy(self, foe: Foe) -> Enemy:
        return self.content.bestiary[foe.enemy]

    def foe(self, number: int | None) -> Foe | None:
        return next((foe for foe in self.mine.foes if foe.id == number), None)

    def foe_at(self, square: Square) -> Foe | None:
        return next((foe for foe in self.mine.foes if foe.at == square), None)

    def trap_at(self, square: Square) -> Trap | None:
        return next((trap for trap in self.mine.traps if trap.at == square), None)

    def uses_left(self, book: str) -> int:
        return self.content.books[book].uses - (self.mine.readings.count(book) if self.state.mine else 0)


@dataclass
class Play(Table):
    dice: Dice
    events: list[Event] = field(default_factory=list)

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def d6(self) -> int:
        return self.dice.between(1, 6)


def unhindered(table: Table) -> str | None:
    """What keeps the hero from handling anything in the mine."""
    return not_running(table) or not_held(table)


def not_running(table: Table) -> str | None:
    return "A runner can do nothing else this turn." if table.state.mine and table.mine.turn.ran else None


def not_held(table: Table) -> str | None:
    if not table.holders:
        return None
    if table.mine.turn.fought or table.mine.turn.ran:
        return "An enemy is upon you. End your turn."
    return "An adjacent enemy must be fought or fled."
