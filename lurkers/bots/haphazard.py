"""A bot that gives every kind of order at random, legal or not. The host drops those that are refused.

It leans toward sending loaded ships to planets, so that its games have colonies and wars in them.
"""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from lurkers.rules.model import orders
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.goods import Good, Goods
from lurkers.rules.model.orders import Item, Order
from lurkers.rules.model.planet import Duty, Governor, Planet
from lurkers.rules.model.ship import Design, Mission, Ship, Stop
from lurkers.rules.model.space import Placed, Point, point_of, squared_distance, within_space
from lurkers.rules.model.view import View
from portal.kit.dice import Dice

T = TypeVar("T")

_CODES = (
    *("000", "123", "001", "ATT", "NUK", "NTP", "mkt", "md1", "md0", "mdh", "mdq", "msc", "bum", "bdm"),
    *("btm", "btt", "btf", "gs1", "gs2", "ff1", "ff2", "ee1", "ee2", "HYP", "CON", "ACC", "DEF", "REQ"),
)
_AMOUNTS = (1, 1, 2, 5, 20, 100, 1000, -1, -5, -100)
_NEIGHBOURS = 8


def play_at_random(content: LurkersContent, view: View, dice: Dice) -> list[Order]:
    return list(_Whims(content, view, dice).turn()) if view.empire else []


class _Whims:
    def __init__(self, content: LurkersContent, view: View, dice: Dice) -> None:
        assert view.empire
        self.content, self.view, self.dice, self.empire = content, view, dice, view.empire
        self.colonies = {point_of(planet) for planet in view.planets.values()}

    def turn(self) -> Iterator[Order]:
        for ship in self.view.ships.values():
            yield from self._voyage(ship)
            yield from self._some(15, self._for_ship(ship))
        for planet in self.view.planets.values():
            yield from self._some(30, self._for_base(planet) if planet.base else ())
            yield from self._some(20, self._for_planet(planet))
        yield from self._some(15, self._for_empire())

    def _some(self, chance: int, things: Sequence[T]) -> list[T]:
        return [each for each in things if self.dice.chance(chance)]

    def _voyage(self, ship: Ship) -> Iterator[Order]:
        dice = self.dice
        if ship.waypoints and ship.warp:
            return
        if point_of(ship) in self.colonies:
            cargo = {Good.FUEL: 200, Good.CLANS: dice.between(-20, 100), Good.MONEY: dice.between(-99, 300)}
            yield orders.Transfer(ship.id, cargo, as_much_as_fits=True)
        else:
            yield orders.Transfer(ship.id, {Good.CLANS: -dice.between(1, 50)}, as_much_as_fits=True)
        if dice.chance(70):
            yield orders.SetCourse(
                ship.id, (point_of(self.view.chart[self._star(ship)]),), dice.between(5, 9)
            )

    def _for_ship(self, ship: Ship) -> list[Order]:
        dice, number = self.dice, ship.id
        goods = {good: dice.pick(_AMOUNTS) for good in self._some(30, list(Good))}
        return [
            orders.Transfer(number, goods, as_much_as_fits=dice.chance(50)),
            orders.Transfer(number, goods, self._other(ship), dice.pick((0, 0, 1, -1)), dice.chance(50)),
            orders.Arm(number, dice.pick(_AMOUNTS)),
            orders.SetMission(number, dice.pick([*Mission, Mission.KILL, Mission.LAY_MINES])),
            orders.SetMission(number, dice.pick((Mission.TOW, Mission.INTERCEPT)), self._other(ship)),
            orders.SetEnemy(number, dice.pick([None, *self.view.numbers])),
            orders.SetShipCode(number, dice.pick(_CODES)),
            self._seldom(ship),
        ]

    def _seldom(self, ship: Ship) -> Order:
        dice = self.dice
        choices: list[Order] = [
            orders.Rename(ship.id, dice.pick(("Whim", "Caprice", "<b>Fancy</b>"))),
            orders.SetCourse(ship.id, (self._near(ship),), dice.pick((None, 0, 1, 9))),
            orders.SetRoute(ship.id, tuple(self._stop(ship) for _ in range(dice.below(4)))),
        ]
        return dice.pick(choices)

    def _for_planet(self, planet: Planet) -> list[Order]:
        dice, number = self.dice, planet.id
        return [
            *(orders.Buy(number, dice.pick(list(Item)), dice.pick(_AMOUNTS)) for _ in range(4)),
            orders.SetTax(number, dice.pick((0, 5, 10, 40)), dice.pick((None, None, 5, 100))),
            orders.Govern(number, Governor(dice.chance(80), *(dice.below(100) for _ in range(3)))),
            orders.SetPlanetCode(number, dice.pick(_CODES)),
        ]

    def _for_base(self, planet: Planet) -> list[Order]:
        dice, number = self.dice, planet.id
        return [
            *(orders.LayKeel(number, self._design() if dice.chance(90) else None) for _ in range(3)),
            orders.StockTorpedoes(number, dice.between(1, 3), dice.pick(_AMOUNTS)),
            orders.SetDuty(number, dice.pick(list(Duty))),
            orders.Dock(number, self._other(planet), dice.chance(15)),
        ]

    def _for_empire(self) -> list[Order]:
        dice, races = self.dice, list(self.view.numbers)
        place = point_of(dice.pick(list(self.view.chart.values())))
        return [
            orders.Trust(dice.pick(races), dice.chance(60)),
            orders.Write((dice.pick(races),), "Greetings from beyond."),
            orders.Unsend(0),
            orders.Annotate(place, dice.pick(("", "Look here"))),
            orders.Rally(dice.pick((None, place))),
        ]

    def _design(self) -> Design:
        dice = self.dice
        slug = dice.pick(self.content.races[self.empire.race].hulls)
        hull, level = self.content.hulls[slug], dice.between(1, 4)
        beams, tubes = dice.pick((hull.beams, dice.below(hull.beams + 1))), hull.tubes
        return Design(slug, dice.between(5, 9), beams and level, beams, tubes and level, tubes)

    def _stop(self, ship: Ship) -> Stop:
        load = Goods(*(self.dice.pick((0, 0, 50)) for _ in Good))
        return Stop(self._star(ship), tuple(self._some(30, list(Good))), load)

    def _star(self, place: Placed) -> int:
        """Usually a near one."""
        stars = sorted(self.view.chart.values(), key=lambda star: squared_distance(star, place))
        return self.dice.pick(stars[:_NEIGHBOURS] if self.dice.chance(75) else stars).id

    def _other(self, thing: Planet | Ship) -> int | None:
        """A ship, in the same place if there is one."""
        ships = {each.id: point_of(each) for each in self.view.ships.values() if each is not thing}
        ships |= {each.id: point_of(each) for each in self.empire.ships_seen.values()}
        alongside = [number for number, place in ships.items() if place == point_of(thing)]
        return self.dice.pick(alongside or [None, *ships])

    def _near(self, place: Placed) -> Point:
        x, y = (each + self.dice.between(-350, 350) for each in (place.x, place.y))
        return within_space(x, y)
