"""The panel's menu."""

from typing import NamedTuple

from django import template
from django.template import Context
from django.urls import reverse

register = template.Library()


class Section(NamedTuple):
    label: str
    route: str
    others: tuple[str, ...] = ()  # addresses that belong to it, besides those under its own
    is_for_moderators: bool = False


_SECTIONS = (
    Section("<D>ashboard", "realm"),
    Section("Boa<r>d", "board"),
    Section("<P>eople", "people", ("/sysop/reports/", "/sysop/guests/"), is_for_moderators=True),
    Section("D<o>ors", "doors"),
    Section("Ni<g>hts", "nights"),
    Section("Bac<k>ups", "backups"),
    Section("<N>et", "net"),
    Section("<A>udit log", "log"),
)


@register.simple_tag(takes_context=True)
def sections(context: Context) -> list[tuple[str, str, bool]]:
    """The label and address of each that this user may open, and whether the page is in it."""
    here, home = context["request"].path, reverse("sysop:realm")
    allowed = (each for each in _SECTIONS if each.is_for_moderators or context["user"].is_sysop)
    addressed = ((each, reverse(f"sysop:{each.route}")) for each in allowed)
    return [
        (each.label, address, here == home if address == home else here.startswith((address, *each.others)))
        for each, address in addressed
    ]


_BOARD_PAGES = {
    "board": "<1> Realm",
    "bulletins": "<2> Bulletins",
    "welcome": "<3> Welcome",
    "callers": "<4> Sign-up, time",
    "invitations": "<5> Invitations",
    "broadcast": "<6> Broadcast",
    "maintenance": "<7> Maintenance",
}


@register.simple_tag(takes_context=True)
def board_pages(context: Context) -> list[tuple[str, str, bool]]:
    here = context["request"].resolver_match.url_name
    return [(label, reverse(f"sysop:{name}"), name == here) for name, label in _BOARD_PAGES.items()]
