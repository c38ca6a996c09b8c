"""The Lurkers' ships: how they are built, kept up and lost."""

from lurkers.rules.addon.horde import Horde
from lurkers.rules.model.knowledge import Topic
from lurkers.rules.model.menace import LURKER, Fleet, Slot
from lurkers.rules.model.ship import Design, Ship

ENGINE = WARP = 9
TORPEDO = 9
BEAMS = (6, 10)  # the least type and the greatest
MOST_LURKERS = 100  # ships at once


def build_ship(horde: Horde, fleet: Fleet) -> None:
    if sum(len(each.ships) for each in horde.menace.fleets) >= MOST_LURKERS:
        return
    settings, slot = horde.settings, horde.dice.pick(list(Slot))
    ship = horde.galaxy.launch(LURKER, _design(horde, settings.hulls[slot - 1]), fleet.at)
    ship.is_elusive, ship.warp, ship.goods.fuel = True, WARP, horde.galaxy.hull(ship).tank
    ship.ammo = min(most_ammo(horde, ship), settings.torpedoes if ship.design.tubes else settings.fighters)
    fleet.ships[ship.id] = slot
    horde.galaxy.tally("Lurker ships built")


def most_ammo(horde: Horde, ship: Ship) -> int:
    if ship.design.tubes:
        return horde.settings.most_torpedoes
    return horde.settings.most_fighters if horde.galaxy.hull(ship).bays else 0


def refit(horde: Horde, ship: Ship) -> None:
    """Crew comes back at the rate of the repairs."""
    settings, hull = horde.settings, horde.galaxy.hull(ship)
    ship.goods.fuel, ship.warp, ship.last_move = hull.tank, WARP, (0, 0)
    ship.ammo = min(most_ammo(horde, ship), ship.ammo + settings.restock)
    ship.damage = max(0, ship.damage - settings.repair)
    ship.crew = min(hull.crew, ship.crew + hull.crew * settings.repair // 100)


def count_losses(horde: Horde) -> int:
    """A ship of theirs that was captured destroys itself, and they keep no prize of their own."""
    afloat, fleets = horde.galaxy.state.ships, horde.menace.fleets
    theirs = {number for fleet in fleets for number in fleet.ships}
    for ship in horde.galaxy.ships:
        if (ship.id in theirs) != (ship.owner == LURKER):
            _scuttle(horde, ship)
    for fleet in fleets:
        fleet.ships = {number: slot for number, slot in fleet.ships.items() if number in afloat}
    horde.menace.fleets = [fleet for fleet in fleets if fleet.ships]
    lost = len(theirs - afloat.keys())
    for _ in range(lost):
        horde.galaxy.tally("Lurker ships lost")
    return lost


def _design(horde: Horde, slug: str) -> Design:
    hull = horde.galaxy.content.hulls[slug]
    beam = horde.dice.between(*BEAMS) if hull.beams else 0
    return Design(slug, ENGINE, beam, hull.beams, TORPEDO if hull.tubes else 0, hull.tubes)


def _scuttle(horde: Horde, ship: Ship) -> None:
    state = horde.galaxy.state
    words = f"{ship.name} has destroyed itself, with our prize crew aboard. The Lurkers keep their secrets."
    horde.galaxy.report(ship.owner, Topic.LURKERS, words, ship)
    state.empires[ship.owner].ships_seen.pop(ship.id, None)
    del state.ships[ship.id]
