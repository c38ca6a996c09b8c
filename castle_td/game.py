from castle_td.rulebook import CHALLENGE, RULEBOOK
from castle_td.rules.content import CastleContent
from portal.api import FILES, DoorData, Game
from portal.kit.settings import DoorSettings

GAME = Game(
    data=DoorData("castle_td", DoorSettings, CastleContent, FILES / "seeds" / "castle_td"),
    rulebook=RULEBOOK,
    challenge=CHALLENGE,
    pitch=(
        "One road leads to the gates, and everything in the wilderness is coming up it. Line it with archers "
        "and mages, keep your nets ready, and bring up to three friends."
    ),
    titles={1: "Gatekeeper", 5: "Castellan", 20: "The Unbreached"},
    is_cooperative=True,
)
