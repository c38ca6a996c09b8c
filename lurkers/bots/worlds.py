"""What a world is good for, whether it is the empire's own or only surveyed."""

from lurkers.rules.formulas.growth import colonist_capacity
from lurkers.rules.model.entries import Race, Trait
from lurkers.rules.model.goods import MINERALS
from lurkers.rules.model.knowledge import Survey
from lurkers.rules.model.planet import Natives, Planet, Species

FULL_COLONY = 100  # clans; each one up to here can work a factory
MOST_TAX_GATHERERS = 1500
USUAL_TAX = 7
RICH_SEAMS = 60  # kt a turn from a hundred mines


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


def mines_wanted(world: Planet) -> int:
    """Enough to dig out most of the ground in about twenty turns."""
    dug = [world.ground[each] * 5 // max(1, world.density[each]) for each in MINERALS]
    useful = sorted(dug)[-2]
    is_rich = sum(world.density[each] for each in MINERALS if world.ground[each] > 200) > 2 * RICH_SEAMS
    return min(useful, 200 if is_rich else 60)
