"""The five phases of mines: laying, sweeping, decay, fields that meet, and the drain of webs."""

from itertools import combinations

from lurkers.rules.formulas import mines
from lurkers.rules.formulas.sight import charted
from lurkers.rules.formulas.stowage import room_for
from lurkers.rules.host.galaxy import Galaxy
from lurkers.rules.host.mine_hits import Dangers
from lurkers.rules.model.knowledge import Topic
from lurkers.rules.model.ship import Minefield, Mission, Ship
from lurkers.rules.model.space import is_within
from portal.kit.text import counted

SWEEP_REACH = 5  # from a field's edge
SCAN_REACH = 200
WEB_DRAIN = 25


def lay(galaxy: Galaxy) -> None:
    for ship in galaxy.ships:
        if torpedoes := mines.torpedoes_to_lay(ship):
            field = mines.field_to_enlarge(ship, galaxy.state.fields.values()) or _new_field(galaxy, ship)
            field.units += torpedoes * mines.units_a_torpedo(galaxy.traits(ship.owner), ship.design.torp_type)
            ship.ammo -= torpedoes
            laid = f"{counted(torpedoes, 'torpedo', 'torpedoes')} as {'webs' if field.is_web else 'mines'}"
            words = f"{ship.name} laid {laid}. The field's radius is {field.radius} ly."
            galaxy.report(ship.owner, Topic.MINES, words, field)


def sweep(galaxy: Galaxy) -> None:
    sweepers = [ship for ship in galaxy.ships if ship.mission is Mission.MINE_SWEEP]
    for ship in sweepers:
        for field in mines.fields_near(galaxy.state.fields.values(), ship, SWEEP_REACH):
            if not galaxy.are_friends(ship.owner, field.owner):
                _sweep(galaxy, ship, field)
            elif field.owner == ship.owner and ship.code == "msc":
                _scoop(galaxy, ship, field)
        _clear_away(galaxy)
    for ship in sweepers:
        _scan(galaxy, ship)


def decay(galaxy: Galaxy) -> None:
    for field in galaxy.state.fields.values():
        field.units = mines.decayed(field.units)
    _clear_away(galaxy)


def cancel(galaxy: Galaxy) -> None:
    for one, other in combinations([each for each in galaxy.state.fields.values() if not each.is_web], 2):
        if not galaxy.are_friends(one.owner, other.owner) and (lost := mines.units_cancelled(one, other)):
            for field in (one, other):
                field.units -= lost
                words = f"Our field met a foreign one, and each lost {counted(lost, 'mine')}."
                galaxy.report(field.owner, Topic.MINES, words, field)
    _clear_away(galaxy)


def drain(galaxy: Galaxy) -> None:
    dangers = Dangers(galaxy)
    for ship in galaxy.ships:
        webs = [field for field in dangers.to(ship, 0) if field.is_web]
        if fuel := min(ship.goods.fuel, WEB_DRAIN * len(webs)):
            ship.goods.fuel -= fuel
            words = f"Webs have drained {fuel} kt of fuel from {ship.name}."
            galaxy.report(ship.owner, Topic.MINES, words, ship, is_urgent=True)


def _new_field(galaxy: Galaxy, ship: Ship) -> Minefield:
    state, is_web = galaxy.state, ship.mission is Mission.LAY_WEBS
    number = state.last_field = state.last_field + 1
    state.fields[number] = Minefield(id=number, owner=ship.owner, x=ship.x, y=ship.y, units=0, is_web=is_web)
    galaxy.tally("minefields laid")
    return state.fields[number]


def _sweep(galaxy: Galaxy, ship: Ship, field: Minefield) -> None:
    if field.is_web and not mines.covers(field, ship):
        return
    if swept := min(field.units, mines.units_swept(ship, field.is_web)):
        field.units -= swept
        what = f"{swept:,} {galaxy.race(field.owner).adjective} {'webs' if field.is_web else 'mines'}"
        galaxy.report(ship.owner, Topic.MINES, f"{ship.name} swept {what}; {field.units:,} are left.", field)


def _scoop(galaxy: Galaxy, ship: Ship, field: Minefield) -> None:
    if not (ship.design.tubes and mines.covers(field, ship)):
        return
    each = mines.units_a_torpedo(galaxy.traits(ship.owner), ship.design.torp_type)
    if torpedoes := min(field.units // each, room_for(galaxy.content, ship)):
        field.units -= torpedoes * each
        ship.ammo += torpedoes
        words = f"{ship.name} scooped up {counted(torpedoes, 'torpedo', 'torpedoes')}."
        galaxy.report(ship.owner, Topic.MINES, words, ship)


def _scan(galaxy: Galaxy, ship: Ship) -> None:
    """It charts the foreign fields in range, and strikes out those that are no longer there."""
    fields, seen = galaxy.state.fields, galaxy.state.empires[ship.owner].fields_seen
    for number in [
        each.id for each in seen.values() if each.id not in fields and is_within(SCAN_REACH, each, ship)
    ]:
        del seen[number]
    for field in mines.fields_near(fields.values(), ship, SCAN_REACH):
        if not galaxy.are_friends(ship.owner, field.owner):
            if field.id not in seen:
                words = f"{ship.name} has found {galaxy.race(field.owner).adjective} mines."
                galaxy.report(ship.owner, Topic.MINES, words, field)
            seen[field.id] = charted(field, galaxy.state.turn + 1)


def _clear_away(galaxy: Galaxy) -> None:
    galaxy.state.fields = {number: field for number, field in galaxy.state.fields.items() if field.units}
