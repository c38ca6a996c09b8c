from typing import Any

from django.contrib.auth.management.commands import createsuperuser

from portal.accounts.models import User
from portal.core.database import prepare_database
from portal.sysop.journal import record


class Command(createsuperuser.Command):
    help = "Makes a new account that is a sysop, and asks for its password."
    requires_migrations_checks = False

    def handle(self, *args: Any, **options: Any) -> None:
        prepare_database()
        sysops = User.objects.filter(is_sysop=True)
        before = list(sysops.values_list("pk", flat=True))
        super().handle(*args, **options)  # which does not say whom it made
        for user in sysops.exclude(pk__in=before):
            record(None, f"Made {user.username}, a new account, a sysop.")
