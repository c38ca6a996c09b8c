"""The Lurkers' happiness with their ally, of which only their tone tells."""

from lurkers.rules.addon.horde import Horde
from lurkers.rules.addon.voice import line, say
from lurkers.rules.model.menace import Terms
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.voice import Cue

# As percentages of the setting `patience`
FIRST_HAPPINESS = (80, 120)  # at random, or an ally who knew the settings could keep count
MOST_HAPPINESS = 200
_TONES = ((125, Cue.SATED), (70, Cue.WATCHFUL), (35, Cue.COLD))


def first_happiness(horde: Horde) -> int:
    return horde.settings.patience * horde.dice.between(*FIRST_HAPPINESS) // 100


def react(
    horde: Horde, terms: Terms, points: int, cue: Cue, planet: Planet | None = None, **blanks: object
) -> None:
    """Their happiness changes by so much, and they speak in the mood that this leaves them in."""
    shift(horde, points)
    say(horde, terms.ally, cue, planet, then=sign_off(horde), **blanks)


def shift(horde: Horde, points: int) -> None:
    most = horde.settings.patience * MOST_HAPPINESS // 100
    horde.menace.happiness = min(most, horde.menace.happiness + points)


def sign_off(horde: Horde) -> str:
    percent = 100 * horde.menace.happiness // horde.settings.patience
    return line(horde, next((cue for least, cue in _TONES if percent >= least), Cue.SEETHING))
