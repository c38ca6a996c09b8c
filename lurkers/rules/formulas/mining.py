"""What a planet's mines, factories and herds bring in."""

from collections.abc import Collection

from lurkers.rules.formulas.rounding import half_even, half_up
from lurkers.rules.model.entries import Trait
from lurkers.rules.model.goods import MINERALS, Goods
from lurkers.rules.model.planet import Planet, Species


def mining_factor(traits: Collection[Trait]) -> int:
    return 200 if Trait.HARDY in traits else 70 if Trait.RICH in traits else 100


def mining_rate(mines: int, density: int, factor: int = 100) -> int:
    return half_even(half_even(mines * density, 100) * factor, 100)


def mined(planet: Planet, traits: Collection[Trait]) -> Goods:
    factor = mining_factor(traits)
    times = 2 if planet.natives and planet.natives.species is Species.REPTILIAN else 1
    ore = Goods()
    for each in MINERALS:
        ore[each] = min(planet.ground[each], times * mining_rate(planet.mines, planet.density[each], factor))
    return ore


def regained(density: int) -> int:
    """What comes back to the ground in a turn."""
    return half_up(density, 20)


def supplies_made(planet: Planet) -> int:
    natives = planet.natives
    herds = natives.clans // 100 if natives and natives.species is Species.BOVINOID else 0
    return planet.factories + min(planet.goods.clans, herds)
