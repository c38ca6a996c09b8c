"""The arithmetic of a fight: what the dice are rolled against, and what a player is told beforehand."""

import math
from typing import NamedTuple

from kingdoms.rules.lord import Fighter

WORST_HIT, BEST_HIT = 5, 95
WORST_ESCAPE, BEST_ESCAPE = 25, 90
SPECIAL_WEIGHT = 2.5  # ordinary blows that a special attack counts for; fitted to simulated fights


class Forecast(NamedTuple):
    """An estimate of a fight to the end. It counts a defender's potions, but not the player's."""

    win: int  # percent, never quite 0 or 100
    wounds: int


def hit_chance(striker: Fighter, target: Fighter) -> int:
    """Two blows in three land between equals."""
    force, guard = 2 * striker.attack**2, target.defence**2
    return min(max(100 * force // (force + guard), WORST_HIT), BEST_HIT)


def damage_range(striker: Fighter) -> tuple[int, int]:
    return 1 + striker.attack // 8, 2 + striker.attack // 3


def escape_chance(runner: Fighter, foe: Fighter) -> int:
    return min(max(100 * runner.defence // (runner.defence + foe.attack), WORST_ESCAPE), BEST_ESCAPE)


def forecast(me: Fighter, foe: Fighter) -> Forecast:
    """Compares the rounds that each side needs, taken as log-normal. The player strikes first."""
    mine, my_variance = _rounds_to_fell(me, foe)
    theirs, their_variance = _rounds_to_fell(foe, me)
    theirs += 0.5
    my_spread, their_spread = math.log1p(my_variance / mine**2), math.log1p(their_variance / theirs**2)
    lead = math.log(theirs / mine) + (my_spread - their_spread) / 2
    win = 50 * math.erfc(-lead / math.sqrt(2 * (my_spread + their_spread)))
    lands, blow, _ = _blows(foe, me)
    wounds = (mine - 1) * lands * blow
    return Forecast(min(max(round(win), 1), 99), min(round(wounds), me.hit_points))


def _rounds_to_fell(striker: Fighter, target: Fighter) -> tuple[float, float]:
    """The mean and the variance."""
    lands, blow, blow_variance = _blows(striker, target)
    health = target.hit_points + _healing(target, lands * blow, damage_range(striker))
    hits = max(1.0, (health - 0.5) / blow + (1 + blow_variance / blow**2) / 2)
    hits_variance = health * blow_variance / blow**3 + min(hits - 1, 1 / 12)
    return hits / lands, (hits * (1 - lands) + hits_variance) / lands**2


def _healing(target: Fighter, harm_a_round: float, blows: tuple[int, int]) -> float:
    """What absent healing will add, at a potion for each round that the target survives below its mark."""
    if not target.potions:
        return 0
    mark = min(target.drinks_below, target.hit_points)
    net_harm = harm_a_round - target.potion_strength
    rounds = mark / net_harm if net_harm > 0 else math.inf
    caught_in_time = min(1.0, mark / (sum(blows) / 2))  # a big blow can pass from above the mark to nothing
    return min(target.potions, rounds) * target.potion_strength * caught_in_time


def _blows(striker: Fighter, target: Fighter) -> tuple[float, float, float]:
    """The chance that a round does damage, and the mean and variance of that damage."""
    low, high = damage_range(striker)
    mean = (low + high) / 2
    square = mean**2 + ((high - low + 1) ** 2 - 1) / 12
    special = striker.menace / 100
    ordinary = (1 - special) * hit_chance(striker, target) / 100
    lands = ordinary + special
    mean *= (ordinary + special * SPECIAL_WEIGHT) / lands
    square *= (ordinary + special * SPECIAL_WEIGHT**2) / lands
    return lands, mean, square - mean**2
