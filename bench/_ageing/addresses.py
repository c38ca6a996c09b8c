"""Addresses to try for each of the board's routes, so that a page that is added is measured too."""

import re
from collections.abc import Iterable, Mapping
from datetime import timedelta
from itertools import product

from bench._ageing.cast import KEY, PLAYER
from kingdoms.actions.data import DATA
from kingdoms.models import Character
from kingdoms.views import casino, records
from kingdoms.views.realms.agents import PAGES
from portal.api import User, now
from portal.doors.registry import all_doors
from portal.federation.models import Peer
from portal.live.models import Message
from portal.matches.models import Match
from portal.sysop.people.admin import site as admin_site
from portal.tests.sysop.routes import Route, all_routes

Values = Mapping[str, Iterable[object]]
# Beside each route's plain address
QUERIES = {
    "sysop:people": ["?q=yeoman+001"],
    "sysop:log": ["?q=turnips"],
    "kingdoms:duels": ["?name=001"],
    "kingdoms:news": ["?page=2"],
    "kingdoms:book": ["?page=2"],
    "profile": ["?door=lurkers"],
}
DOWNLOADS = {"sysop:people_export"}  # of a whole table, so no page


def candidates() -> dict[str, list[str]]:
    """By route. They are the same on both realms."""
    values, found = _values(), dict[str, list[str]]()
    for route in all_routes():
        if route.name not in DOWNLOADS:
            found.setdefault(route.name, []).extend(_addresses(route, {**values, **_own_values(route)}))
    return found


def _addresses(route: Route, values: Values) -> list[str]:
    names = re.findall(r"%\((\w+)\)s", route.template)
    choices = product(*(values.get(name, [1]) for name in names))
    plain = [route.template % dict(zip(names, chosen, strict=True)) for chosen in choices]
    return [address + query for address in plain for query in ["", *QUERIES.get(route.name, [])]]


def _values() -> Values:
    doors, peers = [door.slug for door in all_doors()], [Peer.objects.get().realm_id]
    return {
        "after": [0],
        "app_label": {model._meta.app_label for model in admin_site._registry},
        "book": ["board"],
        "day": [now().date(), now().date() - timedelta(days=2)],
        "door": doors,
        "edition": records.EDITIONS,
        "game": casino.TABLES,
        "key": [KEY, "returned", "refused"],
        "kind": ["lords"],
        "page": ["accounts", "lords", "season", *PAGES],
        "person": DATA.content.townsfolk,
        "pile": ["new", "all", "marked"],
        "profile_id": [User.objects.get(username=PLAYER).profile_id],
        "public_id": [Message.objects.filter(channel="wall").earliest("number").public_id],
        "realm": peers,
        "realm_id": peers,
        "sheet": records.SHEETS,
        "shelf": ["weapons", "armour"],
        "slot": ["weapon"],
        "slug": doors,
        "span": [0],
        "who": [Character.objects.filter(room=1).latest("pk").public_id],
    }


def _own_values(route: Route) -> Values:
    """A game's pages are tried with the cast's two matches: one over and one running."""
    matches = Match.objects.filter(door=route.name.partition(":")[0]).order_by("pk")[:2]
    return {"public_id": [each.public_id for each in matches]} if matches else {}
