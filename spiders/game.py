from portal.api import FILES, DoorData, Game
from portal.kit.settings import DoorSettings
from spiders.rulebook import CHALLENGE, RULEBOOK
from spiders.rules.content import SpidersContent

GAME = Game(
    data=DoorData("spiders", DoorSettings, SpidersContent, FILES / "seeds" / "spiders"),
    rulebook=RULEBOOK,
    challenge=CHALLENGE,
    pitch=(
        "Something was spilt in the laboratory, and the spiders are growing. Arm 31 people with whatever "
        "comes to hand, and find out what it does before it is too late."
    ),
    titles={1: "Survivor", 10: "Web-Breaker", 50: "Terror of the Halls"},
    save_slots=5,
)
