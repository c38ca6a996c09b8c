"""What a world is good for, whether it is the empire's own or only surveyed."""

from lurkers.rules.formulas.growth import colonist_capacity
from lurkers.rules.model.entries import Race, Trait
from lurkers.rules.model.goods import METALS
from lurkers.rules.model.knowledge import Survey
from lurkers.rules.model.planet import Natives, Planet, Species

FULL_COLONY = 100  # clans; each one up to here can work a factory
MOST_TAX_GATHERERS = 1500
USUAL_TAX = 7
MOST_MINES = 200
WORKED_OUT = 200  # kt in the ground


def clans_wanted(race: Race, world: Planet | Survey) -> int:
    if is_infested(world):
        return 0
    wanted = FULL_COLONY + min(MOST_TAX_GATHERERS, native_income(world.natives))
    if Trait.ASSIMILATOR in race.traits:  # the natives will make up the number
        wanted = min(wanted, 2 * FULL_COLONY)
    return min(wanted, colonist_capacity(world.temp, race.traits))


def is_infested(world: Planet | Survey) -> bool:
    return bool(world.natives and world.natives.species is Species.AMORPHOUS)


def native_income(natives: Natives | None) -> int:
    """It takes about a clan to gather each megacredit."""
    if not natives:
        return 0
    herds = natives.clans // 100 if natives.species is Species.BOVINOID else 0
    return max(herds, natives.clans * USUAL_TAX * natives.government // 5000)


def income_of(planet: Planet) -> int:
    """Roughly, with its supplies sold."""
    clans = planet.goods.clans
    return planet.factories + min(clans, native_income(planet.natives)) + clans * planet.tax // 1000


def mines_wanted(planet: Planet) -> int:
    """Metals are seldom short, so only fuel is worth digging for in earnest."""
    fuel = min(MOST_MINES, 2 * planet.density.fuel, planet.ground.fuel * 5 // max(1, planet.density.fuel))
    metals = sum(planet.density[metal] for metal in METALS if planet.ground[metal] > WORKED_OUT) // 3
    return max(fuel, metals)
