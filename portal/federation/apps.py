from django.apps import AppConfig


class FederationConfig(AppConfig):
    name = "portal.federation"
    label = "portal_federation"

    def ready(self) -> None:
        from portal.federation import packets, petitions, pings

        for packet_type in (petitions.PETITION, pings.PING, pings.PONG):
            packets.register_packet_type(packet_type)
