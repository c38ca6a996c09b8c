"""The chance of living through a fight.

Whoever starts an exchange, its loser is wounded. So a fight is a race between two stocks of Life, and a
crowd is hardly worse than the same enemies one after another.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from dungeon.bots.careful.outlook import Outlook
from dungeon.rules.cards import Ailment, GiantStrength, SecondChance, Test, Trick
from dungeon.rules.fights import CRUSHING_DAMAGE
from dungeon.rules.rolls import FACES
from dungeon.rules.view import FoeView

MOST_BOUTS = 8  # of a larger crowd, the rest change nothing
LIFE_FOR_A_READING = 0.75  # what one reroll or one burst of strength saves


class Bout(NamedTuple):
    """One enemy, as the hero's dice meet it."""

    wins_needed: int
    chance: float  # that an exchange which is not a tie goes to the hero
    harm: int  # of losing one
    regains: int = 0  # the Life up to which it heals by winning


@lru_cache(maxsize=256)
def exchange(edge: int, stubborn: bool) -> float:
    margins = [die + edge - other for die, other in product(FACES, FACES)]
    wins = sum(margin > 0 for margin in margins)
    return wins / (len(margins) - (0 if stubborn else margins.count(0)))


def attack_against(look: Outlook, enemy: str) -> int:
    """When healthy, and without what lasts only a turn."""
    names = look.content.names_for_enemy(enemy)
    return look.card.attack + sum(each.attack + each.bane * (each.against in names) for each in look.bonuses)


def harm_of(look: Outlook, enemy: str) -> int:
    """An ailment is reckoned as one more wound."""
    tricks, wards = look.content.bestiary[enemy].tricks, [bonus.ward for bonus in look.bonuses]
    ailments = sum(each in tricks and Ailment(each) not in wards for each in (Trick.POISON, Trick.DISEASE))
    return (CRUSHING_DAMAGE if Trick.CRUSH in tricks else 1) + ailments


def bout(look: Outlook, enemy: str, life: int, extra: int = 0) -> Bout:
    card = look.content.bestiary[enemy]
    chance = exchange(attack_against(look, enemy) + extra - card.attack, Trick.STUBBORN in card.tricks)
    return Bout(life, chance, harm_of(look, enemy), card.life if Trick.DRAIN in card.tricks else 0)


@lru_cache(maxsize=65536)
def survival(life: int, bouts: tuple[Bout, ...]) -> float:
    if life <= 0 or not bouts:
        return float(life > 0)
    first, rest = bouts[0], bouts[1:]
    needed = first.wins_needed
    won = (first._replace(wins_needed=needed - 1), *rest) if needed > 1 else rest
    lost = (first._replace(wins_needed=needed + (needed < first.regains)), *rest)
    return first.chance * survival(life, won) + (1 - first.chance) * survival(life - first.harm, lost)


def reserves(look: Outlook) -> int:
    """The Life that potions will give back and books will save."""
    boons = [boon for key in look.items if (boon := look.content.items[key].boon)]
    readings = sum(
        uses
        for book, uses in look.books
        if isinstance(book.effect, GiantStrength)
        or (isinstance(book.effect, SecondChance) and Test.DEFENCE in book.effect.tests)
    )
    healing = sum(min(boon.life, look.hero.most_life - 2) + bool(boon.attack) for boon in boons)
    return healing + int(readings * LIFE_FOR_A_READING)


def stamina(look: Outlook) -> int:
    return look.hero.life - look.hero.poison + reserves(look)


def against(look: Outlook, foes: Iterable[FoeView]) -> float:
    bouts = sorted(bout(look, foe.enemy, foe.life) for foe in foes)
    return survival(stamina(look) - look.hero.disease, tuple(bouts[-MOST_BOUTS:]))
