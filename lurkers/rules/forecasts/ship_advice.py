"""What a player would want to hear about a ship before the host runs."""

from collections.abc import Iterator

from lurkers.rules.forecasts.charts import Charts
from lurkers.rules.forecasts.voyages import Voyage
from lurkers.rules.formulas.mines import LAYING
from lurkers.rules.formulas.outfit import is_armed
from lurkers.rules.formulas.travel import JUMP_CODE, JUMP_FUEL, cloak_fuel, warp_of
from lurkers.rules.model.entries import Ability
from lurkers.rules.model.ship import Mission, Ship


def is_idle(charts: Charts, ship: Ship) -> bool:
    """A ship that stays put on a mission is taken to be meant to."""
    return not (ship.waypoints or ship.route or ship.mission is not Mission.NONE or ship.id in charts.in_tow)


def warnings_for(charts: Charts, ship: Ship, voyage: Voyage, mine_odds: int) -> Iterator[str]:
    if ship.id not in charts.in_tow:
        yield from _of_course(charts, ship, voyage)
    if mine_odds:
        yield f"It has a {mine_odds}% chance of striking a mine this turn."
    yield from _of_mission(charts, ship)
    below = charts.empire.planets_seen.get(charts.orbit(ship) or 0)
    if ship.drop and below and below.owner and not charts.is_friend(below.owner):
        yield (
            "Its clans will storm the planet."
            if ship.drop.clans
            else "Its cargo is going to a foreign planet."
        )


def _of_course(charts: Charts, ship: Ship, voyage: Voyage) -> Iterator[str]:
    if voyage.legs and not warp_of(charts.content, ship):
        yield "It is too damaged to move." if ship.warp else "It has a course, but its warp is 0."
    elif voyage.is_short:
        when = "this turn" if voyage.first and voyage.first.is_short else "on the way"
        yield f"It will run out of fuel {when}: its course takes about {voyage.legs[-1].fuel:,} kt."
    can_jump = Ability.HYPERJUMP in charts.content.hulls[ship.design.hull].abilities
    if can_jump and ship.code == JUMP_CODE and voyage.first:
        if not voyage.first.is_jump:
            yield f"It will not jump: that takes {JUMP_FUEL} kt of fuel, and nothing in tow."
        elif voyage.jumps_astray:
            yield "Its jump will miss the waypoint, which must be 341 to 359 ly away."


def _of_mission(charts: Charts, ship: Ship) -> Iterator[str]:
    mission, fuel = ship.mission, cloak_fuel(charts.content.hulls[ship.design.hull].mass)
    if mission is Mission.CLOAK and (ship.damage or ship.goods.fuel < fuel):
        yield "A damaged ship cannot cloak." if ship.damage else f"Cloaking takes {fuel} kt of fuel a turn."
    if mission in LAYING and not ship.ammo:
        yield "It has no torpedoes to lay."
    if mission in (Mission.KILL, Mission.TOW) and not ship.goods.fuel:
        yield f"Without fuel it cannot {'fight' if mission is Mission.KILL else 'tow'}."
    if mission is Mission.KILL and not is_armed(charts.content, ship.design):
        yield "It is unarmed, yet set to attack."
    if mission is Mission.INTERCEPT and not charts.quarry(ship):
        yield "Its quarry is out of sight."
    if mission is Mission.COLONISE:
        yield "It will be taken apart where its course ends."
