from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from portal.accounts.handles import find_name
from portal.core.database import prepare_database
from portal.kit.refusal import Refusal
from portal.sysop.people import acts
from portal.sysop.people.forms import end_of, reason_in


class Command(BaseCommand):
    help = "Shuts a player out, by any of their handles."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("handle")
        parser.add_argument("--lift", action="store_true", help="let them back in")
        parser.add_argument("--reason", default="", help="what the player is told")
        parser.add_argument(
            "--for", dest="length", default="", help="such as 12h or 7d; otherwise it has no end"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        prepare_database()
        claim = find_name(options["handle"])
        if not claim or not claim.owner:
            raise Refusal(f"No player here goes by the name {options['handle']}.")
        if options["lift"]:
            acts.unban(None, claim.owner)
        else:
            acts.ban(None, claim.owner, reason_in(options["reason"]), end_of(options["length"]))
        self.stdout.write(f"{claim.owner.username} is {'welcome again' if options['lift'] else 'banned'}.")
