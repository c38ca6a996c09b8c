from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from portal.accounts.handles import find_name
from portal.accounts.models import User
from portal.core.database import prepare_database
from portal.kit.refusal import Refusal
from portal.sysop.people import acts


class Command(BaseCommand):
    help = "Makes an account a sysop, with a new password. A new name gets a new account."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument(
            "--keep-password", action="store_true", help="leave an account's password as it is"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        prepare_database()
        known = claim.owner if (claim := find_name(options["name"])) else None
        if known and known.guest_of:
            raise Refusal(f"{known.username} is a guest from another realm, and cannot be a sysop here.")
        user = known or User.objects.create_user(options["name"])
        acts.make_sysop(user)
        self.stdout.write(f"{user.username}{'' if known else ', a new account,'} is a sysop.")
        if not (known and options["keep_password"]):
            self.stdout.write(
                f"Sign in with this password, then change it: {acts.reset_password(None, user)}"
            )
