from django.apps import AppConfig


class CastleConfig(AppConfig):
    name = "castle_td"

    def ready(self) -> None:
        from castle_td.game import GAME
        from portal.api import FILES, register_match_door

        register_match_door(
            GAME,
            title="Castle",
            hotkey="C",
            order=50,
            blurb="Hold the gates through 31 waves, alone or together.",
            icon="defensive-wall",
            accent="green",
            credits="After Castle, by Abra, remade by Rushnut, with notes by Patashu.",
            route="castle",
            urls="castle_td.urls",
            guides=FILES / "docs" / "guides" / "castle_td",
        )
