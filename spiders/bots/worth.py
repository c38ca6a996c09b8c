"""What the careful bots think that creatures and weapons are worth. The unit is about one egg."""

from collections.abc import Iterable
from functools import cache, reduce
from operator import add

from spiders.rules.board import Board
from spiders.rules.entries import Affects, Does, Effect, Kind, Range, Role, Use
from spiders.rules.growth import GROWS_INTO, MOST_WEBS, SHRINKS_INTO
from spiders.rules.odds import Tally, chance_to_roll

SPIDER_WORTH = {Kind.EGG: 1.3, Kind.WEB: 1.6, Kind.BABY: 3.0, Kind.ADULT: 6.0}
BURST_WORTH = SPIDER_WORTH[Kind.WEB] * (1 + MOST_WEBS) / 2
MEAN_FACE = 3.5

SHRINK_AS_DICE = 3
VICTIMS_OF_ALL = 2.0
RANGE_BONUS = {Range.SAME: 1.0, Range.ADJACENT: 1.25, Range.SIGHT: 1.4, Range.AREA: 2.0}
SPENDING = {Use.KEPT: 1.0, Use.BOTH: 0.9, Use.LOST: 0.7, Use.PERM: 1.0}
UNKNOWN_AS_DICE = 2.2  # more than the deck's mean, since a bad weapon is tried once and a good one kept


def added(amounts: Iterable[float]) -> float:
    """From left to right. `sum` rounds otherwise since Python 3.12, and every realm must choose alike."""
    return reduce(add, amounts, 0.0)


@cache
def chance(dice: int, tough: int) -> float:
    return float(chance_to_roll(dice, tough))


def dice_to_kill(tough: int) -> float:
    """With better than even odds."""
    return tough / MEAN_FACE + 0.6


def harm(board: Board, kind: Kind, tally: Tally) -> float:
    """What these blows should take from the spiders' worth, leaving caps aside."""
    before = SPIDER_WORTH[kind]
    for _ in range(tally.grows):
        before -= SPIDER_WORTH[Kind.EGG] * board.content.spiders[kind].lays
        kind = GROWS_INTO.get(kind, kind)
    for _ in range(tally.shrinks):
        if kind not in SHRINKS_INTO:
            return before
        kind = SHRINKS_INTO[kind]
    survives = 1 - chance(tally.dice, board.content.spiders[kind].tough)
    return before - survives * (BURST_WORTH if tally.webs else SPIDER_WORTH[kind])


def as_dice(effect: Effect | None) -> float:
    if effect is None:
        return UNKNOWN_AS_DICE
    return SHRINK_AS_DICE if effect.does is Does.SHRINK else effect.dice


def weapon_power(board: Board, slug: str | None) -> float:
    """As so many dice by hand. It is 0 for one that is known to be useless, or worse."""
    if slug is None:
        return 0
    weapon = board.content.weapons[slug]
    victims = VICTIMS_OF_ALL if weapon.affects is Affects.ALL else 1
    return as_dice(board.effect_of(slug)) * victims * RANGE_BONUS[weapon.range] * SPENDING[weapon.use]


def power(board: Board, who: str) -> float:
    return max(board.stats(who).attack, weapon_power(board, board.state.people[who].weapon))


def person_worth(board: Board, who: str) -> float:
    """It counts the meal, which makes a spider grow."""
    return 3 + 0.6 * power(board, who) + 3 * board.has_role(who, Role.CHAMPION)
