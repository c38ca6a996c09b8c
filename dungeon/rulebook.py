from dungeon.bots import aimless
from dungeon.rules.engine import DungeonEngine
from portal.kit.engine import Rulebook

RULEBOOK = Rulebook(DungeonEngine, {"random": aimless.play})
