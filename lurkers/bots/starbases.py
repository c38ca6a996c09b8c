"""Founding and fortifying bases, and laying their keels."""

from lurkers.bots.bearings import distance, nearest
from lurkers.bots.designs import Quote, best_freighter, best_warship
from lurkers.bots.desk import Desk
from lurkers.bots.intelligence import ALARM_RANGE, Intelligence
from lurkers.bots.stewardship import raise_money, spare_supplies
from lurkers.bots.strength import planet_strength
from lurkers.bots.worlds import is_infested, native_income
from lurkers.rules.formulas.starbases import BASE_PRICE
from lurkers.rules.model.entries import Role
from lurkers.rules.model.goods import METALS, Goods
from lurkers.rules.model.orders import Buy, Item, LayKeel
from lurkers.rules.model.planet import Base, Planet
from lurkers.rules.model.ship import MOST_SHIPS
from lurkers.rules.model.space import is_within

PLANETS_A_BASE = 6
LEAST_FOR_A_SECOND_BASE = 3  # planets
SEED_MONEY = 300  # left for the next freighter to take to the colonies
TURNS_OF_SAVING = 5
LEAST_SAVINGS = 900
BIGGEST_USEFUL_HOLD = 1200
RICH = 3000


def found_bases(desk: Desk) -> None:
    """The best site is pledged the price, which freighters then bring."""
    count = sum(1 for planet in desk.planets if planet.base or planet.is_building_base)
    terms = desk.view.tidings and desk.view.tidings.terms
    sites = [each for each in desk.planets if not (each.base or each.is_building_base or is_infested(each))]
    sites = [each for each in sites if not (terms and terms.planet == each.id)]
    is_due = len(desk.planets) >= max(LEAST_FOR_A_SECOND_BASE, (count - 1) * PLANETS_A_BASE + 2)
    if sites and (is_due or not count):
        site = max(sites, key=lambda planet: _promise(desk, planet))
        if _means(desk, site).covers(BASE_PRICE):
            raise_money(desk, site, BASE_PRICE.money)
            desk.give(Buy(site.id, Item.BASE, 1))
        else:
            desk.pledge(site, BASE_PRICE)


def run_bases(desk: Desk, intelligence: Intelligence) -> None:
    is_crowded = sum(each.freighters + each.warships for each in desk.view.scores[-1].values()) >= MOST_SHIPS
    for planet in desk.bases:
        assert planet.base
        peril = sum(each.strength for each in intelligence.threats if is_within(ALARM_RANGE, each, planet))
        if peril > planet_strength(desk.content, planet):
            _fortify(desk, planet, planet.base, 200, 60)
        if not planet.base.keel:
            _lay_keel(desk, planet, planet.base, intelligence, is_pressed=peril > 0)
        if is_crowded or planet.goods.money > RICH:
            _fortify(desk, planet, planet.base, planet.base.defence + 20, planet.base.fighters + 5)


def _promise(desk: Desk, planet: Planet) -> float:
    """What has been gathered there counts for much, so that the choice stands from turn to turn."""
    gathered = sum(min(planet.goods[metal], BASE_PRICE[metal]) for metal in METALS)
    ore = sum(min(planet.ground[metal], 15 * planet.density[metal]) for metal in METALS)
    income = planet.factories + min(planet.goods.clans, native_income(planet.natives))
    port = nearest(desk.bases, planet)
    remoteness = max(0, distance(planet, port) - 170) if port else 0
    return 2 * gathered + min(planet.goods.money, BASE_PRICE.money) / 2 + ore / 8 + 2 * income - remoteness


def _means(desk: Desk, planet: Planet) -> Goods:
    return planet.goods + Goods(money=spare_supplies(desk, planet))


def _fortify(desk: Desk, planet: Planet, base: Base, defence: int, fighters: int) -> None:
    raise_money(desk, planet, RICH)
    desk.buy_up_to(planet, Item.DEFENCE, defence - base.defence)
    desk.buy_up_to(planet, Item.FIGHTERS, fighters - base.fighters)


def _lay_keel(desk: Desk, planet: Planet, base: Base, intelligence: Intelligence, is_pressed: bool) -> None:
    """It will save for a few turns for a better ship, unless an enemy is near."""
    means = _means(desk, planet) - desk.pledged(planet)
    cash = means.money - (0 if is_pressed or not intelligence.free_stars else SEED_MONEY)
    means.money = cash if is_pressed else max(cash, _savings(desk))
    means.fuel = means.supplies = means.clans = 0
    quote = _choose(desk, base, means, intelligence, is_pressed)
    if quote and quote.money <= cash:
        raise_money(desk, planet, quote.money)
        desk.give(LayKeel(planet.id, quote.design))


def _choose(
    desk: Desk, base: Base, means: Goods, intelligence: Intelligence, is_pressed: bool
) -> Quote | None:
    designs = [ship.design for ship in desk.ships]
    designs += [each.base.keel for each in desk.bases if each.base and each.base.keel]
    hulls = [desk.content.hulls[design.hull] for design in designs]
    freighters = sum(hull.role is Role.FREIGHTER for hull in hulls)
    warships = sum(hull.tubes + hull.bays > 0 for hull in hulls)
    wanted = 2 + len(desk.planets) // 4 + min(3, len(intelligence.free_stars) // 10)
    if freighters < min(wanted, 4 + 2 * warships) and not (is_pressed and freighters):
        return best_freighter(desk, base, means, BIGGEST_USEFUL_HOLD)
    return best_warship(desk, base, means)


def _savings(desk: Desk) -> int:
    income = sum(
        planet.factories + min(planet.goods.clans, native_income(planet.natives)) + planet.goods.clans // 150
        for planet in desk.planets
    )
    return max(LEAST_SAVINGS, TURNS_OF_SAVING * income // (1 + len(desk.bases)))
