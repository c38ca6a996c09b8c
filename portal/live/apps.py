from django.apps import AppConfig


class LiveConfig(AppConfig):
    name = "portal.live"
    label = "portal_live"

    def ready(self) -> None:
        from portal.accounts.actions import before_account_deletion, on_access_change
        from portal.live import notes, push, topics, wall

        topics.register_topic(notes.TOPIC)
        topics.register_topic(wall.TOPIC)
        on_access_change(push.recheck)
        before_account_deletion(notes.discard_inbox)
