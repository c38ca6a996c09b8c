from dungeon.rulebook import CHALLENGE, RULEBOOK
from dungeon.rules.content import DungeonContent
from portal.api import FILES, DoorData, Game
from portal.kit.settings import DoorSettings

GAME = Game(
    data=DoorData("dungeon", DoorSettings, DungeonContent, FILES / "seeds" / "dungeon"),
    rulebook=RULEBOOK,
    challenge=CHALLENGE,
    pitch=(
        "The old mine under Crossroads Town is different each time you go down. Finish six quests to be "
        "called Hero, and mind your torches: something is waiting for the last one."
    ),
    titles={1: "Hero", 3: "Hero of Heroes", 10: "Legend of the Mine"},
    best_title="Hall of Heroes",
    exports=True,
)
