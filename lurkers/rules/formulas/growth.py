"""How populations grow, and how many a climate will bear."""

from collections.abc import Collection
from math import floor, sin

from lurkers.rules.formulas.happiness import CONTENTED
from lurkers.rules.formulas.rounding import half_even, half_up
from lurkers.rules.model.entries import Trait
from lurkers.rules.model.planet import Natives, Species

FREEZING = 14  # and below
SCORCHING = 85  # and above
DEATH_RATE = 10  # the percentage of colonists that a harsh climate kills in a turn
CROWDED = 66_000  # clans; more than this grow at half the pace


def is_harsh(temp: int) -> bool:
    return temp <= FREEZING or temp >= SCORCHING


def colonist_ceiling(
    clans: int, temp: int, traits: Collection[Trait] = (), death_rate: int = DEATH_RATE
) -> int:
    """The most that there can be next turn."""
    if (adapted := _adapted_ceiling(temp, traits)) is not None:
        return adapted
    if is_harsh(temp):
        ceiling = max(1, clans - clans * death_rate // 100) + _sheltered(temp)
    else:
        ceiling = _nearest(100_000 * _mildness(temp))
    return max(ceiling, _least_ceiling(temp, traits))


def colonist_capacity(temp: int, traits: Collection[Trait] = ()) -> int:
    """The most that can live there for good."""
    if is_harsh(temp) and _adapted_ceiling(temp, traits) is None:
        return max((_sheltered(temp) + 1) * 100 // DEATH_RATE - 1, _least_ceiling(temp, traits))
    return colonist_ceiling(0, temp, traits)


def colonists_next(
    clans: int,
    temp: int,
    tax: int,
    happiness: int,
    traits: Collection[Trait] = (),
    death_rate: int = DEATH_RATE,
) -> int:
    if Trait.DESERT in traits:
        gain = 0 if temp <= FREEZING else half_up(temp * clans, 400 * (tax + 5))
    else:
        gain = 0 if is_harsh(temp) else _nearest(_mildness(temp) * clans / (4 * (tax + 5)))
    return min(colonist_ceiling(clans, temp, traits, death_rate), clans + _damped(gain, clans, happiness))


def native_ceiling(species: Species, temp: int) -> int:
    """They stop growing at this, but may overshoot it, and the climate never kills them."""
    return 1000 * temp if species is Species.SILICONOID else _nearest(150_000 * _mildness(temp))


def natives_next(natives: Natives, temp: int) -> int:
    clans, tax = natives.clans, natives.tax
    if clans >= native_ceiling(natives.species, temp):
        return clans
    if natives.species is Species.SILICONOID:
        gain = half_even(temp * clans, 500 * (tax + 5))
    else:
        gain = _nearest(_mildness(temp) * clans / (5 * (tax + 5)))
    return clans + _damped(gain, clans, natives.happiness)


def _mildness(temp: int) -> float:
    return sin(0.0314 * (100 - temp))  # the host's figure: π/100 would give other ceilings


def _nearest(number: float) -> int:
    return floor(number + 0.5)


def _damped(gain: int, clans: int, happiness: int) -> int:
    if happiness < CONTENTED:
        return 0
    return half_even(gain, 2) if clans > CROWDED else gain


def _sheltered(temp: int) -> int:
    return 2 * (temp + 1 if temp <= FREEZING else 100 - temp)


def _adapted_ceiling(temp: int, traits: Collection[Trait]) -> int | None:
    if Trait.DESERT in traits:
        return 1000 * temp
    return 90_000 if Trait.ARCTIC in traits and temp < 20 else None


def _least_ceiling(temp: int, traits: Collection[Trait]) -> int:
    return 60 if Trait.HEATPROOF in traits and temp > 80 else 0
