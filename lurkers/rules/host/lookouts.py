"""Reports of what has newly come into sight, made before the empire commits it to memory."""

from lurkers.rules.host.galaxy import Galaxy
from lurkers.rules.model.empire import Empire
from lurkers.rules.model.knowledge import ShipSighting, Topic
from lurkers.rules.model.planet import Planet
from portal.kit.text import counted


def tell_of_planet(galaxy: Galaxy, empire: Empire, planet: Planet) -> None:
    """When it is first surveyed."""
    known = empire.planets_seen.get(planet.id)
    if planet.owner == empire.race or (known and known.survey):
        return
    holder = f"held by the {galaxy.race(planet.owner).name}" if planet.owner else "unclaimed"
    natives = planet.natives
    life = f"{counted(natives.clans, 'clan')} of {natives.species} natives" if natives else "no natives"
    words = f"{planet.name} has been surveyed: {holder}, {planet.temp}°, with {life}."
    galaxy.report(empire.race, Topic.SENSORS, words, planet)


def tell_of_ships(galaxy: Galaxy, empire: Empire, strangers: list[ShipSighting]) -> None:
    """One report for each owner, of the ships that it does not remember."""
    contacts: dict[str, list[ShipSighting]] = {}
    for ship in strangers:
        if ship.id not in empire.ships_seen:
            contacts.setdefault(ship.owner, []).append(ship)
    for owner, ships in contacts.items():
        heaviest = max(ships, key=lambda ship: ship.mass)
        found = counted(len(ships), f"new {galaxy.race(owner).adjective} ship")
        hull = f"{galaxy.content.hulls[heaviest.hull].name} class, {heaviest.mass:,} kt"
        words = f"Scanners show {found}{', the heaviest' if len(ships) > 1 else ''}: {hull}."
        galaxy.report(empire.race, Topic.SENSORS, words, heaviest)
