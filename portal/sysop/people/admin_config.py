from django.contrib.admin.apps import SimpleAdminConfig
from django.contrib.admin.checks import check_admin_app
from django.core import checks


class RawAdminConfig(SimpleAdminConfig):
    def ready(self) -> None:
        """Without the check for the messages middleware, which `RawSite` applies to its own pages alone."""
        checks.register(check_admin_app, checks.Tags.admin)
