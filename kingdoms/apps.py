from django.apps import AppConfig


class KingdomsConfig(AppConfig):
    name = "kingdoms"

    def ready(self) -> None:
        from kingdoms.actions.realms.net_manager import part_with
        from kingdoms.actions.realms.packet_types import DAILY_CAPS, PACKET_TYPES
        from kingdoms.actions.talk import TOPICS
        from kingdoms.door import DOOR
        from portal.api import (
            on_departure,
            register_daily_cap,
            register_door,
            register_packet_type,
            register_topic,
        )

        register_door(DOOR)
        for topic in TOPICS:
            register_topic(topic)
        for packet_type in PACKET_TYPES:
            register_packet_type(packet_type)
        for goods, cap in DAILY_CAPS.items():
            register_daily_cap(goods, cap)
        on_departure(part_with)
