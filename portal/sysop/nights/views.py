import time

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse

from portal.accounts.views import user_of
from portal.doors.registry import all_doors
from portal.nightly.models import NightlyRun
from portal.nightly.runner import run_due
from portal.sysop.access import sysop_only
from portal.sysop.journal import record
from portal.sysop.pages import done, show

RUNS_A_PAGE = 30
PATIENCE_SECONDS = 5  # after which the worker carries on


@sysop_only
def nights(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        record(user_of(request), f"Ran the nights that were due. {(outcome := _run())}")
        return done(request, outcome)
    page = Paginator(NightlyRun.objects.order_by("-day", "door"), RUNS_A_PAGE).get_page(
        request.GET.get("page")
    )
    titles = {door.slug: door.title for door in all_doors()}
    context = {
        "page": page,
        "runs": [(run, titles.get(run.door, run.door), _milliseconds(run)) for run in page],
        "has_failed": NightlyRun.objects.filter(finished_at=None, failed_at__isnull=False).exists(),
    }
    return show(request, "nights", "Nights", context)


def _run() -> str:
    stop_at, outcome = time.monotonic() + PATIENCE_SECONDS, "Nothing was due."
    has_failed = False
    for run in run_due(retry_at_once=True):
        has_failed |= bool(run.failed_at)
        outcome = "A night has failed. Its error is in the list." if has_failed else "All is up to date."
        if time.monotonic() > stop_at:
            return "The work has begun, and the worker will finish it."
    return outcome


def _milliseconds(run: NightlyRun) -> int | None:
    """From falling due to being done."""
    return max(0, int((run.finished_at - run.due_at).total_seconds() * 1000)) if run.finished_at else None
