"""Crossing hostile minefields."""

from dataclasses import dataclass, field

from lurkers.rules.battle.aggression import UNSET, codes_match
from lurkers.rules.battle.units import damage_limit
from lurkers.rules.formulas import mines
from lurkers.rules.formulas.sight import charted
from lurkers.rules.formulas.travel import trail
from lurkers.rules.host.galaxy import Galaxy
from lurkers.rules.model.knowledge import Topic
from lurkers.rules.model.ship import Minefield, Ship
from lurkers.rules.model.space import Point, point_of, squared_distance

_STURDY_TECH = 7
_SETBACK = 10  # light-years, for a hull below that tech
_LEAST_WEB_FUEL, _WEB_SHARE = 50, 6


@dataclass
class Dangers:
    galaxy: Galaxy
    _codes: dict[int, str] = field(default_factory=dict)

    def to(self, ship: Ship, reach: int) -> list[Minefield]:
        """The fields within this reach of a ship that would do it harm."""
        near = [] if ship.is_elusive else mines.fields_near(self.galaxy.state.fields.values(), ship, reach)
        foreign = (each for each in near if not self.galaxy.are_friends(ship.owner, each.owner))
        return [each for each in foreign if not codes_match(ship.code, self._code_of(each))]

    def _code_of(self, mined: Minefield) -> str:
        """That of its owner's nearest planet."""
        if mined.id not in self._codes:
            own = (planet for planet in self.galaxy.colonies if planet.owner == mined.owner)
            nearest = min(own, key=lambda planet: squared_distance(planet, mined), default=None)
            self._codes[mined.id] = nearest.code if nearest else UNSET
        return self._codes[mined.id]


def cross(galaxy: Galaxy, ship: Ship, to: Point, fields: list[Minefield]) -> tuple[Point, bool]:
    """How far the ship gets, and whether a web has caught it. A mine may destroy it on the way."""
    ahead, place = trail(ship, to)[::-1], point_of(ship)
    while ahead:
        place = ahead.pop()
        for threat in mines.threats_at(place, fields):
            if galaxy.dice.below(mines.ODDS_IN) >= mines.hit_odds(threat.is_web, ship.is_cloaked):
                continue
            _strike(galaxy, ship, threat, place)
            if threat.is_web or ship.id not in galaxy.state.ships:
                return place, threat.is_web
            if galaxy.hull(ship).tech < _STURDY_TECH:
                del ahead[:_SETBACK]
    return place, False


def bleed(ship: Ship) -> None:
    """What a web takes from a ship that it has caught."""
    ship.goods.fuel = max(0, ship.goods.fuel - max(_LEAST_WEB_FUEL, ship.goods.fuel // _WEB_SHARE))


def _strike(galaxy: Galaxy, ship: Ship, threat: Minefield, place: Point) -> None:
    ship.damage += mines.mine_damage(galaxy.hull(ship).mass, threat.is_web)
    ship.is_cloaked = False
    galaxy.state.empires[ship.owner].fields_seen[threat.id] = charted(threat, galaxy.state.turn + 1)
    is_lost = ship.damage >= damage_limit(galaxy.traits(ship.owner))
    if is_lost:
        del galaxy.state.ships[ship.id]
    kind, fate = (
        "web" if threat.is_web else "mine",
        "was destroyed" if is_lost else f"is {ship.damage}% damaged",
    )
    ours = f"{ship.name} struck a {kind} of the {galaxy.race(threat.owner).name}, and {fate}."
    theirs = (
        f"A {galaxy.hull(ship).role} of the {galaxy.race(ship.owner).name} struck our {kind}, and {fate}."
    )
    galaxy.report(ship.owner, Topic.MINES, ours, place if is_lost else ship, is_urgent=True)
    galaxy.report(threat.owner, Topic.MINES, theirs, place)
    galaxy.tally("mine hits")
