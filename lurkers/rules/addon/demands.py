"""What the Lurkers ask of their ally: deliveries, missions, size and growth."""

from lurkers.rules.addon.courtship import growth_goal
from lurkers.rules.addon.horde import Horde
from lurkers.rules.addon.mood import react
from lurkers.rules.addon.ships import build_ship
from lurkers.rules.formulas.wording import in_words
from lurkers.rules.model.fight import Fate
from lurkers.rules.model.goods import Goods
from lurkers.rules.model.grid import Grid
from lurkers.rules.model.menace import Errand, Fleet, Terms
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.settings import CLANS_LEFT
from lurkers.rules.model.space import point_of
from lurkers.rules.model.voice import Cue
from portal.kit.text import counted

NOTICE = 2  # turns before a delivery, when they remind their ally


def collect(horde: Horde, terms: Terms) -> None:
    """Before its date, a delivery makes an extra ship and leaves the date as it was."""
    home, is_date = horde.planets[terms.planet], horde.turn >= terms.due
    if not home.goods.covers(terms.delivery) or not (is_date or terms.extras_left):
        return
    home.goods = Goods(clans=CLANS_LEFT, money=home.goods.money)
    _build_at(horde, home)
    if is_date:
        terms.deliveries += 1
        _set_next_date(horde, terms)
    else:
        terms.extras_left -= 1
    horde.galaxy.tally("deliveries made")
    _speak_of_delivery(horde, terms, horde.settings.ship_reward, Cue.DELIVERED if is_date else Cue.EXTRA)


def close_books(horde: Horde, terms: Terms) -> None:
    """On the date, what the turn has brought to the planet counts too."""
    if horde.turn >= terms.due:
        collect(horde, terms)
    if horde.turn >= terms.due:
        _set_next_date(horde, terms)
        horde.galaxy.tally("deliveries missed")
        _speak_of_delivery(horde, terms, -horde.settings.late_cost, Cue.LATE)
    elif terms.due - (horde.turn + 1) == NOTICE < horde.settings.delivery_turns - 1:
        _speak_of_delivery(horde, terms, 0, Cue.REMINDER)


def _build_at(horde: Horde, home: Planet) -> None:
    fleets, place = horde.menace.fleets, point_of(home)
    if not (present := [fleet for fleet in fleets if fleet.at == place]):
        fleets += (present := [Fleet(at=place, ships={})])
    build_ship(horde, max(present, key=lambda fleet: len(fleet.ships)))
    horde.menace.fleets = [fleet for fleet in fleets if fleet.ships]


def _set_next_date(horde: Horde, terms: Terms) -> None:
    terms.due, terms.extras_left = horde.turn + horde.settings.delivery_turns, horde.settings.extra_ships


def _speak_of_delivery(horde: Horde, terms: Terms, points: int, cue: Cue) -> None:
    react(
        horde, terms, points, cue, horde.planets[terms.planet], goods=in_words(terms.delivery), due=terms.due
    )


def review_mission(horde: Horde, terms: Terms) -> None:
    if not (errand := terms.errand):
        _set_mission(horde, terms)
        return
    planet, settings = horde.planets[errand.planet], horde.settings
    if (is_done := _was_taken(horde, planet, terms.ally)) or horde.turn >= errand.due:
        terms.errand = None
        horde.galaxy.tally("missions done" if is_done else "missions failed")
        points = settings.mission_reward if is_done else -settings.mission_cost
        react(horde, terms, points, Cue.MISSION_DONE if is_done else Cue.MISSION_FAILED, planet)


def _was_taken(horde: Horde, planet: Planet, ally: str) -> bool:
    """Even if it was lost again before the turn was out."""
    sieges = (each for each in horde.galaxy.battles if each.right.hull is None and each.right.id == planet.id)
    return planet.owner == ally or any(
        each.left.owner == ally and each.result == (Fate.RIGHT_DESTROYED,) for each in sieges
    )


def _set_mission(horde: Horde, terms: Terms) -> None:
    """Another empire's planet, if there is one in range."""
    settings = horde.settings
    if not horde.dice.chance(settings.mission_chance):
        return
    realm = Grid(settings.mission_range, horde.colonies(terms.ally))
    if near := [each for each in horde.planets.values() if each.owner != terms.ally and realm.reaches(each)]:
        planet = horde.dice.pick([each for each in near if each.owner] or near)
        terms.errand = Errand(planet.id, horde.turn + settings.mission_turns)
        react(horde, terms, 0, Cue.MISSION, planet, due=terms.errand.due)


def measure_empire(horde: Horde, terms: Terms) -> None:
    settings, held = horde.settings, len(horde.colonies(terms.ally))
    if held < settings.least_planets:
        react(
            horde, terms, -settings.small_cost, Cue.SMALL, planets=counted(settings.least_planets, "planet")
        )
    if horde.turn >= terms.growth_due:
        points, cue = (0, Cue.GROWN) if held >= terms.growth_goal else (-settings.stagnant_cost, Cue.STAGNANT)
        terms.growth_goal, terms.growth_due = (
            growth_goal(horde, terms.ally),
            horde.turn + settings.growth_turns,
        )
        react(horde, terms, points, cue, planets=counted(terms.growth_goal, "planet"), due=terms.growth_due)
