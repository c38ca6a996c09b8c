from django.apps import AppConfig


class ChallengeConfig(AppConfig):
    name = "portal.challenge"
    label = "portal_challenge"

    def ready(self) -> None:
        from portal.challenge import arrivals, honours, playing, upkeep
        from portal.doors.profiles import register_profile_part
        from portal.doors.registry import register_audit
        from portal.federation.packets import register_packet_type
        from portal.matches import tries

        tries.umpire_with(tries.Umpire(playing.has_finished, playing.note_ending))
        register_audit("The daily challenge", upkeep.faults)
        register_profile_part(honours.profile_part)
        for packet_type in arrivals.PACKET_TYPES:
            register_packet_type(packet_type)
