"""The fog of war: what each empire sees as a turn begins, and what it remembers."""

from collections.abc import Iterator
from typing import NamedTuple

from lurkers.rules.formulas.sight import (
    SCANNER_RANGE,
    SENSOR_RANGE,
    charted,
    glimpsed,
    scanned,
    sensor_chance,
    surveyed,
)
from lurkers.rules.host import lookouts
from lurkers.rules.host.galaxy import Galaxy
from lurkers.rules.model.empire import Empire
from lurkers.rules.model.fight import Fate
from lurkers.rules.model.grid import Grid
from lurkers.rules.model.knowledge import ShipSighting, Topic
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.ship import Mission
from lurkers.rules.model.space import Placed, point_of

SHIPS_REMEMBERED = 10  # turns
FIELDS_REMEMBERED = 20


class _Sight(NamedTuple):
    """What one empire has before its own eyes."""

    planets: list[Planet]  # that it holds or orbits
    ships: set[int]  # its own included


def look_around(galaxy: Galaxy) -> None:
    """Allies pool their sight of ships, minefields and who holds which planet. Surveys stay private."""
    turn, powers = galaxy.state.turn, galaxy.powers
    scans = {ship.id: scanned(galaxy.content, ship, turn) for ship in galaxy.ships}
    sights = {empire.race: _sight_of(galaxy, empire.race) for empire in powers}
    for empire in powers:
        friends = {race: sight for race, sight in sights.items() if galaxy.are_friends(empire.race, race)}
        _note_planets(galaxy, empire, friends)
        _note_ships(galaxy, empire, friends, scans)
    _note_fields(galaxy)


def sweep_sensors(galaxy: Galaxy) -> None:
    """Each ship in range has its own chance of finding a planet's industry."""
    sweepers = [ship for ship in galaxy.ships if ship.mission is Mission.SENSOR_SWEEP and ship.goods.fuel]
    colonies = Grid(SENSOR_RANGE, [each for each in galaxy.colonies if sensor_chance(each)])
    for ship in sweepers:
        for planet in colonies.near(ship):
            if not galaxy.are_friends(ship.owner, planet.owner or "") and galaxy.dice.chance(
                sensor_chance(planet)
            ):
                _detect(galaxy, galaxy.state.empires[ship.owner], planet)


def _detect(galaxy: Galaxy, empire: Empire, planet: Planet) -> None:
    known = empire.planets_seen.get(planet.id)
    if planet.owner and not (known and known.owner == planet.owner):
        words = f"A sensor sweep found {galaxy.race(planet.owner).adjective} industry on {planet.name}."
        galaxy.report(empire.race, Topic.SENSORS, words, planet)
    empire.planets_seen[planet.id] = glimpsed(planet, galaxy.state.turn + 1, known)


def _sight_of(galaxy: Galaxy, race: str) -> _Sight:
    own: list[Placed] = [each for each in galaxy.colonies if each.owner == race]
    own += (each for each in galaxy.ships if each.owner == race)
    posts = dict.fromkeys(map(point_of, own))
    scanners = Grid(SCANNER_RANGE, posts)
    ships = {
        ship.id
        for ship in galaxy.ships
        if ship.owner == race
        or (
            not ship.is_cloaked
            and (point_of(ship) in posts if galaxy.planet_at(ship) else scanners.reaches(ship))
        )
    }
    return _Sight([planet for post in posts if (planet := galaxy.planet_at(post))], ships)


def _note_planets(galaxy: Galaxy, empire: Empire, friends: dict[str, _Sight]) -> None:
    seen, state = empire.planets_seen, galaxy.state
    for planet in friends[empire.race].planets:
        lookouts.tell_of_planet(galaxy, empire, planet)
        seen[planet.id] = surveyed(planet, state.turn)
    last_held = [state.planets[number] for number, each in seen.items() if each.owner in friends]
    for planet in (*last_held, *(planet for sight in friends.values() for planet in sight.planets)):
        seen[planet.id] = glimpsed(planet, state.turn, seen.get(planet.id))


def _note_ships(
    galaxy: Galaxy, empire: Empire, friends: dict[str, _Sight], scans: dict[int, ShipSighting]
) -> None:
    in_sight = set[int]().union(*(sight.ships for sight in friends.values()))
    current = {number: scans[number] for number in sorted(in_sight) if scans[number].owner != empire.race}
    lookouts.tell_of_ships(galaxy, empire, [each for each in current.values() if each.owner not in friends])
    settled = in_sight | set(_wrecks_seen(galaxy, set(friends)))
    empire.ships_seen = {
        number: each
        for number, each in empire.ships_seen.items()
        if number not in settled
        and each.owner not in friends
        and galaxy.state.turn - each.turn <= SHIPS_REMEMBERED
    } | current


def _wrecks_seen(galaxy: Galaxy, witnesses: set[str]) -> Iterator[int]:
    for battle in galaxy.battles:
        if witnesses & {battle.left.owner, battle.right.owner}:
            sides = {Fate.LEFT_DESTROYED: battle.left, Fate.RIGHT_DESTROYED: battle.right}
            yield from (side.id for fate, side in sides.items() if fate in battle.result and side.hull)


def _note_fields(galaxy: Galaxy) -> None:
    """Mine sweeps have found the enemy's already."""
    turn, powers = galaxy.state.turn, galaxy.powers
    fresh = {
        empire.race: [each for each in empire.fields_seen.values() if each.turn == turn]
        + [charted(each, turn) for each in galaxy.state.fields.values() if each.owner == empire.race]
        for empire in powers
    }
    for empire in powers:
        friends = [race for race in fresh if galaxy.are_friends(empire.race, race)]
        empire.fields_seen = {
            number: each
            for number, each in empire.fields_seen.items()
            if each.owner not in friends and turn - each.turn <= FIELDS_REMEMBERED
        } | {each.id: each for race in friends for each in fresh[race] if each.owner != empire.race}
