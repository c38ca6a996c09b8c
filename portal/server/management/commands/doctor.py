from argparse import ArgumentParser
from itertools import chain
from typing import Any

from django.core.management import BaseCommand

from portal.core.database import check_connection
from portal.core.logs import without_secrets
from portal.kit.refusal import Refusal
from portal.kit.text import clean_line, counted


class Command(BaseCommand):
    help = "Names each wrong setting, with its fix."
    requires_system_checks = []  # they would open a database that may be damaged

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--pulse", choices=["beat", "worker"], help="only check that this is running")

    def handle(self, *args: Any, **options: Any) -> None:
        from portal.server.doctor import services, variables  # slow to import, and --help needs neither

        if options["pulse"]:
            return self._take_pulse(options["pulse"])
        faults = 0
        for part, words, fix, _ in chain(variables.findings(), services.findings()):
            faults += bool(fix)
            line = without_secrets(clean_line(f"{part}: {words} {fix}"))
            self.stdout.write(f"{'FIX' if fix else 'ok':<5}{line}")
        if faults:
            raise Refusal(f"{counted(faults, 'thing')} to fix.")
        return self.stdout.write("All is well.")

    def _take_pulse(self, name: str) -> None:
        from portal.sysop.dashboard import pulses

        check_connection()
        if not pulses.is_alive(name):
            raise Refusal(f"The {name} has not been heard lately. The dashboard at /sysop/ says more.")
        self.stdout.write(f"The {name} is running.")
