"""Letting the computer rule in a hand-made galaxy."""

from lurkers.bots.regent import rule_empire
from lurkers.rules.addon.hooks import lie_in_wait
from lurkers.rules.formulas.sight import surveyed
from lurkers.rules.host.turn import take_stock
from lurkers.tests.cast import CONTENT, ENGINE, base, colony, galaxy_of, give, ship, state_of, view_of
from portal.kit.dice import Dice


def home(number=1, **fields):
    """With a base, people and fuel, but no metal with which to build."""
    usual = {"clans": 20_000, "fuel": 2000, "supplies": 500, "money": 2000, "base": base(10, 10, 10, 10)}
    return colony(number, **usual | fields)


def warship(number=1, **fields):
    usual = {"hull": "cruiser", "beam_type": 5, "torp_type": 9, "ammo": 36, "fuel": 400}
    return ship(number, **usual | fields)


def scene(*things, known=(), **keywords):
    """As a turn begins. Every empire has surveyed the planets with these ids."""
    lie_in_wait(CONTENT, state := state_of(*things, **keywords))
    take_stock(galaxy_of(state))
    for empire in state.empires.values():
        empire.planets_seen |= {number: surveyed(state.planets[number], state.turn) for number in known}
    return state


def orders_of(state, seat="red"):
    return rule_empire(CONTENT, view_of(state, seat), Dice.seeded(0))


def rule(state, seat="red"):
    """Gives its orders, none of which may be refused."""
    give(state, *orders_of(state, seat), seat=seat)
    return state


def reign(state, turns, seats=("red",)):
    dice = Dice.seeded(0)
    for _ in range(turns):
        for seat in seats:
            rule(state, seat)
        ENGINE.resolve(state, dice)
    return state


def goal_of(state, number=1):
    """The id of the planet for which that ship is bound."""
    goals = [(each.x, each.y) for each in state.ships[number].waypoints[-1:]]
    return next((each.id for each in state.planets.values() if (each.x, each.y) in goals), None)
