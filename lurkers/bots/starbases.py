"""Founding and fortifying bases."""

from lurkers.bots.bearings import distance, nearest
from lurkers.bots.desk import Desk
from lurkers.bots.intelligence import ALARM_RANGE, Intelligence
from lurkers.bots.stewardship import means_of, raise_money
from lurkers.bots.strength import planet_strength
from lurkers.bots.worlds import income_of, is_infested
from lurkers.rules.formulas.starbases import BASE_PRICE
from lurkers.rules.model.goods import METALS
from lurkers.rules.model.orders import Buy, Item, SetDuty
from lurkers.rules.model.planet import Duty, Planet
from lurkers.rules.model.ship import MOST_SHIPS

PLANETS_A_BASE = 6
LEAST_FOR_A_SECOND_BASE = 3  # planets
RICH = 5000
STEP = {Item.DEFENCE: 40, Item.FIGHTERS: 5}
STEP_PRICE = 900


def found_bases(desk: Desk) -> None:
    """The best site is pledged the price, which freighters then bring. A rich one need not wait its turn."""
    sites = [planet for planet in desk.planets if _is_site(desk, planet)]
    count = sum(1 for planet in desk.planets if planet.base or planet.is_building_base)
    is_due = len(desk.planets) >= max(LEAST_FOR_A_SECOND_BASE, (count - 1) * PLANETS_A_BASE + 2)
    if rich := [site for site in sites if site.goods.money > RICH and site.goods.covers(BASE_PRICE)]:
        _found(desk, rich[0])
    elif sites and (is_due or not count):
        _found(desk, max(sites, key=lambda planet: _promise(desk, planet)))


def run_bases(desk: Desk, intelligence: Intelligence) -> None:
    is_crowded = sum(each.freighters + each.warships for each in desk.view.scores[-1].values()) >= MOST_SHIPS
    for planet in desk.bases:
        assert planet.base
        if planet.base.damage and planet.base.duty is not Duty.REPAIR:
            desk.give(SetDuty(planet.id, Duty.REPAIR))
        peril = max(intelligence.danger(planet), intelligence.danger(planet, ALARM_RANGE) // 2)
        _fortify(desk, planet, peril)
        if is_crowded or planet.goods.money > RICH:
            _fortify(desk, planet, planet_strength(desk.content, planet) + 1)


def _is_site(desk: Desk, planet: Planet) -> bool:
    """The Lurker planet is none, since its stock is taken."""
    terms = desk.view.tidings and desk.view.tidings.terms
    is_theirs = terms and terms.planet == planet.id
    return not (planet.base or planet.is_building_base or is_infested(planet) or is_theirs)


def _found(desk: Desk, site: Planet) -> None:
    if means_of(desk, site).covers(BASE_PRICE):
        raise_money(desk, site, BASE_PRICE.money)
        desk.give(Buy(site.id, Item.BASE, 1))
    else:
        desk.pledge(site, BASE_PRICE)


def _promise(desk: Desk, planet: Planet) -> float:
    """What has been gathered there counts for much, so that the choice stands from turn to turn."""
    gathered = sum(min(planet.goods[metal], BASE_PRICE[metal]) for metal in METALS)
    ore = sum(min(planet.ground[metal], 15 * planet.density[metal]) for metal in METALS)
    port = nearest(desk.bases, planet)
    remoteness = max(0, distance(planet, port) - 170) if port else 0
    money = min(planet.goods.money, BASE_PRICE.money)
    return 2 * gathered + money / 2 + ore / 8 + 2 * income_of(planet) - remoteness


def _fortify(desk: Desk, planet: Planet, strength: int) -> None:
    """A step at a time, until the planet is this strong or out of money."""
    while planet_strength(desk.content, planet) < strength:
        raise_money(desk, planet, STEP_PRICE)
        bought = [desk.buy_up_to(planet, item, count) for item, count in STEP.items()]
        if not any(bought):
            return
