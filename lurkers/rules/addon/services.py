"""What the Lurkers do for their ally: guard its planets, and attack those that it names."""

from lurkers.rules.addon.horde import Horde
from lurkers.rules.addon.mood import react
from lurkers.rules.addon.voice import say
from lurkers.rules.battle.aggression import UNSET
from lurkers.rules.model.menace import Code, Fleet, Terms
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.space import squared_distance
from lurkers.rules.model.voice import Cue


def post_guards(horde: Horde, terms: Terms) -> None:
    """One fleet to a planet. The Lurker planet comes first, and takes a fleet from other work if it must."""
    fleets, home = horde.menace.fleets, horde.planets[terms.planet]
    asking = [each for each in horde.colonies(terms.ally) if each.code == Code.DEFEND and each is not home]
    wanted = {planet.id: planet for planet in (home, *asking)}
    for fleet in fleets:
        fleet.post = fleet.post if fleet.post in wanted else None
    for planet in wanted.values():
        free = _idle(horde) or (fleets if planet is home else [])
        if free and all(fleet.post != planet.id for fleet in fleets):
            guard = min(free, key=lambda fleet: squared_distance(fleet.at, planet))
            guard.post, guard.target, guard.rest = planet.id, None, 0
            if planet is not home:
                say(horde, terms.ally, Cue.GUARD, planet)


def hear_request(horde: Horde, terms: Terms) -> None:
    """REQ holds for one turn."""
    home, was_listening = horde.planets[terms.planet], terms.is_listening
    terms.is_listening = home.code == Code.REQUEST
    if terms.is_listening:
        home.code = UNSET
        say(horde, terms.ally, Cue.LISTENING, home)
    elif was_listening and (planet := planet_named(horde, terms, needs_enemy=True)):
        _dispatch(horde, terms, planet)


def planet_named(horde: Horde, terms: Terms, *, needs_enemy: bool) -> Planet | None:
    """By the Lurker planet's code. A number there is spent, or it would be asked for again every turn."""
    home = horde.planets[terms.planet]
    if (code := home.code) == UNSET or not code.isdecimal():
        return None
    home.code, planet = UNSET, horde.planets.get(int(code))
    if planet and planet.owner != terms.ally and (planet.owner or not needs_enemy):
        return planet
    react(horde, terms, 0, Cue.NONSENSE, code=code)
    return None


def _dispatch(horde: Horde, terms: Terms, planet: Planet) -> None:
    if not (free := _idle(horde)):
        react(horde, terms, 0, Cue.NO_FLEET)
        return
    max(free, key=lambda fleet: len(fleet.ships)).target = planet.id
    horde.galaxy.tally("attacks asked for")
    react(horde, terms, 0, Cue.ATTACK, planet)


def _idle(horde: Horde) -> list[Fleet]:
    return [fleet for fleet in horde.menace.fleets if not (fleet.post or fleet.target)]
