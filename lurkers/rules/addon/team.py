"""Team: the Lurkers against everybody, the weakest first."""

from lurkers.rules.addon import station
from lurkers.rules.addon.abilities import (
    fire_mass_drivers,
    sink_before_leaving,
    sink_on_arriving,
    spread_fear,
)
from lurkers.rules.addon.bearings import by_distance
from lurkers.rules.addon.conquests import breed
from lurkers.rules.addon.fleets import advance, appear, approach_to, rearms
from lurkers.rules.addon.horde import Horde
from lurkers.rules.addon.jumps import jump_toward
from lurkers.rules.addon.targets import choose_target, drop_lost_target
from lurkers.rules.addon.victory import toast
from lurkers.rules.addon.voice import proclaim
from lurkers.rules.model.menace import Fleet
from lurkers.rules.model.ship import Ship
from lurkers.rules.model.space import Placed, is_within
from lurkers.rules.model.voice import Cue


def before_moves(horde: Horde) -> None:
    station.build(horde)
    sink_before_leaving(horde)
    _choose_victim(horde)
    for fleet in horde.menace.fleets:
        drop_lost_target(horde, fleet)
    for fleet in horde.menace.fleets:
        if not rearms(horde, fleet):
            _hunt(horde, fleet)
    spread_fear(horde)


def after_battles(horde: Horde) -> None:
    sink_on_arriving(horde)
    breed(horde)
    station.decay(horde)
    station.build(horde)
    station.note_pledges(horde)
    if horde.is_due and not horde.menace.have_come:
        _arrive(horde)


def _arrive(horde: Horde) -> None:
    if victim := _weakest(horde, [each.race for each in horde.galaxy.powers if horde.colonies(each.race)]):
        horde.menace.have_come, horde.menace.victim = True, victim
        appear(horde, approach_to(horde, victim))
        proclaim(horde, Cue.WAR)


def _weakest(horde: Horde, races: list[str]) -> str | None:
    planets = {race: len(horde.colonies(race)) for race in races}
    fewest = [race for race in races if planets[race] == min(planets.values())]
    return horde.dice.pick(fewest) if fewest else None


def _living(horde: Horde) -> list[str]:
    dead = toast(horde.galaxy.state, horde.menace)
    return [each.race for each in horde.galaxy.powers if each.race not in dead]


def _choose_victim(horde: Horde) -> None:
    """They stay with one until it is toast, or has no planet left that they can touch."""
    menace, living = horde.menace, _living(horde)
    if not menace.fleets:
        return
    if menace.victim and menace.victim not in living:
        proclaim(horde, Cue.TOAST, race=horde.galaxy.race(menace.victim).name)
    open_to_them = [race for race in living if horde.exposed(race)] or living
    if menace.victim not in open_to_them:
        menace.victim = _weakest(horde, open_to_them)


def _hunt(horde: Horde, fleet: Fleet) -> None:
    """With none of the victim's planets to attack, it feeds on others'; failing those, on ships."""
    victim = horde.menace.victim
    others = [each for each in horde.galaxy.colonies if each.owner != victim and horde.is_exposed(each)]
    fleet.target = (
        fleet.target
        or choose_target(horde, fleet, horde.exposed(victim))
        or choose_target(horde, fleet, others)
    )
    if not fleet.target and (ambush := _ambush(horde, fleet)):
        jump_toward(horde, fleet, ambush)
    else:
        advance(horde, fleet)
        fire_mass_drivers(horde, fleet)


def _ambush(horde: Horde, fleet: Fleet) -> Placed | None:
    """The nearest place, away from any colony, where one of the victim's ships is likely to end the turn."""
    places = (_next_stop(ship) for ship in horde.galaxy.ships if ship.owner == horde.menace.victim)
    return next((place for place in by_distance(places, fleet.at) if _is_lonely(horde, place)), None)


def _is_lonely(horde: Horde, place: Placed) -> bool:
    """An empty planet near the station is not, since it may be settled before the battles."""
    planet = horde.galaxy.planet_at(place)
    return not planet or not (planet.owner or horde.is_sheltered(planet))


def _next_stop(ship: Ship) -> Placed:
    return ship.waypoints[0] if ship.waypoints and is_within(ship.warp**2, ship, ship.waypoints[0]) else ship
