from portal.kit.challenge import Challenge
from portal.kit.engine import Rulebook
from spiders.bots.careful import play_carefully
from spiders.bots.haphazard import play_at_random
from spiders.rules.engine import SpidersEngine
from spiders.rules.stand import StandEngine

RULEBOOK = Rulebook(SpidersEngine, {"careful": play_carefully, "random": play_at_random})
CHALLENGE = Challenge(
    "The last stand",
    "Lead the people in the Keep. "
    "Each kill and each turn that you last will score, and a win scores far more.",
    Rulebook(StandEngine, RULEBOOK.bots),
)
