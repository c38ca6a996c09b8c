"""The shape of seeds/dungeon/, and the tables that follow from it."""

from collections.abc import Iterator
from functools import cached_property

from dungeon.rules.cards import (
    Book,
    DeckName,
    Difficulty,
    Enemy,
    HeroCard,
    Id,
    Item,
    Path,
    Quest,
    Rumour,
    Tile,
    TrapCard,
    Tuning,
)
from portal.kit.content import Content, Fault

GOBLIN, BOSS = "goblin", "boss"  # the family that `g` places, and what a goal calls any boss
TUNING = "standard"
QUESTS_OF_EACH = 2
LADDER = tuple(difficulty for difficulty in Difficulty for _ in range(QUESTS_OF_EACH))
MOST_ENTRIES = 100  # of one kind
MOST_TILES = 60  # fewer, since each enemy searches the whole mine for its way


class DungeonContent(Content, frozen=True, dict=True, forbid_unknown_fields=True):
    tiles: dict[Id, Tile]
    heroes: dict[Id, HeroCard]
    enemies: dict[Id, Enemy]
    bosses: dict[Id, Enemy]
    traps: dict[Id, TrapCard]
    items: dict[Id, Item]
    books: dict[Id, Book]
    paths: dict[Id, Path]
    quests: dict[Id, Quest]
    rumours: dict[Id, Rumour]
    tuning: dict[Id, Tuning]

    @cached_property
    def numbers(self) -> Tuning:
        return self.tuning[TUNING]

    @cached_property
    def bestiary(self) -> dict[str, Enemy]:
        return self.enemies | self.bosses

    @cached_property
    def entrances(self) -> list[str]:
        return [key for key, tile in self.tiles.items() if tile.entrance]

    @cached_property
    def tile_deck(self) -> list[str]:
        return [key for key, tile in self.tiles.items() if not tile.entrance]

    def deck(self, name: DeckName, without: list[str]) -> list[str]:
        """Every copy but these, in the order of the file."""
        return [
            key
            for key, item in self.items.items()
            if item.deck is name
            for _ in range(item.copies - without.count(key))
        ]

    def lurking(self, difficulty: Difficulty, *, goblins: bool) -> list[str]:
        """The goblins or the other enemies that a tile may hold, each as often as its weight."""
        return [
            key
            for key, enemy in self.enemies.items()
            if (enemy.family == GOBLIN) == goblins and met_by(enemy, difficulty)
            for _ in range(enemy.weight)
        ]

    def names_for_enemy(self, key: str) -> tuple[str, ...]:
        """All that a goal or a bane may call it."""
        return key, self.bestiary[key].family, *([BOSS] if key in self.bosses else [])

    def names_for_item(self, key: str) -> tuple[str, ...]:
        return key, self.items[key].kind

    def faults(self) -> Iterator[Fault]:
        from dungeon.rules.faults import faults_of  # which needs this class

        return faults_of(self)


def met_by(enemy: Enemy, difficulty: Difficulty) -> bool:
    return LADDER.index(enemy.appears) <= LADDER.index(difficulty)
