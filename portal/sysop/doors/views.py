import msgspec
from django.http import Http404, HttpRequest, HttpResponse

from portal.accounts.forms import refusals_shown_on
from portal.core.pages import posted, realm_of
from portal.doors.registry import all_doors, find_door
from portal.sysop import actions
from portal.sysop.access import sysop_only
from portal.sysop.forms import DoorForm
from portal.sysop.pages import done, show


@sysop_only
def door_settings(request: HttpRequest, slug: str) -> HttpResponse:
    if not (door := find_door(slug)):
        raise Http404
    form = DoorForm(
        door, posted(request), initial=msgspec.structs.asdict(door.data.settings(realm_of(request)))
    )
    if form.is_valid():
        with refusals_shown_on(form):
            changes = {name: value for name, value in form.cleaned_data.items() if value is not None}
            actions.configure_door(door, changes)
            return done(request, "Saved. The new settings are in force.")
    return show(request, "settings", door.title, {"form": form})


@sysop_only
def doors(request: HttpRequest) -> HttpResponse:
    return show(request, "doors", "Doors", {"doors": all_doors()})
