"""Rolling, the odds of a roll, and books' rerolls. A roll waits in the state until it is settled."""

from collections import Counter
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from msgspec import Struct

from dungeon.rules import values
from dungeon.rules.actions import Reroll
from dungeon.rules.cards import Feature, SecondChance, Test, Trick
from dungeon.rules.events import Result, Rolled
from dungeon.rules.grid import Square
from dungeon.rules.state import Roll, capped, note
from dungeon.rules.table import Play, Table

LOOT_TARGETS = {Feature.CRATE: 5, Feature.BARREL: 6, Feature.TOMB: 8}
OPPOSED = (Test.ATTACK, Test.DEFENCE, Test.FLEE)
FACES = (1, 2, 3, 4, 5, 6)


class Odds(Struct, frozen=True):
    """In whole percent, adding up to 100."""

    win: int
    tie: int
    lose: int


class Terms(NamedTuple):
    bonus: int
    target: int
    level: Result  # what equal totals mean


def terms(table: Table, test: Test, at: Square) -> Terms:
    bonuses = [bonus for _, bonus in values.bonuses(table)]
    if test is Test.LOOT:
        target = LOOT_TARGETS[table.layout.fixtures[at].feature]
        return Terms(table.hero.torch + sum(bonus.loot for bonus in bonuses), target, Result.WIN)
    if test is Test.FORCE:
        return Terms(capped(values.attack(table)), table.content.numbers.door_strength, Result.WIN)
    if test is Test.DISARM:
        trap = table.trap_at(at)
        assert trap is not None
        return Terms(
            sum(bonus.disarm for bonus in bonuses), table.content.traps[trap.trap].difficulty, Result.WIN
        )
    foe = table.foe_at(at)
    assert foe is not None
    enemy, fleetness = table.enemy(foe), sum(bonus.flee for bonus in bonuses) if test is Test.FLEE else 0
    level = Result.LOSE if Trick.STUBBORN in enemy.tricks else Result.TIE
    return Terms(capped(values.attack(table, foe) + fleetness), enemy.attack, level)


def _judge(terms: Terms, die: int, enemy_die: int) -> Result:
    margin = die + terms.bonus - enemy_die - terms.target
    return terms.level if not margin else Result.WIN if margin > 0 else Result.LOSE


def result_of(table: Table, roll: Roll) -> Result:
    return _judge(terms(table, roll.test, roll.at), roll.die, roll.enemy_die or 0)


@lru_cache(maxsize=1024)
def _odds(terms: Terms, dice: tuple[int, ...], enemy_dice: tuple[int, ...]) -> Odds:
    results = Counter(_judge(terms, *pair) for pair in product(dice, enemy_dice))
    win, lose = ((200 * results[each] // results.total() + 1) // 2 for each in (Result.WIN, Result.LOSE))
    return Odds(win, 100 - win - lose, lose)


def odds(table: Table, test: Test, at: Square) -> Odds:
    return _odds(terms(table, test, at), FACES, FACES if test in OPPOSED else (0,))


def roll(play: Play, test: Test, at: Square) -> None:
    bonus, target, _ = terms(play, test, at)
    play.mine.pending = Roll(test, at, play.d6(), bonus, target, play.d6() if test in OPPOSED else None)
    play.tell(shown(play))


def waiting(table: Table) -> Roll:
    assert isinstance(table.mine.pending, Roll)
    return table.mine.pending


def shown(table: Table, book: str | None = None) -> Rolled:
    roll = waiting(table)
    foe = table.foe_at(roll.at) if roll.test in OPPOSED else None
    number, enemy = (foe.id, foe.enemy) if foe else (None, None)
    dice = roll.die, roll.bonus, roll.enemy_die, roll.target
    return Rolled(roll.test, roll.at, *dice, result_of(table, roll), number, enemy, book)


def rerolls(table: Table) -> dict[str, Odds]:
    """The books that could better the waiting roll, each of which may try once, and the odds if it does."""
    roll = waiting(table)
    now, eligible = result_of(table, roll), {}
    for key, book in table.books.items():
        effect = book.effect
        if isinstance(effect, SecondChance) and roll.test in effect.tests:
            after = _odds(terms(table, roll.test, roll.at), *_faces_after(roll, effect))
            betters = now is not Result.WIN and (after.win or (now is Result.LOSE and after.tie))
            if betters and table.uses_left(key) and key not in roll.rerolled:
                eligible[key] = after
    return eligible


def _faces_after(roll: Roll, effect: SecondChance) -> tuple[tuple[int, ...], tuple[int, ...]]:
    if effect.enemy_die:
        return (roll.die,), FACES if roll.enemy_die else (0,)
    return FACES, (roll.enemy_die or 0,)


def reroll_obstacle(table: Table, action: Reroll) -> str | None:
    return None if action.book in rerolls(table) else "That book cannot reroll this."


def reroll(play: Play, action: Reroll) -> None:
    roll, effect = waiting(play), play.content.books[action.book].effect
    assert isinstance(effect, SecondChance)
    if effect.enemy_die:
        roll.enemy_die = play.d6()
    else:
        roll.die = play.d6()
    roll.rerolled.append(action.book)
    read_from(play, action.book)
    play.tell(shown(play, action.book))


def read_from(play: Play, book: str) -> None:
    play.mine.readings.append(book)
    note(play.state.record.books, book)
