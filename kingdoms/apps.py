from django.apps import AppConfig


class KingdomsConfig(AppConfig):
    name = "kingdoms"

    def ready(self) -> None:
        from kingdoms.door import DOOR
        from portal.api import register_door

        register_door(DOOR)
