from pathlib import Path

from django.apps import AppConfig

from portal.kit.settings import DoorSettings
from tiptoe.content import SEEDS, TiptoeContent
from tiptoe.rulebook import RULEBOOK


class TiptoeConfig(AppConfig):
    name = "tiptoe"

    def ready(self) -> None:
        from portal.api import DoorData, Game, register_match_door  # it has models, so not before now

        game = Game(
            data=DoorData("tiptoe", DoorSettings, TiptoeContent, SEEDS),
            rulebook=RULEBOOK,
            pitch=(
                "Three thieves, one hoard, and a dragon asleep on it. Grab what the others will not, "
                "and sneak out before the noise wakes it."
            ),
            titles={1: "Cutpurse", 10: "Cat Burglar", 50: "Dragon’s Bane"},
        )
        register_match_door(
            game,
            title="Tiptoe",
            hotkey="P",
            blurb="Rob a sleeping dragon. Just one more thing, then go.",
            icon="dragon-head",
            accent="cyan",
            credits="Tiptoe is the example of Doorkeep’s tutorial.",
            guides=Path(self.path, "guides"),
        )
