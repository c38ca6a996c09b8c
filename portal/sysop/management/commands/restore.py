from argparse import ArgumentParser
from datetime import UTC
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from portal.backup.restoring import restore
from portal.kit import caret
from portal.kit.text import clean_line
from portal.sysop.journal import record


class Command(BaseCommand):
    help = "Puts a stopped realm back as it was in a backup."
    requires_system_checks = []  # they would open a database that may be damaged

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--overwrite", action="store_true", help="replace the realm that is here")

    def handle(self, *args: Any, **options: Any) -> None:
        done = restore(options["file"], options["overwrite"])
        name, then = clean_line(caret.plain(done.manifest.realm_name)), done.manifest.made_at.astimezone(UTC)
        record(None, f"Restored the backup of {then:%Y-%m-%d %H:%M} UTC.")
        self.stdout.write("\n".join([f"{name} is back as it was at {then:%Y-%m-%d %H:%M} UTC.", *done.notes]))
