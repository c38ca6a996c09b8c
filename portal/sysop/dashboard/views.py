from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from portal.core.pages import realm_of
from portal.doors.registry import all_doors
from portal.live.models import Complaint
from portal.live.presence import roster
from portal.sysop.access import sysop_only
from portal.sysop.board.views import realm_settings
from portal.sysop.dashboard.calls import Day, recent_days
from portal.sysop.dashboard.charts import Chart, Slice, chart_of
from portal.sysop.dashboard.health import findings
from portal.sysop.pages import show


@sysop_only
@never_cache
def dashboard(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":  # the realm's settings can be sent here too
        return realm_settings(request)
    realm, doors = realm_of(request), all_doors()
    context = {
        "findings": list(findings(realm)),
        "players": roster(),
        "reports": Complaint.objects.filter(closed_at=None).count(),
        "figures": [each for door in doors if door.figures for each in door.figures(realm).items()],
        "charts": _charts(recent_days(realm)),
        "doors": doors,
    }
    return show(request, "dashboard", "Dashboard", context)


def _charts(days: list[Day]) -> list[Chart]:
    callers = [(day.date, [Slice("callers", "cyan", day.callers)]) for day in days]
    games = [
        (day.date, [Slice(each.title, each.accent, day.games[each.slug]) for each in all_doors()])
        for day in days
    ]
    return [chart_of("Callers a day", callers), chart_of("Games a day", games)]
