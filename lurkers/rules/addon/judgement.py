"""The Lurkers know everything but the dice, and judge a battle by rehearsing it."""

from typing import NamedTuple

from msgspec.structs import replace

from lurkers.rules.addon.horde import Horde
from lurkers.rules.battle.aggression import in_battle_order
from lurkers.rules.battle.fight import fight
from lurkers.rules.battle.units import planet_unit, ship_unit
from lurkers.rules.formulas.outfit import is_armed
from lurkers.rules.model.fight import Condition, Fate, Unit
from lurkers.rules.model.menace import Fleet
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.ship import Ship
from lurkers.rules.model.space import Placed

SEED = 1  # the real battles draw their own, so the judgement can be wrong
_LEFT_LOST = {Fate.LEFT_DESTROYED, Fate.LEFT_CAPTURED}
_RIGHT_LOST = {Fate.RIGHT_DESTROYED, Fate.RIGHT_CAPTURED}


class Rehearsal(NamedTuple):
    """The greater is the better for them."""

    is_won: bool
    survivors: int


def can_beat(horde: Horde, fleet: Fleet, planet: Planet) -> bool:
    """It and the warships in orbit, at the cost of no more than half the fleet."""
    is_won, survivors = _rehearse(horde, strongest_first(horde, fleet), _defenders(horde, planet))
    return is_won and 2 * survivors >= len(fleet.ships)


def strongest_first(horde: Horde, fleet: Fleet) -> list[Ship]:
    return sorted(horde.ships(fleet), key=lambda ship: -horde.galaxy.hull(ship).mass * (100 - ship.damage))


def best_order(horde: Horde, fleet: Fleet) -> list[Ship]:
    """Whichever does best against what is there: strongest first, carriers last, or weakest first."""
    usual = strongest_first(horde, fleet)
    if len(usual) == 1 or not (defenders := _defenders(horde, fleet.at)):
        return usual
    orders = (usual, sorted(usual, key=lambda ship: not ship.design.tubes), usual[::-1])
    return max(orders, key=lambda order: _rehearse(horde, order, defenders))


def _defenders(horde: Horde, place: Placed) -> list[Unit]:
    galaxy = horde.galaxy
    present = (ship for ship in galaxy.ships if (ship.x, ship.y) == (place.x, place.y))
    units = [
        ship_unit(galaxy.content, ship)
        for ship in in_battle_order(present)
        if horde.is_enemy(ship.owner) and ship.goods.fuel and is_armed(galaxy.content, ship.design)
    ]
    if (planet := galaxy.planet_at(place)) and horde.is_enemy(planet.owner):
        units.append(planet_unit(planet.posts, planet.base, galaxy.traits(planet.owner)))
    return units


def _rehearse(horde: Horde, ships: list[Ship], defenders: list[Unit]) -> Rehearsal:
    content = horde.galaxy.content
    ours, theirs = [ship_unit(content, ship) for ship in ships], list(defenders)
    while ours and theirs:
        verdict = fight(content, ours[0], theirs[0], SEED)
        if not verdict.result:
            break
        ours[:1] = [] if _LEFT_LOST.intersection(verdict.result) else [_worn(ours[0], verdict.left)]
        theirs[:1] = [] if _RIGHT_LOST.intersection(verdict.result) else [_worn(theirs[0], verdict.right)]
    return Rehearsal(not theirs, len(ours))


def _worn(unit: Unit, after: Condition) -> Unit:
    return replace(
        unit,
        shield=after.shield,
        damage=after.damage,
        crew=after.crew,
        torps=after.torps,
        fighters=after.fighters,
    )
