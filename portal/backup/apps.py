from django.apps import AppConfig


class BackupConfig(AppConfig):
    name = "portal.backup"
    label = "portal_backup"

    def ready(self) -> None:
        from portal.backup.shelf import back_up_before_migrating
        from portal.core.database import before_migrating

        before_migrating(back_up_before_migrating)
