from castle_td.bots.haphazard import play_at_random
from castle_td.rules.engine import CastleEngine
from portal.kit.engine import Rulebook

RULEBOOK = Rulebook(CastleEngine, {"random": play_at_random}, most_steps=100_000)
