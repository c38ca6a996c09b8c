from django.apps import AppConfig


class SpidersConfig(AppConfig):
    name = "spiders"

    def ready(self) -> None:
        from portal.api import FILES, register_match_door
        from spiders.game import GAME

        register_match_door(
            GAME,
            title="Spiders in the Castle",
            hotkey="S",
            order=20,
            blurb="Fifteen weapons, and nobody knows what they do.",
            icon="masked-spider",
            accent="red",
            credits="After Spiders in the Castle!, by Doug Pibal.",
            urls="spiders.urls",
            guides=FILES / "docs" / "guides" / "spiders",
        )
