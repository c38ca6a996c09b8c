"""What is true of every state, between turns and after any order."""

from collections.abc import Iterator, Mapping

from msgspec.structs import astuple

from lurkers.rules.addon.invariants import lurker_claims
from lurkers.rules.formulas.outfit import MOST_MONEY_ABOARD, room_in
from lurkers.rules.host.duels import PRIZE_CREW
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.empire import Empire
from lurkers.rules.model.goods import MOST, Goods
from lurkers.rules.model.planet import Base, Natives, Planet, Tech
from lurkers.rules.model.ship import Minefield, Ship
from lurkers.rules.model.space import EDGE_OF_SPACE, Placed
from lurkers.rules.model.state import State

Claims = Mapping[str, object]  # each must be true
_HAPPINESS = range(-300, 101)
_PERCENT = range(101)


def breaches(content: LurkersContent, state: State) -> Iterator[str]:
    yield from _broken("the game", _of_game(content, state))
    if state.menace:
        yield from _broken("the Lurkers", lurker_claims(content, state, state.menace))
    for empire in state.empires.values():
        yield from _broken(empire.race, _of_empire(state, empire))
    for planet in state.planets.values():
        yield from _broken(f"planet {planet.id}", _of_planet(state, planet))
    for ship in state.ships.values():
        yield from _broken(f"ship {ship.id}", _of_ship(content, state, ship))
    for field in state.fields.values():
        yield from _broken(f"minefield {field.id}", _of_field(state, field))


def _broken(subject: str, claims: Claims) -> Iterator[str]:
    return (f"{subject} must {claim}" for claim, holds in claims.items() if not holds)


def _of_game(content: LurkersContent, state: State) -> Claims:
    places = {(planet.x, planet.y) for planet in state.planets.values()}
    return {
        "have a score for each turn": len(state.scores) == state.turn,
        "be between known races": state.empires.keys() <= content.races.keys(),
        "keep things by id, in order": _is_in_order(state.planets, state.ships, state.fields),
        "have its planets apart": len(places) == len(state.planets),
    }


def _of_empire(state: State, empire: Empire) -> Claims:
    foreign = state.empires.keys() - {empire.race}
    sighted = {each.owner for each in empire.ships_seen.values()}
    return {
        "trust only other empires": foreign.issuperset(empire.trusts + empire.trusted_by),
        "have sightings only of foreign ships": sighted <= foreign,
        "have seen only planets that exist": empire.planets_seen.keys() <= state.planets.keys(),
    }


def _of_planet(state: State, planet: Planet) -> Claims:
    return {
        "belong to a living empire, if to any": not planet.owner or _is_alive(state, planet.owner),
        "have an owner just if it has colonists": bool(planet.owner) == bool(planet.goods.clans),
        "have colonists for its base": planet.owner or not (planet.base or planet.is_building_base),
        "have stocks within bounds": _is_countable(planet.goods) and _is_countable(planet.ground),
        "have no structures below zero": min(planet.mines, planet.factories, planet.posts) >= 0,
        "have a temperature and tax of 0 to 100": planet.temp in _PERCENT and planet.tax in _PERCENT,
        "have happiness within bounds": planet.happiness in _HAPPINESS,
        "have a code of three characters": len(planet.code) == 3,
        "have sound natives": not planet.natives or _are_sound(planet.natives),
        "have a sound base": not planet.base or _is_sound(planet.base),
    }


def _are_sound(natives: Natives) -> bool:
    return natives.clans > 0 and natives.tax in _PERCENT and natives.happiness in _HAPPINESS


def _is_sound(base: Base) -> bool:
    counts = (base.defence, base.fighters, base.damage, *base.torpedoes.values())
    return min(counts) >= 0 and all(1 <= base.tech.get(kind, 0) <= 10 for kind in Tech)


def _of_ship(content: LurkersContent, state: State, ship: Ship) -> Claims:
    if not (hull := content.hulls.get(ship.design.hull)):
        return {"have a known hull": False}
    is_alive = _is_alive(state, ship.owner)
    is_bound = is_alive and content.races[ship.owner].is_playable  # an add-on stocks its own as it likes
    return {
        "belong to a living empire": is_alive,
        "have an id that was issued": ship.id <= state.last_ship,
        "be in space": _is_in_space(ship),
        "have a crew that fits it": 0 < ship.crew <= max(hull.crew, PRIZE_CREW),
        "be afloat": 0 <= ship.damage <= 100,
        "have a warp of 0 to 9": 0 <= ship.warp <= 9,
        "have a code of three characters": len(ship.code) == 3,
        "have stocks within bounds": _is_countable(ship.goods) and ship.ammo >= 0,
        "have room for its fuel": ship.goods.fuel <= hull.tank,
        "have room for its cargo": not is_bound or room_in(content, ship) >= 0,
        "have room for its money": ship.goods.money <= MOST_MONEY_ABOARD,
        "have weapons for its ammunition": not ship.ammo or ship.design.tubes or hull.bays,
    }


def _of_field(state: State, field: Minefield) -> Claims:
    return {
        "belong to a living empire": _is_alive(state, field.owner),
        "have an id that was issued": field.id <= state.last_field,
        "be in space": _is_in_space(field),
        "have mines": field.units > 0,
    }


def _is_in_order(*kinds: Mapping[int, Planet | Ship | Minefield]) -> bool:
    return all(list(things) == sorted(things) == [each.id for each in things.values()] for things in kinds)


def _is_alive(state: State, race: str) -> bool:
    return race in state.empires and not state.empires[race].fell_in


def _is_countable(goods: Goods) -> bool:
    amounts = astuple(goods)
    return bool(min(amounts) >= 0 and max(amounts) <= MOST)


def _is_in_space(place: Placed) -> bool:
    return 0 <= place.x <= EDGE_OF_SPACE and 0 <= place.y <= EDGE_OF_SPACE
