"""Serving the Lurkers as their ally, and making use of them."""

from math import ceil

from lurkers.bots.amounts import excess, goods_of
from lurkers.bots.bearings import closest, distance, is_at
from lurkers.bots.convoys import TRIBUTE, Convoy
from lurkers.bots.desk import Desk
from lurkers.bots.intelligence import ALARM_RANGE, Intelligence
from lurkers.bots.piloting import Helm
from lurkers.bots.strength import lurker_strength, planet_strength
from lurkers.rules.battle.aggression import UNSET
from lurkers.rules.model.goods import Good, Goods
from lurkers.rules.model.menace import JUMP, Code, Terms, Tidings
from lurkers.rules.model.orders import Transfer
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.ship import Ship
from lurkers.rules.model.view import Star

MOST_CLANS_GIVEN_UP = 5000
SPOILAGE = Goods(supplies=5, clans=20)  # brought beyond what is due
SLACK = 4  # turns, for a freighter to come to port and load
SURE_MARGIN = 2.5  # since each ship that they lose angers them
CHOICES = 8


def planet_codes(desk: Desk, intelligence: Intelligence) -> dict[int, str]:
    """What the empire has to say to them, by the planet that must say it."""
    if not (tidings := desk.view.tidings):
        return {}
    if tidings.offer and (planet := desk.view.planets.get(tidings.offer.planet)):
        return {planet.id: Code.ACCEPT} if planet.goods.clans <= MOST_CLANS_GIVEN_UP else {}
    if not (terms := tidings.terms) or terms.planet not in desk.view.planets:
        return {}
    guarded = _in_peril(desk, intelligence, terms)[: max(0, tidings.fleets - 1)]
    codes: dict[int, str] = {planet.id: Code.DEFEND for planet in guarded}
    is_fleet_free = tidings.fleets - 1 > len(guarded)
    if request := _request(
        desk, intelligence, terms, _prey(desk, intelligence, tidings) if is_fleet_free else None
    ):
        codes[terms.planet] = request
    return codes


def pay_tribute(desk: Desk, terms: Terms) -> list[Ship]:
    """Returns the freighters that this takes. A load that is landed early would not count on the day."""
    if not (planet := desk.view.planets.get(terms.planet)):
        return []
    convoy, due, turns_left = (
        Convoy(desk, TRIBUTE, planet),
        terms.delivery + SPOILAGE,
        terms.due - desk.view.turn,
    )
    lead = SLACK + min((ceil(distance(port, planet) / JUMP) for port in desk.bases), default=0)
    if turns_left <= 0 or not terms.extras_left or turns_left > lead:
        for ship in convoy.laden:
            _land(desk, ship, planet)
    desk.pledge(planet, Goods(*(min(planet.goods[good], due[good]) for good in Good)))
    if turns_left > lead and not terms.extras_left:
        return convoy.bring(Goods())
    return convoy.bring(due if terms.extras_left and turns_left > 0 else goods_of(excess(due, planet.goods)))


def _land(desk: Desk, ship: Ship, planet: Planet) -> None:
    if is_at(ship, planet):
        if cargo := {good: -some for good, some in excess(ship.goods, Goods(fuel=ship.goods.fuel)).items()}:
            desk.give(Transfer(ship.id, cargo))
        Helm(desk, ship).set_code(UNSET)


def _in_peril(desk: Desk, intelligence: Intelligence, terms: Terms) -> list[Planet]:
    def is_outmatched(planet: Planet) -> bool:
        return intelligence.danger(planet, ALARM_RANGE) > planet_strength(desk.content, planet)

    planets = [planet for planet in desk.planets if planet.id != terms.planet and is_outmatched(planet)]
    return sorted(
        planets, key=lambda planet: (not planet.base, planet.code != Code.DEFEND, -planet.goods.clans)
    )


def _request(desk: Desk, intelligence: Intelligence, terms: Terms, prey: Star | None) -> str | None:
    """An attack takes two turns to ask for. A mission's planet is spied on, if it has never been seen."""
    if terms.is_listening:
        return f"{prey.id:03}" if prey else None
    if terms.errand and not intelligence.survey(terms.errand.planet):
        is_asked = desk.view.planets[terms.planet].code == (code := f"{terms.errand.planet:03}")
        if not is_asked and terms.errand.planet in intelligence.owners:
            return code
    return Code.REQUEST if prey else None


def _prey(desk: Desk, intelligence: Intelligence, tidings: Tidings) -> Star | None:
    """A hostile planet that one of their fleets can kill without loss, and first of all a mission's."""
    assert tidings.terms
    strength = lurker_strength(desk.content, tidings.settings) * max(1, tidings.settings.split_at // 2)
    stars = closest(CHOICES, intelligence.hostile_stars, desk.view.chart[tidings.terms.planet])
    wanted = [star for star in intelligence.hostile_stars if star.id == intelligence.errand]
    return next(
        (each for each in wanted + stars if intelligence.defence(each) * SURE_MARGIN < strength), None
    )
