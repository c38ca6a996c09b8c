"""The planets' part of the turn, and what their owners hear of it."""

from collections.abc import Iterator

from lurkers.rules.formulas.growth import is_harsh
from lurkers.rules.formulas.mining import regained
from lurkers.rules.formulas.wording import listed
from lurkers.rules.host.colony import Season, decay, pass_season
from lurkers.rules.host.galaxy import Galaxy
from lurkers.rules.host.ownership import hand_over_planet
from lurkers.rules.model.entries import Ability
from lurkers.rules.model.goods import MINERALS
from lurkers.rules.model.knowledge import Topic
from lurkers.rules.model.planet import Planet
from portal.kit.text import counted

TEMPERATE = 50


def terraform(galaxy: Galaxy) -> None:
    for ship in galaxy.ships:
        abilities = galaxy.hull(ship).abilities
        if not abilities or not (planet := galaxy.planet_at(ship)):
            continue
        warming = Ability.HEATS in abilities and planet.temp < TEMPERATE
        cooling = Ability.COOLS in abilities and planet.temp > TEMPERATE
        planet.temp += warming - cooling
        if (warming or cooling) and planet.temp == TEMPERATE:
            words = f"{ship.name} has brought {planet.name} to {TEMPERATE}°, and can do no more there."
            galaxy.report(ship.owner, Topic.COLONY, words, ship)


def produce(galaxy: Galaxy) -> None:
    for planet in galaxy.state.planets.values():
        if planet.owner and planet.goods.clans:
            _live(galaxy, planet)
        else:
            decay(planet)
        if planet.owner and not planet.goods.clans:
            _abandon(galaxy, planet)
        for mineral in MINERALS:
            planet.ground[mineral] += regained(planet.density[mineral])


def _live(galaxy: Galaxy, planet: Planet) -> None:
    natives = planet.natives
    season = pass_season(planet, galaxy.traits(planet.owner))
    if troubles := " ".join(_troubles(planet, season)):
        galaxy.report(planet.owner, Topic.COLONY, troubles, planet, is_urgent=bool(season.rioters))
    if natives and not planet.natives:
        words = f"No {natives.species.title()} natives are left on {planet.name}."
        galaxy.report(planet.owner, Topic.COLONY, words, planet)


def _troubles(planet: Planet, season: Season) -> Iterator[str]:
    if season.rioters:
        ruins = (
            counted(season.mines_wrecked, "mine"),
            counted(season.factories_wrecked, "factory", "factories"),
        )
        damage = (
            f", and have wrecked {listed(ruins)}" if season.mines_wrecked or season.factories_wrecked else ""
        )
        yield f"The {listed(season.rioters)} of {planet.name} are rioting{damage}."
    if season.is_civil_war:
        yield "It has come to civil war, and many have died."
    if season.has_tax_lapsed:
        yield f"The tax collectors of {planet.name} have given up on the angry."
    if season.perished:
        cause = "The climate" if is_harsh(planet.temp) else "Overcrowding"
        yield f"{cause} has killed {counted(season.perished, 'clan')} on {planet.name}."
    if season.eaten:
        yield f"The Amorphous natives of {planet.name} have eaten {counted(season.eaten, 'clan')}."


def _abandon(galaxy: Galaxy, planet: Planet) -> None:
    lost = "The planet and its starbase are" if planet.base else "The planet is"
    words = f"No colonists are left on {planet.name}. {lost} no longer ours."
    galaxy.report(planet.owner, Topic.COLONY, words, planet, is_urgent=True)
    hand_over_planet(planet, None)
