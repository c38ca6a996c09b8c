from django.apps import AppConfig


class DungeonConfig(AppConfig):
    name = "dungeon"

    def ready(self) -> None:
        from dungeon.game import GAME
        from portal.api import FILES, register_match_door

        register_match_door(
            GAME,
            title="Dark Dungeon",
            hotkey="D",
            order=30,
            blurb="Six quests, four torches, one life.",
            icon="torch",
            accent="amber",
            credits="After Dark Dungeon, whose guide names no author.",
            urls="dungeon.urls",
            guides=FILES / "docs" / "guides" / "dungeon",
        )
