"""What must still hold once an input has been taken."""

from collections import defaultdict
from collections.abc import Iterable

from django.db import connection

from bench.drills._inputs.callers import Caller, Page
from bench.drills._inputs.odd import Odd
from bench.drills._inputs.trials import Traffic, after, committing, require_none
from portal.alerts.mail import send_what_is_due
from portal.challenge import tasks as challenge
from portal.core.models import Realm
from portal.doors.registry import all_audits, all_doors
from portal.federation.tasks import keep_up
from portal.nightly.calendar import begin_day_early
from portal.nightly.runner import run_due

MOST_CHORES = 20

# The pages of the standing world, and for each table those that read it.
_pages: list[tuple[Caller, str]] = []
_readers: dict[str, list[tuple[Caller, str]]] = defaultdict(list)
_audited: dict[str, set[str]] = defaultdict(set)  # the tables that each part of the audit reads


def note_reader(page: Page) -> None:
    _pages.append((page.caller, page.address))
    for table in page.traffic.read:
        _readers[table].append((page.caller, page.address))


def audit(changed: set[str] | None = None) -> None:
    """The parts of `doorkeep audit` that read these tables, or all. It has each engine check its matches."""
    for title, faults in all_audits().items():
        if changed is None or title not in _audited or changed & _audited[title]:
            with connection.execute_wrapper(traffic := Traffic()):
                require_none(faults())
            _audited[title] |= traffic.read


def show(tables: Iterable[str], odd: Odd, most: int = 2) -> None:
    """Draws some of the pages that read these tables."""
    _open(odd.some([page for table in sorted(tables) for page in odd.some(_readers[table], most)], most))


def show_under(start: str, odd: Odd, most: int) -> None:
    _open(odd.some([(caller, address) for caller, address in _pages if address.startswith(start)], most))


def _open(pages: Iterable[tuple[Caller, str]]) -> None:
    for caller, address in pages:
        with after(f"{caller.name} opens {address}"):
            caller.get(address)


def examine(tables: set[str], odd: Odd, pages: int = 2, night_chance: float = 0.03) -> None:
    show(tables, odd, pages)
    audit(tables)
    if odd.random.random() < night_chance:
        show(pass_night(), odd)
        audit()


def pass_night() -> set[str]:
    """With all else that a worker does. Gives the tables that changed."""
    with committing() as traffic:
        for door in all_doors():
            for _ in range(MOST_CHORES):
                if not (door.chores and door.chores(Realm.current())):
                    break
        begin_day_early()
        for _ in run_due(pausing=False):
            pass
        keep_up()
        challenge.sweep()
        send_what_is_due()
    return traffic.wrote
