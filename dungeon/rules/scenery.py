"""What a page is given once: every card, by kind and id.

`tiles`, `heroes`, `enemies` (bosses among them), `traps`, `items`, `books`, `paths`, `quests` and `rumours`
each map an id to the entry's fields, as cards.py declares them, and these besides:

- `rules`: what the card does, in short lines made from its numbers. (`text` is only flavour.)
  A quest has one line for each goal, in order.
- `rows`, in place of a tile's `drawing`: 7 strings of 11 marks, which `marks` names. A turned tile has its
  rows and each row reversed. Once it is laid, draw goblin, enemy and trap marks as floor: the view has
  what is there now.
- `boss`, of an enemy.
"""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias, TypeVar

import msgspec
from msgspec import Struct

from dungeon.rules import wording
from dungeon.rules.cards import Card, Difficulty, Feature
from dungeon.rules.content import LADDER, DungeonContent
from dungeon.rules.foes import GOBLINS_FOR_A_BOSS
from dungeon.rules.grid import HEIGHT, WIDTH, Mark
from dungeon.rules.rolls import LOOT_TARGETS

Faces: TypeAlias = dict[str, dict[str, Any]]
C = TypeVar("C", bound=Card)


class Scenery(Struct):
    tiles: Faces
    heroes: Faces
    enemies: Faces
    traps: Faces
    items: Faces
    books: Faces
    paths: Faces
    quests: Faces
    rumours: Faces
    marks: dict[str, str]  # "#": "wall"
    loot_targets: dict[Feature, int]
    ladder: tuple[Difficulty, ...] = LADDER  # the campaign quests that earn Hero
    goblins_for_a_boss: int = GOBLINS_FOR_A_BOSS
    tile_width: int = WIDTH
    tile_height: int = HEIGHT


def scenery_of(content: DungeonContent) -> Scenery:
    def faces(cards: Mapping[str, C], rules: Callable[[DungeonContent, C], list[str]]) -> Faces:
        return {
            key: msgspec.to_builtins(card) | {"rules": rules(content, card)} for key, card in cards.items()
        }

    tiles, enemies = faces(content.tiles, wording.tile), faces(content.bestiary, wording.enemy)
    for tile in tiles.values():
        tile["rows"] = tile.pop("drawing").split()
    for key, enemy in enemies.items():
        enemy["boss"] = key in content.bosses
    return Scenery(
        tiles=tiles,
        heroes=faces(content.heroes, wording.hero),
        enemies=enemies,
        traps=faces(content.traps, wording.trap),
        items=faces(content.items, wording.item),
        books=faces(content.books, wording.book),
        paths=faces(content.paths, wording.path),
        quests=faces(content.quests, wording.quest),
        rumours=faces(content.rumours, wording.rumour),
        marks={mark.value: mark.name.lower() for mark in Mark},
        loot_targets=LOOT_TARGETS,
    )
