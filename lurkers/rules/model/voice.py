"""The entries of seeds/lurkers/voice.toml: what the Lurkers say, and when."""

import re
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from portal.kit.content import Entry

BLANK = re.compile(r"\{([^{}]*)\}")


class Speech(Entry, frozen=True):
    """Its id is its cue. One of the lines is picked at random."""

    lines: Annotated[tuple[Annotated[str, Meta(min_length=1, max_length=600)], ...], Meta(min_length=1)]


class Cue(StrEnum):
    CONFIGURATION = "configuration"
    WAR = "war"
    PROWL = "prowl"
    CONTACT = "contact"
    KILL = "kill"
    TOAST = "toast"
    STATION = "station"
    STATION_GONE = "station-gone"
    LAST_WORDS = "last-words"

    OFFER = "offer"
    SPURNED = "spurned"
    ACCEPTED = "accepted"
    BETRAYAL = "betrayal"
    DEPARTURE = "departure"

    GUARD = "guard"
    SPY = "spy"
    LISTENING = "listening"
    ATTACK = "attack"
    ATTACK_DONE = "attack-done"
    NO_FLEET = "no-fleet"
    NONSENSE = "nonsense"

    REMINDER = "reminder"
    DELIVERED = "delivered"
    EXTRA = "extra"
    LATE = "late"
    MISSION = "mission"
    MISSION_DONE = "mission-done"
    MISSION_FAILED = "mission-failed"
    GROWN = "grown"
    STAGNANT = "stagnant"
    SMALL = "small"
    LOSS = "loss"

    # One of these ends most of what they say to an ally
    SATED = "sated"
    WATCHFUL = "watchful"
    COLD = "cold"
    SEETHING = "seething"


_ABOUT_A_PLANET = (Cue.CONTACT, Cue.KILL, Cue.GUARD, Cue.SPY, Cue.LISTENING, Cue.ATTACK, Cue.ATTACK_DONE)
_ABOUT_A_DELIVERY = (Cue.OFFER, Cue.ACCEPTED, Cue.REMINDER, Cue.DELIVERED, Cue.EXTRA, Cue.LATE)

# What a line may hold in braces
BLANKS: dict[Cue, tuple[str, ...]] = {
    **dict.fromkeys((*_ABOUT_A_PLANET, Cue.MISSION_DONE, Cue.MISSION_FAILED), ("planet",)),
    **dict.fromkeys(_ABOUT_A_DELIVERY, ("planet", "goods", "due")),
    **dict.fromkeys((Cue.GROWN, Cue.STAGNANT), ("planets", "due")),
    Cue.TOAST: ("race",),
    Cue.NONSENSE: ("code",),
    Cue.MISSION: ("planet", "due"),
    Cue.SMALL: ("planets",),
    Cue.LOSS: ("ships",),
}
