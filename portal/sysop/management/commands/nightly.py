from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from portal.core.models import Realm
from portal.doors.registry import open_realm
from portal.nightly.calendar import begin_day_early
from portal.nightly.runner import run_due
from portal.sysop.journal import record


class Command(BaseCommand):
    help = "Runs the game days that are due. A running server does this by itself."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--advance", action="store_true", help="begin one more day now")

    def handle(self, *args: Any, **options: Any) -> None:
        open_realm()
        if options["advance"]:
            begin_day_early()
            record(None, "Began an extra day.")
        failures = []
        for run in run_due(retry_at_once=True):
            if run.failed_at:
                failures.append(f"Day {run.day} of {run.door} failed: {run.error}")
            elif run.finished_at:
                self.stdout.write(f"Day {run.day} of {run.door} is done.")
            elif run.steps_done and not run.cursor:
                self.stdout.write(f"Day {run.day} of {run.door}: {run.steps_done[-1]}")
        if failures:
            raise CommandError(" ".join(failures))
        realm = Realm.current()
        self.stdout.write(
            f"It is day {realm.day}. The next begins at {realm.day_ends_at:%Y-%m-%d %H:%M} UTC."
        )
