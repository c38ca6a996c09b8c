from typing import Any

from django.core.management import BaseCommand, CommandError

from portal.core.database import prepare_database
from portal.doors.registry import all_audits
from portal.kit.text import counted


class Command(BaseCommand):
    help = "Proves that every balance matches its ledger, and checks the doors' other invariants."

    def handle(self, *args: Any, **options: Any) -> None:
        prepare_database()
        faults = 0
        for title, audit in all_audits().items():
            found = list(audit())
            faults += len(found)
            for line in found or ["the books balance."]:
                self.stdout.write(f"{title}: {line}")
        if faults:
            raise CommandError(f"The audit found {counted(faults, 'fault')}.")
