"""The Colonise mission: at the end of its course, a ship lands for good."""

from lurkers.rules.formulas.wording import in_words
from lurkers.rules.host.galaxy import Galaxy
from lurkers.rules.host.landings import land
from lurkers.rules.model.goods import Goods
from lurkers.rules.model.knowledge import Topic
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.ship import Mission, Ship

SALVAGE = 75  # the percentage of the hull's metal


def colonise(galaxy: Galaxy) -> None:
    for ship in galaxy.ships:
        if ship.mission is Mission.COLONISE and not ship.waypoints and (planet := galaxy.planet_at(ship)):
            if planet.owner == ship.owner or (not planet.owner and ship.goods.clans):
                _dismantle(galaxy, ship, planet)
            else:
                reason = "it is not ours" if planet.owner else "there are no clans aboard"
                galaxy.report(
                    ship.owner, Topic.FLEET, f"{ship.name} cannot land on {planet.name}: {reason}.", ship
                )


def _dismantle(galaxy: Galaxy, ship: Ship, planet: Planet) -> None:
    price = galaxy.hull(ship).price
    scrap = Goods(0, *(metal * SALVAGE // 100 for metal in (price.tri, price.dur, price.mol)))
    del galaxy.state.ships[ship.id]
    words = f"{ship.name} was taken apart on {planet.name}, for {in_words(scrap) or 'no metal'}."
    galaxy.report(ship.owner, Topic.FLEET, words, planet)
    land(galaxy, ship, planet, ship.goods + scrap)
