from django.apps import AppConfig


class MatchesConfig(AppConfig):
    name = "portal.matches"
    label = "portal_matches"

    def ready(self) -> None:
        from portal.accounts.actions import before_account_deletion
        from portal.doors.profiles import register_profile_part
        from portal.live import tables, topics
        from portal.matches import profile, talk
        from portal.matches.actions.seats import forget
        from portal.matches.follower import Follower

        topics.register_topic(talk.TOPIC)
        tables.follow_with(Follower)
        before_account_deletion(forget)
        register_profile_part(profile.results, order=10)
        register_profile_part(profile.replays, order=90)
