"""What each colony lacks and can spare, allowing for the ships that are on their way."""

from collections import Counter

from lurkers.bots.amounts import Amounts, excess
from lurkers.bots.desk import Desk
from lurkers.bots.stewardship import SUPPLIES_KEPT
from lurkers.bots.worlds import FULL_COLONY, clans_wanted
from lurkers.rules.model.goods import Good, Goods
from lurkers.rules.model.planet import Planet

YARD_STOCK = Goods(fuel=600, tri=700, dur=700, mol=700, money=4000)  # that a base would like
YARD_RESERVE = Goods(fuel=250, tri=200, dur=200, mol=200, clans=1000)  # that it keeps even from colonies
FUEL_KEPT = 40
SEED_SUPPLIES = 30
MONEY_A_FACTORY = 3


class Ledger:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._needs = {planet.id: self._need(planet) for planet in desk.planets}
        self.wants = {planet.id: excess(self._needs[planet.id], planet.goods) for planet in desk.planets}
        self.spares = {planet.id: self.spare(planet, planet.goods) for planet in desk.planets}
        self.demand: Counter[Good] = Counter()
        for wants in self.wants.values():
            self.demand.update(wants)

    def spare(self, planet: Planet, stock: Goods, for_colony: bool = False) -> Amounts:
        """A base gives up more to a colony than to another base."""
        if planet.base and for_colony:
            return excess(stock, YARD_RESERVE + self.desk.pledged(planet))
        spare = excess(stock, self._needs[planet.id])
        if not planet.base and (sold := spare.get(Good.SUPPLIES, 0) - SUPPLIES_KEPT) > 0:
            spare[Good.SUPPLIES] -= sold
            spare[Good.MONEY] = spare.get(Good.MONEY, 0) + sold
        return spare

    def lacks(self, planet: Planet) -> Amounts:
        return excess(self._needs[planet.id], planet.goods)

    def expect(self, planet_id: int, cargo: Goods, hold: int) -> None:
        """A ship is bringing this, and will take away what it has room for."""
        wants, spares = self.wants[planet_id], self.spares[planet_id]
        self.wants[planet_id] = {good: left for good in wants if (left := wants[good] - cargo[good]) > 0}
        self.spares[planet_id] = {
            good: left for good in spares if good is not Good.MONEY and (left := spares[good] - hold) > 0
        }

    def _need(self, planet: Planet) -> Goods:
        clans = clans_wanted(self.desk.race, planet)
        pledged = self.desk.pledged(planet)
        if planet.base:
            return YARD_STOCK + Goods(clans=max(clans, YARD_RESERVE.clans)) + pledged
        unbuilt = max(0, min(clans, FULL_COLONY) - planet.factories)
        supplies = max(0, min(unbuilt, SEED_SUPPLIES - planet.factories))
        return (
            Goods(FUEL_KEPT, supplies=supplies, clans=clans or 1, money=unbuilt * MONEY_A_FACTORY) + pledged
        )
