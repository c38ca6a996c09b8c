"""Showers that scatter ore on a planet, and the rare great meteor that buries a lode in it."""

from lurkers.rules.formulas.happiness import bounded
from lurkers.rules.formulas.wording import in_words
from lurkers.rules.host.galaxy import Galaxy
from lurkers.rules.model.goods import MINERALS, Goods
from lurkers.rules.model.knowledge import Topic
from lurkers.rules.model.planet import Planet

# For each planet in each turn, out of `ODDS`
ODDS = 10_000
GREAT_METEORS = 3
SHOWERS = 50
# The least and the most
SHOWER_ORE = (10, 200)  # of each mineral
GREAT_ORE = (1000, 6000)
DEATHS = (10, 50)  # percent
DISMAY = (10, 30)


def fall(galaxy: Galaxy) -> None:
    """No game is decided by a stone: homeworlds are spared the great ones, and no colony is wiped out."""
    homeworlds = {empire.homeworld for empire in galaxy.state.empires.values()}
    for planet in galaxy.state.planets.values():
        roll = galaxy.dice.below(ODDS)
        if roll < GREAT_METEORS and planet.id not in homeworlds:
            _strike(galaxy, planet)
        elif roll < GREAT_METEORS + SHOWERS:
            _shower(galaxy, planet)


def _shower(galaxy: Galaxy, planet: Planet) -> None:
    ore = _ore(galaxy, SHOWER_ORE)
    planet.goods += ore
    words = f"A meteor shower has left {in_words(ore)} on {planet.name}."
    galaxy.report(planet.owner, Topic.COLONY, words, planet)


def _strike(galaxy: Galaxy, planet: Planet) -> None:
    ore, deaths, dismay = _ore(galaxy, GREAT_ORE), galaxy.dice.between(*DEATHS), galaxy.dice.between(*DISMAY)
    planet.ground += ore
    planet.goods.clans -= planet.goods.clans * deaths // 100
    if planet.owner:
        planet.happiness = bounded(planet.happiness - dismay)
    if natives := planet.natives:
        natives.clans -= natives.clans * deaths // 100
        natives.happiness = bounded(natives.happiness - dismay)
    news = f"A great meteor has struck {planet.name}, burying {in_words(ore)}."
    for race in galaxy.state.empires:
        if race == planet.owner:
            galaxy.report(
                race, Topic.COLONY, f"{news} It killed {deaths}% of the people.", planet, is_urgent=True
            )
        else:
            galaxy.report(race, Topic.SENSORS, news, planet)


def _ore(galaxy: Galaxy, amounts: tuple[int, int]) -> Goods:
    return Goods(**{str(mineral): galaxy.dice.between(*amounts) for mineral in MINERALS})
