"""New starbases, their docks and the ships that they build."""

from lurkers.rules.formulas.outfit import price_of
from lurkers.rules.formulas.starbases import MOST_FIGHTERS, NATIVE_TECH, TOP_TECH, new_base
from lurkers.rules.formulas.wording import in_words
from lurkers.rules.host.galaxy import Galaxy
from lurkers.rules.model.knowledge import Topic
from lurkers.rules.model.planet import Base, Planet
from lurkers.rules.model.ship import MOST_SHIPS, Ship
from lurkers.rules.model.space import point_of


def found_bases(galaxy: Galaxy) -> None:
    for planet in galaxy.colonies:
        if planet.is_building_base:
            planet.base, planet.is_building_base = new_base(planet.natives), False
            words = f"A new starbase orbits {planet.name}."
            if planet.natives and (known := NATIVE_TECH.get(planet.natives.species)):
                words += f" The natives have given it tech {TOP_TECH} in {known}."
            galaxy.report(planet.owner, Topic.SHIPYARD, words, planet)
            galaxy.tally("bases built")


def service_ships(galaxy: Galaxy) -> None:
    for planet, base in bases_in(galaxy):
        service, base.service = base.service, None
        ship = galaxy.state.ships.get(service.ship) if service else None
        if service and ship and ship.owner == planet.owner and point_of(ship) == point_of(planet):
            if service.recycles:
                _recycle(galaxy, planet, base, ship)
            else:
                _repair(galaxy, planet, ship)


def build_ships(galaxy: Galaxy) -> None:
    """When the cluster has room for only some, lots are drawn, and the rest wait."""
    waiting = [(planet, base) for planet, base in bases_in(galaxy) if base.keel]
    room = max(0, MOST_SHIPS - sum(galaxy.race(ship.owner).is_playable for ship in galaxy.ships))
    while len(waiting) > room:
        del waiting[galaxy.dice.below(len(waiting))]
    for planet, base in waiting:
        assert planet.owner
        assert base.keel
        ship, base.keel = galaxy.launch(planet.owner, base.keel, planet), None
        galaxy.report(ship.owner, Topic.SHIPYARD, f"{planet.name} has launched {ship.name}.", ship)
        galaxy.tally("ships built")


def bases_in(galaxy: Galaxy) -> list[tuple[Planet, Base]]:
    return [(planet, planet.base) for planet in galaxy.colonies if planet.base]


def cut_tows(galaxy: Galaxy, ship: Ship) -> None:
    galaxy.tows = {tower: towed for tower, towed in galaxy.tows.items() if ship.id not in (tower, towed)}


def _repair(galaxy: Galaxy, planet: Planet, ship: Ship) -> None:
    ship.damage, ship.crew = 0, galaxy.hull(ship).crew
    galaxy.report(ship.owner, Topic.SHIPYARD, f"{planet.name} has repaired and recrewed {ship.name}.", ship)


def _recycle(galaxy: Galaxy, planet: Planet, base: Base, ship: Ship) -> None:
    """All the metal that went into it comes back, with whatever it carried."""
    scrap = price_of(galaxy.content, ship.design)
    scrap.money = 0
    planet.goods += scrap + ship.goods
    if ship.design.tubes and ship.ammo:
        base.torpedoes[ship.design.torp_type] = base.torpedoes.get(ship.design.torp_type, 0) + ship.ammo
    else:
        base.fighters = min(MOST_FIGHTERS, base.fighters + ship.ammo)
    del galaxy.state.ships[ship.id]
    cut_tows(galaxy, ship)
    words = f"{planet.name} has recycled {ship.name}, for {in_words(scrap)}."
    galaxy.report(planet.owner, Topic.SHIPYARD, words, planet)
