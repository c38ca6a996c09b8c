"""Harass: each fleet preys for a while on one of the leaders, and then on another."""

from lurkers.rules.addon.abilities import (
    fire_mass_drivers,
    sink_before_leaving,
    sink_on_arriving,
    spread_fear,
)
from lurkers.rules.addon.conquests import assaults, breed
from lurkers.rules.addon.fleets import advance, appear, approach_to, rearms
from lurkers.rules.addon.horde import Horde
from lurkers.rules.addon.targets import choose_target
from lurkers.rules.addon.voice import proclaim, say
from lurkers.rules.model.menace import Fleet
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.space import point_of
from lurkers.rules.model.voice import Cue

LEADERS = 5
STAY = (5, 10)  # turns, of which that of the first contact is one


def before_moves(horde: Horde) -> None:
    sink_before_leaving(horde)
    for fleet in horde.menace.fleets:
        _reconsider(horde, fleet)
        if not rearms(horde, fleet):
            _harry(horde, fleet)
    spread_fear(horde)


def after_battles(horde: Horde) -> None:
    sink_on_arriving(horde)
    fought = {(point_of(each.planet), each.owner): each.planet for each in assaults(horde)}
    for fleet in horde.menace.fleets:
        if planet := fought.get((fleet.at, fleet.victim or "")):
            _make_contact(horde, fleet, planet)
        if fleet.stay:
            fleet.stay -= 1
    breed(horde)
    if horde.is_due and not horde.menace.have_come and (victim := _pick_victim(horde, None)):
        horde.menace.have_come = True
        appear(horde, approach_to(horde, victim), victim)
        proclaim(horde, Cue.PROWL)


def _leaders(horde: Horde) -> list[str]:
    planets = {each.race: len(horde.colonies(each.race)) for each in horde.galaxy.powers}
    ranked = sorted((race for race in planets if planets[race]), key=lambda race: -planets[race])[:LEADERS]
    return [
        race for race in ranked if 100 * planets[race] >= horde.settings.spared_below * planets[ranked[0]]
    ]


def _pick_victim(horde: Horde, last: str | None) -> str | None:
    leaders = _leaders(horde)
    return horde.dice.pick([race for race in leaders if race != last] or leaders) if leaders else None


def _reconsider(horde: Horde, fleet: Fleet) -> None:
    if fleet.stay == 0 or not horde.colonies(fleet.victim):
        _move_on(horde, fleet)
    if fleet.target and horde.planets[fleet.target].owner != fleet.victim:
        fleet.target = None


def _move_on(horde: Horde, fleet: Fleet) -> None:
    fleet.victim, fleet.target, fleet.stay = _pick_victim(horde, fleet.victim), None, None


def _harry(horde: Horde, fleet: Fleet) -> None:
    fleet.target = fleet.target or choose_target(horde, fleet, horde.exposed(fleet.victim))
    advance(horde, fleet)
    if fleet.target and fire_mass_drivers(horde, fleet):
        _make_contact(horde, fleet, horde.planets[fleet.target])
    if not fleet.target and fleet.stay is None:  # it could wait for ever to meet one that is too strong
        _move_on(horde, fleet)


def _make_contact(horde: Horde, fleet: Fleet, planet: Planet) -> None:
    if fleet.victim and fleet.stay is None:
        fleet.stay = horde.dice.between(*STAY)
        say(horde, fleet.victim, Cue.CONTACT, planet)
