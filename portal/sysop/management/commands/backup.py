from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand
from django.db import DatabaseError

from portal.backup.saving import back_up
from portal.core.database import newer_migrations
from portal.kit import caret
from portal.sysop.journal import record


class Command(BaseCommand):
    help = "Saves the whole realm in one file, while people play."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="an earlier backup there is replaced")

    def handle(self, *args: Any, **options: Any) -> None:
        name = caret.plain(back_up(options["file"]).realm_name)
        with suppress(DatabaseError):  # a database that is old or cannot be written is still worth saving
            if not newer_migrations():
                record(None, f"Saved a backup as {options['file'].name}.")
        self.stdout.write(
            f"{name} is saved in {options['file']}. It holds the realm's keys: keep it private."
        )
