"""What comes of the Lurkers' battles with planets."""

from typing import NamedTuple

from lurkers.rules.addon.horde import Horde
from lurkers.rules.addon.ships import build_ship
from lurkers.rules.addon.voice import say
from lurkers.rules.host.ownership import hand_over_planet
from lurkers.rules.model.fight import Fate
from lurkers.rules.model.menace import LURKER, Blow
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.space import squared_distance
from lurkers.rules.model.voice import Cue


class Assault(NamedTuple):
    planet: Planet
    owner: str  # as it began
    is_kill: bool


def assaults(horde: Horde) -> list[Assault]:
    """Of this turn: one for each planet, as its last battle with them left it."""
    found = {}
    for battle in horde.galaxy.battles:
        if battle.left.owner == LURKER and (right := battle.right).hull is None:
            found[right.id] = Assault(
                horde.planets[right.id], right.owner, Fate.RIGHT_DESTROYED in battle.result
            )
    return list(found.values())


def kills(horde: Horde) -> list[Planet]:
    return [each.planet for each in assaults(horde) if each.is_kill]


def lay_waste(horde: Horde) -> None:
    """They leave no clans."""
    for planet in horde.colonies(LURKER):
        hand_over_planet(planet, None)
    for planet, owner, is_kill in assaults(horde):
        horde.strike(owner, planet, Blow.KILL if is_kill else Blow.ATTACK)
        if is_kill:
            horde.galaxy.tally("planets killed")
            say(horde, owner, Cue.KILL, planet)


def breed(horde: Horde) -> None:
    """A new ship joins the fleet that is nearest to the kill that earned it."""
    menace = horde.menace
    for planet in kills(horde):
        menace.kills += 1
        if menace.kills >= horde.settings.kills_per_ship and menace.fleets:
            menace.kills = 0
            build_ship(horde, min(menace.fleets, key=lambda fleet: squared_distance(fleet.at, planet)))
