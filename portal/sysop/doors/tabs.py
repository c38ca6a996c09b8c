"""What the pages of one door share."""

from collections.abc import Iterator, Mapping
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse

from portal.core.pages import realm_of
from portal.doors.door import Door
from portal.doors.registry import find_door
from portal.doors.switches import is_off
from portal.kit.settings import describe
from portal.matches.game import find_game
from portal.sysop.pages import show


def door_or_404(slug: str) -> Door:
    if not (door := find_door(slug)):
        raise Http404
    return door


def tabs_of(door: Door) -> Iterator[tuple[str, str]]:
    """The label and address of each page that has something to show."""
    if describe(door.data.settings_schema):
        yield "<S>ettings", reverse("sysop:door", args=[door.slug])
    if door.data.content_schema.__struct_fields__:
        yield "<C>ontent", reverse("sysop:door_content", args=[door.slug])
    if find_game(door.slug):
        yield "Matc<h>es", reverse("sysop:door_matches", args=[door.slug])
    for page in door.sysop_pages:
        yield page.label, reverse("sysop:door_page", args=[door.slug, page.slug])


def show_door(request: HttpRequest, door: Door, template: str, context: Mapping[str, Any]) -> HttpResponse:
    tabs = list(tabs_of(door))
    here = max((address for _, address in tabs if request.path.startswith(address)), key=len, default="")
    common = {
        "door": door,
        "is_off": is_off(realm_of(request), door.slug),
        "tabs": [(label, address, address == here) for label, address in tabs],
        "inner": template,
    }
    return show(request, "doors/page", door.title, {**context, **common})
