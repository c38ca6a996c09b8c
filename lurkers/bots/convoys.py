"""Freighters set apart to bring a given load to a given place. Their codes say how far each has got."""

from collections.abc import Iterator

from lurkers.bots.amounts import Amounts, bulk, excess, fitted, goods_of
from lurkers.bots.bearings import distance, is_at
from lurkers.bots.desk import Desk
from lurkers.bots.holds import stow
from lurkers.bots.piloting import RESERVE, Helm
from lurkers.rules.battle.aggression import UNSET
from lurkers.rules.model.entries import Role
from lurkers.rules.model.goods import Good, Goods
from lurkers.rules.model.menace import Code
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.ship import Ship
from lurkers.rules.model.space import Placed

FETCHING, TRIBUTE = "ftc", "trb"
CONVOY_CODES = (FETCHING, TRIBUTE, Code.DEFEND)
CLANS_LEFT_AT_PORT = 300
DETOUR = 150  # light-years that are worth going for a port with everything in stock


class Convoy:
    def __init__(self, desk: Desk, code: str, to: Placed) -> None:
        self.desk, self.code, self.to = desk, code, to
        self._freighters = [ship for ship in desk.ships if desk.hull(ship).role is Role.FREIGHTER]

    @property
    def laden(self) -> list[Ship]:
        return self._flying(self.code)

    def bring(self, goods: Goods) -> list[Ship]:
        """Returns the ships that this takes. They wait there, with the load aboard."""
        laden = self.laden
        for ship in laden:
            self._carry(ship)
        owed = excess(goods, sum((ship.goods for ship in laden), Goods()))
        port = self._port(owed)
        return laden + (list(self._fetch(owed, port)) if owed and port else [])

    def _fetch(self, owed: Amounts, port: Planet) -> Iterator[Ship]:
        """One freighter is always left to the colonies."""
        for ship in self._candidates(owed, port)[: max(1, len(self._freighters) - len(self.laden) - 1)]:
            load = fitted(owed, owed, self.desk.hull(ship).cargo)
            if self._loads(ship, load, port):
                yield ship
                owed = {good: left for good in owed if (left := owed[good] - load.get(good, 0)) > 0}
            if not bulk(owed):
                return

    def _loads(self, ship: Ship, load: Amounts, port: Planet) -> bool:
        helm, wanted = Helm(self.desk, ship), goods_of(load)
        if not helm.sail(port):
            return False
        helm.set_code(FETCHING)
        if is_at(ship, port) and port.goods.clans >= wanted.clans + CLANS_LEFT_AT_PORT:
            stow(self.desk, ship, port, load, RESERVE)
        if ship.goods.covers(wanted):
            helm.set_code(self.code)
            self._carry(ship)
        else:
            self.desk.pledge(port, goods_of(excess(wanted, ship.goods)))
        return True

    def _carry(self, ship: Ship) -> None:
        helm = Helm(self.desk, ship)
        if not helm.sail(self.to, distance(ship, self.to)):
            helm.find_fuel()

    def _candidates(self, owed: Amounts, port: Planet) -> list[Ship]:
        def delay(ship: Ship) -> float:
            trips = max(1.0, bulk(owed) / self.desk.hull(ship).cargo)
            return Helm(self.desk, ship).turns(distance(ship, port)) + trips - is_at(ship, port)

        free = [ship for ship in self._freighters if ship.code not in CONVOY_CODES]
        return self._flying(FETCHING) + sorted(free, key=delay)

    def _port(self, owed: Amounts) -> Planet | None:
        def remoteness(port: Planet) -> float:
            stock = sum((each.goods for each in self._flying(FETCHING) if is_at(each, port)), port.goods)
            lacking = sum(stock[good] < owed[good] for good in owed if good is not Good.MONEY)
            return distance(port, self.to) + DETOUR * lacking

        ports = [
            port
            for port in self.desk.bases
            if port.goods.clans > CLANS_LEFT_AT_PORT + owed.get(Good.CLANS, 0)
        ]
        return min(ports, key=remoteness, default=None)

    def _flying(self, code: str) -> list[Ship]:
        return [ship for ship in self._freighters if ship.code == code]


def disband(desk: Desk, kept: list[Ship]) -> None:
    """All but these go back to their usual work."""
    for ship in desk.ships:
        if ship.code in CONVOY_CODES and ship not in kept:
            helm = Helm(desk, ship)
            helm.set_code(UNSET)
            helm.halt()
