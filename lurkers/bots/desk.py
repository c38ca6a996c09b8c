"""Where a turn's orders are drafted."""

from collections.abc import Mapping
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.domain import Domain
from lurkers.rules.model.entries import Hull
from lurkers.rules.model.goods import Goods
from lurkers.rules.model.orders import Buy, Item, Order, Write
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.ship import Ship
from lurkers.rules.model.space import Placed
from lurkers.rules.model.view import View
from lurkers.rules.orders.dispatch import give
from lurkers.rules.orders.empires import MOST_LETTERS_A_TURN
from lurkers.rules.orders.offers import offer_of
from portal.kit.dice import Dice
from portal.kit.refusal import Refusal

T = TypeVar("T")


class Desk:
    """Each order is carried out on a private copy of the view, so that later decisions see earlier ones."""

    def __init__(self, content: LurkersContent, view: View, dice: Dice) -> None:
        self.content, self.view, self.dice = content, _private_copy(view), dice
        self._domain = Domain.in_view(content, self.view)
        self.empire, self.race = self._domain.empire, self._domain.race
        self.planets = list(self.view.planets.values())
        self.ships = list(self.view.ships.values())
        self.bases = [planet for planet in self.planets if planet.base]
        self.standing = [race for race, score in view.scores[-1].items() if score.planets]
        self.orders: list[Order] = []
        self._pledges: dict[int, Goods] = {}

    def give(self, order: Order) -> bool:
        """One that is refused is forgotten."""
        try:
            give(self._domain, order)
        except Refusal:
            return False
        self.orders.append(order)
        return True

    def buy_up_to(self, planet: Planet, item: Item, count: int) -> bool:
        count = min(count, offer_of(self.content, planet, item).most)
        return count > 0 and self.give(Buy(planet.id, item, count))

    def write(self, to: tuple[str, ...], text: str) -> None:
        if len(self.empire.outbox) < MOST_LETTERS_A_TURN:
            self.give(Write(to, text))

    def pledge(self, planet: Planet, goods: Goods) -> None:
        """They are to be brought to this planet, and not spent on anything else."""
        self._pledges[planet.id] = self.pledged(planet) + goods

    def pledged(self, planet: Planet) -> Goods:
        return self._pledges.get(planet.id) or Goods()

    def hull(self, ship: Ship) -> Hull:
        return self.content.hulls[ship.design.hull]

    def orbit(self, place: Placed) -> int | None:
        return self._domain.orbit(place)

    def colony_at(self, place: Placed) -> Planet | None:
        return self.view.planets.get(self.orbit(place) or 0)


def _private_copy(view: View) -> View:
    """Of all that an order can change. Sightings and reports are still shared."""
    empire = view.empire and replace(
        view.empire,
        trusts=list(view.empire.trusts),
        outbox=list(view.empire.outbox),
        marks=list(view.empire.marks),
    )
    return replace(
        view, empire=empire, planets=_copies(view.planets, Planet), ships=_copies(view.ships, Ship)
    )


def _copies(things: Mapping[int, T], kind: type[T]) -> dict[int, T]:
    return {
        number: msgspec.msgpack.decode(msgspec.msgpack.encode(thing), type=kind)
        for number, thing in things.items()
    }
