from portal.kit.engine import Rulebook
from spiders.bots.careful import play_carefully
from spiders.bots.haphazard import play_at_random
from spiders.rules.engine import SpidersEngine

RULEBOOK = Rulebook(SpidersEngine, {"careful": play_carefully, "random": play_at_random})
