"""Taxes and structures, which are left to each planet's governor."""

from lurkers.bots.desk import Desk
from lurkers.bots.intelligence import ALARM_RANGE, Intelligence
from lurkers.bots.worlds import mines_wanted
from lurkers.rules.battle.aggression import UNSET
from lurkers.rules.model.goods import Goods
from lurkers.rules.model.menace import Code
from lurkers.rules.model.orders import Buy, Govern, Item, SetPlanetCode
from lurkers.rules.model.planet import Governor, Planet

MOST_FACTORIES = 250
MOST_STRUCTURES_AMONG_NATIVES = 100  # of each kind; more would cost too much of their goodwill
TOKEN_POSTS = 15  # which hide a planet from sensors, and beat a scout
FRONTIER_POSTS = 45
BASE_POSTS = 100
IDLE_WEALTH = 2500  # in money and supplies
SUPPLIES_KEPT = 100
OPEN_FIRE = "ATT"


def govern_planets(desk: Desk, intelligence: Intelligence, codes: dict[int, str]) -> None:
    """The planets without one of these codes open fire, once they have the guns."""
    terms = desk.view.tidings and desk.view.tidings.terms
    for planet in desk.planets:
        is_exposed = intelligence.danger(planet, ALARM_RANGE) > 0
        governor = _governor(planet, is_exposed)
        if terms and terms.planet == planet.id and terms.due <= desk.view.turn:
            desk.give(Govern(planet.id, Governor(sets_tax=True)))  # or it would build with the delivery
        elif _is_worth_changing(planet, governor):
            desk.give(Govern(planet.id, governor))
        if (code := codes.get(planet.id) or _usual_code(planet)) != planet.code:
            desk.give(SetPlanetCode(planet.id, code))


def raise_money(desk: Desk, planet: Planet, money: int) -> None:
    """Sells supplies until the planet has this much, or no more to spare."""
    if (count := min(money - planet.goods.money, spare_supplies(desk, planet))) > 0:
        desk.give(Buy(planet.id, Item.MONEY, count))


def means_of(desk: Desk, planet: Planet) -> Goods:
    return planet.goods + Goods(money=spare_supplies(desk, planet))


def spare_supplies(desk: Desk, planet: Planet) -> int:
    return max(0, planet.goods.supplies - max(SUPPLIES_KEPT, desk.pledged(planet).supplies))


def _usual_code(planet: Planet) -> str:
    """A code that a player has chosen is left alone."""
    if planet.code.isdecimal() or planet.code in tuple(Code):
        return OPEN_FIRE if planet.posts >= TOKEN_POSTS else UNSET
    return planet.code


def _governor(planet: Planet, is_exposed: bool) -> Governor:
    """Factories come first, since they pay for the rest."""
    most = MOST_STRUCTURES_AMONG_NATIVES if planet.natives else MOST_FACTORIES
    is_grown = planet.factories >= min(planet.goods.clans, 100) * 2 // 3 and planet.factories > 0
    if not is_grown:
        return Governor(sets_tax=True, factories=most)
    is_rich = planet.goods.money + planet.goods.supplies > IDLE_WEALTH
    posts = BASE_POSTS if planet.base or is_rich else FRONTIER_POSTS if is_exposed else TOKEN_POSTS
    return Governor(sets_tax=True, mines=min(most, mines_wanted(planet)), factories=most, posts=posts)


def _is_worth_changing(planet: Planet, wanted: Governor) -> bool:
    """Goals are only ever raised, so those of an earlier ruler stand."""
    now = planet.governor
    return (
        not now.sets_tax
        or wanted.factories > now.factories
        or wanted.mines > max(now.mines, planet.mines)
        or wanted.posts > max(now.posts, planet.posts)
    )
