from lurkers.bots.haphazard import play_at_random
from lurkers.bots.regent import rule_empire
from lurkers.rules.engine import LurkersEngine
from portal.kit.engine import Rulebook

RULEBOOK = Rulebook(
    LurkersEngine,
    {"regent": rule_empire, "random": play_at_random},
    small_options={"planets": "60", "empires": "3", "turns": "30"},
)
