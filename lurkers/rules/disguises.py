"""Changes all that a seat may not know, so that a test can show that it is shown none of it."""

from lurkers.rules.model.empire import Empire
from lurkers.rules.model.goods import MINERALS, Good, Goods
from lurkers.rules.model.knowledge import Letter, Mark, Report, Topic
from lurkers.rules.model.menace import Menace, Message, Wrath
from lurkers.rules.model.planet import Base, Natives, Planet, Species
from lurkers.rules.model.ship import Minefield, Mission, Ship
from lurkers.rules.model.space import EDGE_OF_SPACE, Point
from lurkers.rules.model.state import State
from portal.kit.dice import Dice

_FORGERY = "A secret."


def change_secrets(state: State, seat: str | None, dice: Dice) -> None:
    """Even what is in plain sight may change, since a seat knows it only from its sightings."""
    others = [race for race in state.empires if race != seat]
    for planet in state.planets.values():
        if not planet.owner or planet.owner != seat:
            _change_planet(planet, dice.pick(others), dice)
    for ship in state.ships.values():
        if ship.owner != seat:
            _change_ship(ship, dice)
    state.fields = {number: each for number, each in state.fields.items() if each.owner == seat}
    _add_field(state, dice.pick(others), dice)
    for race in others:
        _change_empire(state.empires[race], list(state.empires), dice)
    if state.menace:
        _change_menace(state.menace, others, dice)
    state.last_ship += 1
    state.tallies = {_FORGERY: 1}


def _change_planet(planet: Planet, owner: str, dice: Dice) -> None:
    planet.owner, planet.code, planet.temp = owner, _code(dice), dice.below(101)
    planet.goods = Goods(*(dice.between(1, 999) for _ in Good))
    planet.ground, planet.density = (Goods(*(dice.between(1, 100) for _ in MINERALS)) for _ in range(2))
    planet.mines, planet.factories, planet.posts, planet.tax, planet.happiness = (
        dice.below(101) for _ in range(5)
    )
    planet.natives = None if planet.natives else Natives(species=Species.AVIAN, clans=1, government=1)
    planet.base = None if planet.base else Base()


def _change_ship(ship: Ship, dice: Dice) -> None:
    place = _somewhere(dice)
    ship.x, ship.y, ship.waypoints, ship.warp = place.x, place.y, [_somewhere(dice)], dice.below(10)
    ship.name, ship.code, ship.mission = _FORGERY, _code(dice), dice.pick(list(Mission))
    ship.goods, ship.ammo, ship.damage = Goods(fuel=dice.below(50)), 0, dice.below(100)
    ship.is_cloaked = not ship.is_cloaked


def _add_field(state: State, owner: str, dice: Dice) -> None:
    place = _somewhere(dice)
    number = state.last_field = state.last_field + 1
    state.fields[number] = Minefield(id=number, owner=owner, x=place.x, y=place.y, units=20_000)


def _change_empire(empire: Empire, races: list[str], dice: Dice) -> None:
    foreign = [race for race in races if race != empire.race]
    empire.trusts = [race for race in foreign if race not in empire.trusts]
    empire.trusted_by = [race for race in foreign if race not in empire.trusted_by]
    empire.outbox = empire.letters = [Letter(1, empire.race, tuple(foreign), _FORGERY)]
    empire.marks, empire.reports = [Mark(_somewhere(dice), _FORGERY)], [Report(Topic.FLEET, _FORGERY)]
    empire.homeworld, empire.planets_seen, empire.ships_seen, empire.fields_seen = None, {}, {}, {}


def _change_menace(menace: Menace, others: list[str], dice: Dice) -> None:
    menace.happiness += dice.between(1, 50)
    menace.kills += 1
    menace.victim, menace.asked = dice.pick(others), [dice.pick(others)]
    for fleet in menace.fleets:
        fleet.at, fleet.victim, fleet.target = _somewhere(dice), dice.pick(others), dice.between(1, 9)
        fleet.post, fleet.stay, fleet.rest = dice.between(1, 9), dice.below(10), dice.below(3)
    if menace.wrath:
        victim = menace.wrath.victim
        menace.wrath = None if victim in others else Wrath(victim, menace.wrath.until + 1)
    for race in others:
        menace.messages[race], menace.strikes[race] = [Message(1, _FORGERY)], []
    if menace.offer and menace.offer.to in others:
        menace.offer = None
    if menace.terms and menace.terms.ally in others:
        menace.terms = None


def _somewhere(dice: Dice) -> Point:
    return Point(dice.below(EDGE_OF_SPACE), dice.below(EDGE_OF_SPACE))


def _code(dice: Dice) -> str:
    return str(dice.between(100, 999))
