import json
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from portal.doors.registry import all_doors
from portal.kit.content import ContentError


class Command(BaseCommand):
    help = "Checks the stock content and the overrides in the data folder."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("verb", choices=["check"])
        parser.add_argument("--json", action="store_true", help="print {game: {kind: count}}")

    def handle(self, *args: Any, **options: Any) -> None:
        counts = {
            door.slug: {kind: len(entries) for kind, entries in door.data.content.kinds().items()}
            for door in all_doors()
        }
        overrides = settings.DATA_FOLDER / "seeds"
        for stray in sorted(overrides.glob("[!.]*")):
            if stray.name not in counts:
                raise ContentError(f"{stray}: overrides go in a folder named for a door: {', '.join(counts)}")
        if options["json"]:
            self.stdout.write(json.dumps(counts))
            return
        for slug, kinds in counts.items():
            self.stdout.write(f"{slug}: {', '.join(f'{count} {kind}' for kind, count in kinds.items())}")
        self.stdout.write(f"All in order. Overrides are read from {overrides}.")
