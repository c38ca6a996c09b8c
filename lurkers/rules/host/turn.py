"""A turn's phases, in order. The empires' own orders have been carried out already."""

from collections.abc import Callable
from typing import NamedTuple

from lurkers.rules.host import (
    alchemy,
    battles,
    cargo,
    cloaking,
    diplomacy,
    dismantling,
    duties,
    economy,
    governors,
    landings,
    meteors,
    minefields,
    movement,
    routes,
    scoring,
    shipyards,
    sightings,
    towing,
    upkeep,
)
from lurkers.rules.host.galaxy import Galaxy

Phase = Callable[[Galaxy], None]


class AddOn(NamedTuple):
    first_hook: Phase
    second_hook: Phase


def run_turn(galaxy: Galaxy, add_on: AddOn) -> None:
    for empire in galaxy.state.empires.values():
        empire.reports = []
    for phase in (*_ORDERS, add_on.first_hook, *_TURN, add_on.second_hook):
        phase(galaxy)
    galaxy.state.turn += 1
    take_stock(galaxy)


def take_stock(galaxy: Galaxy) -> None:
    """What each empire knows as a turn begins."""
    sightings.look_around(galaxy)
    scoring.keep_score(galaxy)


_ORDERS: tuple[Phase, ...] = (
    diplomacy.exchange,
    routes.serve_stops,
    governors.govern,
    shipyards.found_bases,
    towing.lock_on,
    cloaking.engage,
)
_TURN: tuple[Phase, ...] = (
    # Omens
    meteors.fall,
    sightings.sweep_sensors,
    cloaking.pay_or_fail,
    # Cargo
    landings.drop_cargo,
    cargo.exchange,
    alchemy.transmute,
    # Mines
    minefields.lay,
    minefields.sweep,
    minefields.decay,
    minefields.cancel,
    minefields.drain,
    # Yards
    shipyards.service_ships,
    shipyards.build_ships,
    duties.force_surrenders,
    upkeep.repair_with_supplies,
    upkeep.make_torpedoes,
    # Travel
    movement.move_ships,
    duties.carry_out,
    dismantling.colonise,
    upkeep.repair_with_supplies,
    # War
    battles.fight_ships,
    upkeep.repair_with_supplies,
    battles.fight_planets,
    # Planets
    economy.terraform,
    economy.produce,
    shipyards.build_ships,
)
