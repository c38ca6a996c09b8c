"""Laying keels. A few bases get the empire's money, since tech is dear and big ships are the best buy."""

from lurkers.bots.amounts import excess, goods_of
from lurkers.bots.designs import Quote, best_foundry, best_freighter, best_warship
from lurkers.bots.desk import Desk
from lurkers.bots.foundries import craft_wanted
from lurkers.bots.intelligence import ALARM_RANGE, Intelligence
from lurkers.bots.stewardship import means_of, raise_money
from lurkers.bots.strength import planet_strength
from lurkers.bots.worlds import income_of
from lurkers.rules.model.entries import Role
from lurkers.rules.model.goods import Goods
from lurkers.rules.model.orders import LayKeel
from lurkers.rules.model.planet import Base, Planet

PLANETS_A_YARD = 14
PLANETS_A_FREIGHTER = 4
STARS_A_PIONEER = 12  # that may be free, for each freighter beyond those
SEED_MONEY = 700  # left for the next freighter to take to the colonies
TURNS_OF_SAVING = 2
LEAST_SAVINGS = 1000
MOST_SAVINGS = 5000
METAL_SAVINGS = 300
FOUNDRY_SAVINGS = Goods(tri=100, dur=400, mol=300, money=5000)  # beyond those
IDLE_MONEY = 3500  # with which any base builds
BIGGEST_USEFUL_HOLD = 1200
BIG_FREIGHTERS = 3  # for each yard; the rest carry mostly money, and are better light
SMALL_HOLD = 200


def yards_of(desk: Desk) -> list[Planet]:
    def standard(planet: Planet) -> int:
        return sum(level * level for level in planet.base.tech.values()) if planet.base else 0

    return sorted(desk.bases, key=standard, reverse=True)[: 1 + len(desk.planets) // PLANETS_A_YARD]


def lay_keels(desk: Desk, intelligence: Intelligence) -> None:
    yards = yards_of(desk)
    income = sum(map(income_of, desk.planets)) // max(1, len(yards))
    savings = min(MOST_SAVINGS, max(LEAST_SAVINGS, TURNS_OF_SAVING * income))
    for planet in desk.bases:
        if planet.base and not planet.base.keel and (planet in yards or planet.goods.money >= IDLE_MONEY):
            _lay_keel(desk, planet, planet.base, intelligence, savings)


def _lay_keel(desk: Desk, planet: Planet, base: Base, intelligence: Intelligence, savings: int) -> None:
    """It waits for a better ship if its savings would buy one, unless it is in danger."""
    spare = means_of(desk, planet) - desk.pledged(planet)
    cash = spare.money - SEED_MONEY * bool(intelligence.free_stars)
    at_hand = Goods(tri=spare.tri, dur=spare.dur, mol=spare.mol, money=cash)
    if min(cash, spare.tri, spare.dur, spare.mol) <= 0:
        return
    is_pressed = intelligence.danger(planet) > planet_strength(desk.content, planet)
    hoped_for = Goods(tri=METAL_SAVINGS, dur=METAL_SAVINGS, mol=METAL_SAVINGS, money=savings)
    means = at_hand if is_pressed else at_hand + goods_of(excess(hoped_for, at_hand))
    quote = _choose(desk, planet, base, means, _hold_wanted(desk, intelligence, planet))
    if quote and at_hand.covers(quote.price + Goods(money=quote.tech_money)):
        raise_money(desk, planet, quote.money)
        desk.give(LayKeel(planet.id, quote.design))


def _choose(desk: Desk, planet: Planet, base: Base, means: Goods, hold: int) -> Quote | None:
    if hold:
        return best_freighter(desk, base, means, hold)
    if craft := craft_wanted(desk, planet):
        return best_foundry(desk, base, means + FOUNDRY_SAVINGS, craft)
    return best_warship(desk, base, means)


def _hold_wanted(desk: Desk, intelligence: Intelligence, planet: Planet) -> int:
    """Of the next freighter, or 0 if a warship is needed more."""
    designs = [ship.design for ship in desk.ships]
    designs += [each.base.keel for each in desk.bases if each.base and each.base.keel]
    hulls = [desk.content.hulls[design.hull] for design in designs]
    holds = [hull.cargo for hull in hulls if hull.role is Role.FREIGHTER]
    warships = sum(hull.tubes + hull.bays > 0 for hull in hulls)
    pioneers = min(2 + len(desk.planets) // 8, len(intelligence.free_stars) // STARS_A_PIONEER)
    wanted = 2 + len(desk.planets) // PLANETS_A_FREIGHTER + pioneers
    is_pressed = len(holds) > 2 and intelligence.danger(planet, ALARM_RANGE) > 0 and warships < len(holds)
    if is_pressed or len(holds) >= min(wanted, 4 + 2 * warships):
        return 0
    big = sum(hold > SMALL_HOLD for hold in holds)
    return BIGGEST_USEFUL_HOLD if big < BIG_FREIGHTERS * len(yards_of(desk)) else SMALL_HOLD
