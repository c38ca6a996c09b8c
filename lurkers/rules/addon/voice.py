"""The Lurkers' messages. None names a planet or an empire that they have yet to strike."""

from lurkers.rules.addon.horde import Horde
from lurkers.rules.model.knowledge import Topic
from lurkers.rules.model.menace import Message
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.voice import BLANK, Cue

MESSAGES_KEPT = 30
_URGENT = (Cue.WAR, Cue.OFFER, Cue.BETRAYAL, Cue.REMINDER, Cue.LATE, Cue.MISSION, Cue.STATION_GONE)


def line(horde: Horde, cue: Cue, **blanks: object) -> str:
    chosen = horde.dice.pick(horde.galaxy.content.voice[cue].lines)
    return BLANK.sub(lambda blank: str(blanks[blank[1]]), chosen)


def say(
    horde: Horde, race: str, cue: Cue, planet: Planet | None = None, /, *, then: str = "", **blanks: object
) -> None:
    words = f"{line(horde, cue, planet=planet and named(planet), **blanks)} {then}".strip()
    heard = horde.menace.messages.get(race, [])
    horde.menace.messages[race] = [*heard, Message(horde.turn + 1, words)][-MESSAGES_KEPT:]
    horde.galaxy.report(race, Topic.LURKERS, f"“{words}”", planet, is_urgent=cue in _URGENT)


def proclaim(horde: Horde, cue: Cue, **blanks: str) -> None:
    for empire in horde.galaxy.powers:
        say(horde, empire.race, cue, None, **blanks)


def named(planet: Planet) -> str:
    return f"{planet.name} ({planet.id:03})"
