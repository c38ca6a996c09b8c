"""The hero's values, with all that adds to them."""

from collections.abc import Iterator
from typing import NamedTuple

from dungeon.rules.cards import MOST_LIFE, MOST_TORCH, Ailment, Bonus, Passive
from dungeon.rules.state import Foe
from dungeon.rules.table import Table

RUN_BONUS = 2


class Part(NamedTuple):
    source: str  # in words
    amount: int


def bonuses(table: Table) -> Iterator[tuple[str, Bonus]]:
    """Each with the name of its card."""
    for key in table.hero.equipped:
        if (item := table.content.items[key]).bonus:
            yield item.name, item.bonus
    for book in table.books.values():
        if isinstance(book.effect, Passive):
            yield book.name, book.effect.bonus


def most_life(table: Table) -> int:
    return MOST_LIFE + sum(bonus.life for _, bonus in bonuses(table))


def most_torch(table: Table) -> int:
    return MOST_TORCH + sum(bonus.torch for _, bonus in bonuses(table))


def warded(table: Table, ailment: Ailment) -> bool:
    return any(bonus.ward is ailment for _, bonus in bonuses(table))


def attack_parts(table: Table, foe: Foe | None = None) -> list[Part]:
    names = table.content.names_for_enemy(foe.enemy) if foe else ()
    parts = [Part(table.card.name, table.card.attack)]
    for name, bonus in bonuses(table):
        if amount := bonus.attack + (bonus.bane if bonus.against in names else 0):
            parts.append(Part(name, amount))
    if table.state.mine and table.mine.turn.might:
        parts.append(Part("This turn", table.mine.turn.might))
    if table.hero.disease:
        parts.append(Part("Disease", -sum(part.amount for part in parts)))
    return parts


def attack(table: Table, foe: Foe | None = None) -> int:
    return sum(part.amount for part in attack_parts(table, foe))


def pace(table: Table) -> int:
    """Squares in an ordinary turn."""
    return table.card.move + sum(bonus.move for _, bonus in bonuses(table))


def moves_left(table: Table) -> int:
    turn = table.mine.turn
    return max(0, pace(table) + turn.haste + RUN_BONUS * turn.ran - turn.moved)
