from dungeon.bots import aimless, careful
from dungeon.rules.engine import DungeonEngine
from portal.kit.engine import Rulebook

RULEBOOK = Rulebook(DungeonEngine, {"careful": careful.play, "random": aimless.play})
