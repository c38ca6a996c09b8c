from lurkers.rulebook import RULEBOOK
from lurkers.rules.model.content import LurkersContent
from portal.api import FILES, DoorData, Game
from portal.kit.settings import DoorSettings

GAME = Game(
    data=DoorData("lurkers", DoorSettings, LurkersContent, FILES / "seeds" / "lurkers"),
    rulebook=RULEBOOK,
    pitch=(
        "You have one world and a few ships. Settle the cluster, tax it, arm it and hold it against your "
        "neighbours, before whatever waits in the dark between the stars takes an interest."
    ),
    titles={1: "Governor", 5: "Admiral", 20: "Sovereign of the Stars"},
)
