from django.http import HttpRequest

from kingdoms.actions import seasons
from kingdoms.models import SeasonEnd
from portal.api import Done, Shown, net_facts, realm_of, season_obstacle, user_of
from portal.kit.refusal import Refusal


def season(request: HttpRequest) -> Shown | Done:
    realm, refusal = realm_of(request), ""
    if request.method == "POST":
        try:
            return _act(request)
        except Refusal as refused:
            refusal = refused.sentence
    plan = SeasonEnd.of(realm)
    context = {
        "plan": plan,
        "dawn": realm.dawn_in(plan.day - realm.day) if plan and plan.day > realm.day else None,
        "obstacle": season_obstacle(),
        "net": net_facts(),
        "longest": seasons.LONGEST_NOTICE,
        "days": request.POST.get("days", 7),
        "refusal": refusal,
    }
    return Shown("kingdoms/sysop/season.html", context)


def _act(request: HttpRequest) -> Done:
    if request.POST.get("do") == "cancel":
        seasons.cancel(user_of(request))
        return Done("It is called off, and the players have been told.")
    typed = request.POST.get("days", "").strip()
    seasons.schedule(user_of(request), int(typed) if typed.isdecimal() and len(typed) < 9 else 0)
    return Done("It is scheduled, and the players have been told.")
