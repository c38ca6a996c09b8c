import msgspec
from django.http import Http404, HttpRequest, HttpResponse

from portal.accounts.forms import refusals_shown_on
from portal.accounts.views import user_of
from portal.core.pages import posted, realm_of
from portal.doors.panel import Done
from portal.doors.registry import all_doors
from portal.doors.switches import is_off
from portal.kit.refusal import Refusal
from portal.sysop.access import sysop_only
from portal.sysop.doors import acts
from portal.sysop.doors.tabs import door_or_404, show_door, tabs_of
from portal.sysop.forms import DoorForm
from portal.sysop.pages import done, show


@sysop_only
def doors(request: HttpRequest) -> HttpResponse:
    refusal = ""
    if request.method == "POST":
        try:
            return done(request, _switch(request))
        except Refusal as refused:
            refusal = refused.sentence
    rows = [(door, is_off(realm_of(request), door.slug), list(tabs_of(door))) for door in all_doors()]
    return show(request, "doors/all", "Doors", {"rows": rows, "refusal": refusal})


def _switch(request: HttpRequest) -> str:
    if slug := request.POST.get("off"):
        acts.turn_off(user_of(request), door := door_or_404(slug))
        return f"{door.title} is off."
    acts.turn_on(user_of(request), door := door_or_404(request.POST.get("on", "")))
    return f"{door.title} is on."


@sysop_only
def door_settings(request: HttpRequest, slug: str) -> HttpResponse:
    door = door_or_404(slug)
    form = DoorForm(
        door, posted(request), initial=msgspec.structs.asdict(door.data.settings(realm_of(request)))
    )
    if form.fields and form.is_valid():
        with refusals_shown_on(form):
            chosen = {name: value for name, value in form.cleaned_data.items() if value is not None}
            acts.change_settings(user_of(request), door, chosen)
            return done(request, "Saved. The new settings are in force.")
    return show_door(request, door, "sysop/doors/settings.html", {"form": form})


@sysop_only
def own_page(request: HttpRequest, slug: str, page: str) -> HttpResponse:
    door = door_or_404(slug)
    if not (view := next((each.view for each in door.sysop_pages if each.slug == page), None)):
        raise Http404
    answer = view(request)
    return done(request, answer.sentence) if isinstance(answer, Done) else show_door(request, door, *answer)
