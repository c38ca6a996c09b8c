from django.apps import AppConfig


class KingdomsConfig(AppConfig):
    name = "kingdoms"

    def ready(self) -> None:
        from kingdoms.actions.talk import TOPICS
        from kingdoms.door import DOOR
        from portal.api import register_door, register_topic

        register_door(DOOR)
        for topic in TOPICS:
            register_topic(topic)
