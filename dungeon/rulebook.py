from dungeon.bots import aimless, careful
from dungeon.rules.engine import DungeonEngine
from dungeon.rules.foray import ForayEngine
from portal.kit.challenge import Challenge
from portal.kit.engine import Rulebook

RULEBOOK = Rulebook(DungeonEngine, {"careful": careful.play, "random": aimless.play})
CHALLENGE = Challenge(
    "The foray",
    "One trip down the mine as Wick. "
    "Each hall scores, and so do the quest and your loot if you get out alive.",
    Rulebook(ForayEngine, RULEBOOK.bots),
)
