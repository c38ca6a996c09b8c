"""What a rate of tax brings in, and how high it can safely go."""

from bisect import bisect_left
from collections.abc import Callable, Collection

from lurkers.rules.formulas.happiness import CONTENTED, TAX_LAPSES_BELOW, colonist_change, native_change
from lurkers.rules.formulas.rounding import half_even
from lurkers.rules.model.entries import Trait
from lurkers.rules.model.planet import Natives, Planet, Species

MOST_INCOME = 5000  # of one planet in one turn
LEAST_WORTH_TAXING = 1000  # clans of colonists; fewer would pay a few coins, and lose most of their growth
_RATES = range(101)


def tax_factor(traits: Collection[Trait]) -> int:
    return 200 if Trait.RICH in traits else 100


def colonist_tax(clans: int, tax: int, factor: int = 100) -> int:
    return min(MOST_INCOME, half_even(half_even(clans * tax, 1000) * factor, 100))


def native_tax(natives: Natives, tax: int, colonists: int, factor: int = 100) -> int:
    if natives.species is Species.AMORPHOUS:
        return 0
    due = half_even(half_even(natives.clans * tax * natives.government, 5000) * factor, 100)
    gathered = min(due, colonists * factor // 100)
    return min(MOST_INCOME, 2 * gathered if natives.species is Species.INSECTOID else gathered)


def safe_colonist_tax(planet: Planet, traits: Collection[Trait]) -> int:
    clans, buildings, factor = planet.goods.clans, planet.mines + planet.factories, tax_factor(traits)
    if clans < LEAST_WORTH_TAXING:
        return 0
    return _safe_rate(
        planet.happiness,
        lambda tax: colonist_change(clans, tax, buildings, planet.temp, traits),
        lambda tax: colonist_tax(clans, tax, factor),
    )


def safe_native_tax(planet: Planet, natives: Natives, traits: Collection[Trait]) -> int:
    buildings, factor = planet.mines + planet.factories, tax_factor(traits)
    return _safe_rate(
        natives.happiness,
        lambda tax: native_change(natives, tax, buildings),
        lambda tax: native_tax(natives, tax, planet.goods.clans, factor),
    )


def _safe_rate(happiness: int, change: Callable[[int], int], income: Callable[[int], int]) -> int:
    """The most money for which happiness neither falls nor stays too low for growth, at the lowest rate."""
    if happiness < TAX_LAPSES_BELOW:
        return 0
    needed = max(0, CONTENTED - happiness)
    highest = max(0, bisect_left(_RATES, True, key=lambda tax: change(tax) < needed) - 1)
    return bisect_left(_RATES, income(highest), hi=highest, key=income)
