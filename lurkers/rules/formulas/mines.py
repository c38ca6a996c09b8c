"""The arithmetic of minefields."""

from bisect import bisect_left
from collections.abc import Collection, Iterable
from typing import TypeVar

from lurkers.rules.formulas.rounding import half_even
from lurkers.rules.model.entries import Trait
from lurkers.rules.model.knowledge import FieldSighting
from lurkers.rules.model.ship import Minefield, Mission, Ship, radius_of
from lurkers.rules.model.space import Placed, is_within, squared_distance

F = TypeVar("F", Minefield, FieldSighting)
LAYING = (Mission.LAY_MINES, Mission.LAY_WEBS)
ODDS_IN = 1000
_COUNTS = {f"md{digit}": 10 * (digit or 10) for digit in range(10)}
_SHARES = {"mdh": 2, "mdq": 4}


def units_a_torpedo(traits: Collection[Trait], kind: int) -> int:
    return kind * kind * (4 if Trait.MINELAYER in traits else 1)


def torpedoes_to_lay(ship: Ship) -> int:
    if ship.mission not in LAYING or not ship.design.tubes:
        return 0
    return min(ship.ammo, _COUNTS.get(ship.code, ship.ammo // _SHARES.get(ship.code, 1)))


def field_to_enlarge(ship: Ship, fields: Iterable[Minefield]) -> Minefield | None:
    is_web = ship.mission is Mission.LAY_WEBS
    own = (field for field in fields if field.owner == ship.owner and field.is_web == is_web)
    nearest = min(own, key=lambda field: squared_distance(field, ship), default=None)
    return nearest if nearest and covers(nearest, ship) else None


def covers(field: Minefield | FieldSighting, place: Placed) -> bool:
    return is_within(field.radius, field, place)


def fields_near(fields: Iterable[F], place: Placed, reach: int) -> list[F]:
    return [field for field in fields if is_within(field.radius + reach, field, place)]


def decayed(units: int) -> int:
    return max(0, half_even(units * 95, 100) - 1)


def units_swept(ship: Ship, is_web: bool) -> int:
    return ship.design.beams * ship.design.beam_type**2 * (3 if is_web else 4)


def units_cancelled(one: Minefield, other: Minefield) -> int:
    """From each: until they no longer overlap, or one is gone."""
    squared = squared_distance(one, other)

    def are_apart(lost: int) -> bool:
        return (radius_of(one.units - lost) + radius_of(other.units - lost)) ** 2 <= squared

    return 0 if are_apart(0) else bisect_left(range(min(one.units, other.units)), True, key=are_apart)


def hit_odds(is_web: bool, is_cloaked: bool) -> int:
    """In a thousand, for each light-year."""
    return 50 if is_web else 5 if is_cloaked else 10


def threats_at(place: Placed, fields: Iterable[F]) -> list[F]:
    """One field of each kind, since fields that overlap are no thicker."""
    return list({field.is_web: field for field in fields if covers(field, place)}.values())


def mine_damage(hull_mass: int, is_web: bool) -> int:
    return half_even(1000 if is_web else 10_000, hull_mass + 1)
