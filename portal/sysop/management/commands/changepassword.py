import getpass
from typing import Any

from django.contrib.auth.management.commands import changepassword

from portal.accounts.actions import access_changed
from portal.accounts.models import User
from portal.core.database import prepare_database
from portal.sysop.journal import record


class Command(changepassword.Command):
    help = "Sets a player's or a guest's password."
    requires_migrations_checks = False

    def handle(self, *args: Any, **options: Any) -> Any:
        prepare_database()
        outcome = super().handle(*args, **options)
        user = User.objects.get(username=options["username"] or getpass.getuser())
        access_changed(user.pk)
        record(None, f"Set the password of {user.username}.")
        return outcome
