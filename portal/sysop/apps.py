from django.apps import AppConfig


class SysopConfig(AppConfig):
    name = "portal.sysop"
    label = "portal_sysop"

    def ready(self) -> None:
        from portal.doors.panel import record_deeds_with
        from portal.sysop.journal import record

        record_deeds_with(record)
