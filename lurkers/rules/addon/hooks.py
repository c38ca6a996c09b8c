"""The Lurkers, who reach the game only through the host's two hooks.

At the first they jump and use their abilities. The host then fights their battles like any others.
At the second they count what came of those, and speak.
"""

from lurkers.rules.addon import ally, harass, team
from lurkers.rules.addon.configuration import answer_con, settings_of
from lurkers.rules.addon.conquests import lay_waste
from lurkers.rules.addon.fleets import divide, draw_up
from lurkers.rules.addon.horde import Horde
from lurkers.rules.addon.ships import count_losses, refit
from lurkers.rules.addon.victory import are_destroyed
from lurkers.rules.addon.voice import proclaim
from lurkers.rules.host.galaxy import Galaxy
from lurkers.rules.host.turn import AddOn
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.empire import Empire
from lurkers.rules.model.menace import LURKER, Menace
from lurkers.rules.model.state import MOST_EMPIRES, Mode, State
from lurkers.rules.model.voice import Cue

_BEFORE_MOVES = {Mode.TEAM: team.before_moves, Mode.HARASS: harass.before_moves, Mode.ALLY: ally.before_moves}


def lie_in_wait(content: LurkersContent, state: State) -> None:
    """As a game is set up. The empires of a team game begin as allies."""
    if state.options.mode is Mode.NONE:
        return
    if state.options.mode is Mode.TEAM:
        for empire in state.empires.values():
            others = [race for race in state.empires if race != empire.race]
            empire.trusts, empire.trusted_by = sorted(others), others
    state.empires[LURKER] = Empire(race=LURKER, number=MOST_EMPIRES + 1)
    state.menace = Menace(settings=settings_of(content, state.options))


def first_hook(galaxy: Galaxy) -> None:
    if not galaxy.state.menace:
        return
    horde = Horde(galaxy, galaxy.state.menace)
    horde.forget_old_strikes()
    answer_con(horde)
    for fleet in horde.menace.fleets:
        for ship in horde.ships(fleet):
            refit(horde, ship)
    _BEFORE_MOVES[horde.mode](horde)
    draw_up(horde)


def second_hook(galaxy: Galaxy) -> None:
    if not galaxy.state.menace:
        return
    horde = Horde(galaxy, galaxy.state.menace)
    ships_lost = count_losses(horde)
    lay_waste(horde)
    if horde.mode is Mode.ALLY:
        ally.after_battles(horde, ships_lost)
    else:
        (team if horde.mode is Mode.TEAM else harass).after_battles(horde)
    divide(horde)
    if ships_lost and are_destroyed(galaxy.state, horde.menace):
        proclaim(horde, Cue.LAST_WORDS)
    galaxy.state.empires[LURKER].reports = []


LURKERS = AddOn(first_hook, second_hook)
