"""Ally: the Lurkers serve one empire for as long as it pleases them."""

from lurkers.rules.addon import courtship, demands, services
from lurkers.rules.addon.abilities import comfort, fire_mass_drivers, spread_fear
from lurkers.rules.addon.catapult import fire_catapults
from lurkers.rules.addon.conquests import kills
from lurkers.rules.addon.fleets import advance, divide, rearms
from lurkers.rules.addon.horde import Horde
from lurkers.rules.addon.jumps import jump_toward
from lurkers.rules.addon.mood import react
from lurkers.rules.addon.spying import spy
from lurkers.rules.addon.targets import choose_target, drop_lost_target
from lurkers.rules.model.menace import Fleet, Terms, Wrath
from lurkers.rules.model.voice import Cue
from portal.kit.text import counted


def before_moves(horde: Horde) -> None:
    menace = horde.menace
    if menace.offer:
        courtship.hear_answer(horde, menace.offer)
    for fleet in menace.fleets:
        drop_lost_target(horde, fleet)
    if menace.terms:
        _serve(horde, menace.terms)
    elif menace.wrath:
        _punish(horde, menace.wrath)
    if not menace.offer:
        spread_fear(horde)
        fire_catapults(horde)


def after_battles(horde: Horde, ships_lost: int) -> None:
    menace = horde.menace
    if offer := menace.offer:
        if horde.turn >= offer.due or horde.planets[offer.planet].owner != offer.to:
            courtship.depart(horde, offer.to, Cue.SPURNED)
    elif menace.terms:
        _judge(horde, menace.terms, ships_lost)
    elif wrath := menace.wrath:
        if horde.turn >= wrath.until or not (menace.fleets and horde.colonies(wrath.victim)):
            courtship.depart(horde, wrath.victim, Cue.DEPARTURE)
    elif horde.is_due:
        menace.have_come = True
        courtship.make_offer(horde)


def _serve(horde: Horde, terms: Terms) -> None:
    if terms.since < horde.turn:  # which leaves a new ally a turn to clear the planet of what it would keep
        demands.collect(horde, terms)
    divide(horde)
    services.post_guards(horde, terms)
    services.hear_request(horde, terms)
    for fleet in horde.menace.fleets:
        if fleet.target:
            _attack(horde, fleet)
        else:
            jump_toward(horde, fleet, horde.planets[fleet.post or terms.planet])
    comfort(horde, terms.ally)


def _punish(horde: Horde, wrath: Wrath) -> None:
    for fleet in horde.menace.fleets:
        fleet.target = fleet.target or choose_target(horde, fleet, horde.colonies(wrath.victim))
        _attack(horde, fleet)


def _attack(horde: Horde, fleet: Fleet) -> None:
    if not rearms(horde, fleet):
        advance(horde, fleet)
        fire_mass_drivers(horde, fleet)


def _judge(horde: Horde, terms: Terms, ships_lost: int) -> None:
    """An ally that has lost the Lurker planet is not forgiven."""
    if horde.planets[terms.planet].owner != terms.ally:
        courtship.betray(horde, terms)
        return
    if ships_lost:
        react(
            horde, terms, -ships_lost * horde.settings.loss_cost, Cue.LOSS, ships=counted(ships_lost, "ship")
        )
    for planet in kills(horde):
        react(horde, terms, 0, Cue.ATTACK_DONE, planet)
    for duty in (spy, demands.close_books, demands.review_mission, demands.measure_empire):
        duty(horde, terms)
    if horde.menace.happiness <= 0:
        courtship.betray(horde, terms)
