from castle_td.bots.careful import play_archers_alone, play_carefully
from castle_td.bots.haphazard import play_at_random
from castle_td.rules.engine import CastleEngine
from castle_td.rules.raid import RaidEngine
from portal.kit.challenge import Challenge
from portal.kit.engine import Rulebook

BOTS = {"careful": play_carefully, "archers": play_archers_alone, "random": play_at_random}
RULEBOOK = Rulebook(CastleEngine, BOTS, most_steps=50_000)
CHALLENGE = Challenge(
    "The raid",
    "Five steep waves, in about five minutes. Each wave scores, and so do sound gates and a quick finish.",
    Rulebook(RaidEngine, RULEBOOK.bots),
)
