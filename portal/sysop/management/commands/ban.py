from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from portal.accounts.actions import set_banned
from portal.accounts.handles import find_name
from portal.core.database import prepare_database
from portal.kit.refusal import Refusal


class Command(BaseCommand):
    help = "Shuts a player out, by any of their handles."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("handle")
        parser.add_argument("--lift", action="store_true", help="let them back in")

    def handle(self, *args: Any, **options: Any) -> None:
        prepare_database()
        claim = find_name(options["handle"])
        if not claim or not claim.owner:
            raise Refusal(f"No player here goes by the name {options['handle']}.")
        set_banned(claim.owner, not options["lift"])
        self.stdout.write(f"{claim.owner.username} is {'welcome again' if options['lift'] else 'banned'}.")
