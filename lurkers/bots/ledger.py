"""What each colony lacks and can spare, allowing for the ships that are on their way."""

from collections import Counter

from lurkers.bots.amounts import Amounts, excess
from lurkers.bots.desk import Desk
from lurkers.bots.foundries import FEED
from lurkers.bots.stewardship import SUPPLIES_KEPT
from lurkers.bots.worlds import FULL_COLONY, clans_wanted
from lurkers.bots.yards import yards_of
from lurkers.rules.model.entries import Role
from lurkers.rules.model.goods import Good, Goods
from lurkers.rules.model.planet import Planet

YARD_STOCK = Goods(fuel=900, tri=700, dur=700, mol=800, clans=1000, money=8000)  # that a yard would like
YARD_RESERVE = Goods(fuel=250, tri=300, dur=300, mol=300, clans=1000)  # that it keeps even from colonies
FORT_STOCK = Goods(fuel=500, tri=100, dur=150, mol=100, clans=400, money=600)  # of any other base
FUEL_KEPT = 40
SEED_SUPPLIES = 30
MONEY_A_FACTORY = 3


class Ledger:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._yards = {planet.id for planet in yards_of(desk)}
        self._foundries = {desk.orbit(ship) for ship in desk.ships if desk.hull(ship).role is Role.FOUNDRY}
        self._needs = {planet.id: self._need(planet) for planet in desk.planets}
        self.wants = {planet.id: excess(self._needs[planet.id], planet.goods) for planet in desk.planets}
        self.spares = {planet.id: self.spare(planet, planet.goods) for planet in desk.planets}
        self.demand: Counter[Good] = Counter()
        for wants in self.wants.values():
            self.demand.update(wants)

    def spare(self, planet: Planet, stock: Goods, for_colony: bool = False) -> Amounts:
        """A yard gives up more to a colony than to another base."""
        if for_colony and planet.id in self._yards:
            return excess(stock, YARD_RESERVE + self.desk.pledged(planet))
        spare = excess(stock, self._needs[planet.id])
        is_selling = planet.id not in self._yards and not self._foundries
        if is_selling and (sold := spare.get(Good.SUPPLIES, 0) - SUPPLIES_KEPT) > 0:
            spare[Good.SUPPLIES] -= sold
            spare[Good.MONEY] = spare.get(Good.MONEY, 0) + sold
        return spare

    def recount(self, planet: Planet) -> None:
        self.wants[planet.id] = excess(self._needs[planet.id], planet.goods)
        self.spares[planet.id] = self.spare(planet, planet.goods)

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
            stock = YARD_STOCK if planet.id in self._yards else FORT_STOCK
            stock += FEED * (planet.id in self._foundries)
            return stock + Goods(clans=max(0, clans - stock.clans)) + pledged
        unbuilt = max(0, min(clans, FULL_COLONY) - planet.factories)
        supplies = max(0, min(unbuilt, SEED_SUPPLIES - planet.factories))
        return (
            Goods(FUEL_KEPT, supplies=supplies, clans=clans or 1, money=unbuilt * MONEY_A_FACTORY) + pledged
        )
