from django.apps import AppConfig


class LurkersConfig(AppConfig):
    name = "lurkers"

    def ready(self) -> None:
        from lurkers.game import GAME
        from portal.api import FILES, register_match_door

        register_match_door(
            GAME,
            title="Lurkers",
            hotkey="L",
            order=40,
            blurb="Build an empire among the stars. Something is watching.",
            icon="ringed-planet",
            accent="magenta",
            credits=(
                "After Lurkers, by Dave Killingsworth and Cliff McKeithan, for Tim Wisseman's VGA Planets."
            ),
            urls="lurkers.urls",
            guides=FILES / "docs" / "guides" / "lurkers",
        )
