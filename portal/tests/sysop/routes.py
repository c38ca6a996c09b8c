"""Who may reach each route. A route that is not named here fails `test_who_reaches_what.py`.

The exception is the panel: whatever is under /sysop/ is for the sysop alone, unless it is named.
"""

from typing import NamedTuple

from django.urls import URLResolver, get_resolver
from django.utils.regex_helper import normalize

from portal.matches.game import all_games

SYSOP = frozenset({"sysop"})
STAFF = SYSOP | {"moderator"}
RESIDENTS = STAFF | {"player"}
SIGNED_IN = RESIDENTS | {"agent"}
ANYONE = SIGNED_IN | {"visitor"}
ALL_BUT_AGENTS = ANYONE - {"agent"}
NOBODY = frozenset()

_BOARD = {
    ANYONE: """lobby profile rankings credits health help house_rules bulletins broadcast welcome_screen
        accounts:signup accounts:login accounts:logout accounts:recover accounts:preview
        alerts:feed alerts:mailbox sysop:setup""",  # those three take a secret in the address instead
    SIGNED_IN: """live:notes live:who live:blocks live:say live:message
        accounts:account accounts:password alerts:alerts""",
    ALL_BUT_AGENTS: "challenge:today challenge:board challenge:placing",
    RESIDENTS: "accounts:recovery_code accounts:delete",
    STAFF: "sysop:people sysop:account sysop:reports sysop:remove_message",
}
_KINGDOMS = {
    SIGNED_IN: """home colosseum duels raids fight healers vault castle room outfitters shelf development
        casino cards tavern bar book townsfolk townsperson corridor room_door private_room examine trade
        couriers write note read statistics scores levels news misc graveyard quit fame
        realms default_realm recon scoreboards net_statistics troops kit land forecast invade spies
        build agents agent set_out agent_arms agent_kit""",
    ANYONE: "visit",
}
_EACH_MATCH_GAME = {RESIDENTS: "hall table menu turn export", ALL_BUT_AGENTS: "rankings replay steps"}

SOCKETS = {"live/": SIGNED_IN, "": NOBODY}
NET_PATHS = {
    "/net/",
    "/net/poll/",
    "/net/join/",
}  # for other realms, whose signatures `federation/test_forgery.py` tries
# Who hears each topic's channel, when a further player owns the inbox, the private room and the table.
TOPICS = {
    "wall": SIGNED_IN,
    "kingdoms-tavern": SIGNED_IN,
    "you": NOBODY,
    "table": NOBODY,
    "kingdoms-room": NOBODY,
    "kingdoms-note": NOBODY,
}


class Route(NamedTuple):
    name: str
    template: str  # its address, with %(name)s for each argument
    view: object

    @property
    def admits(self):
        return _stated().get(self.name, SYSOP if self.template.startswith("/sysop/") else None)

    @property
    def may_refuse(self):
        """Even those whom it admits: it wants a ticket, or is a change that the raw tables do not allow."""
        return self.name == "kingdoms:visit" or (
            self.name.startswith("admin:") and self.name.endswith(("_add", "_delete", "autocomplete"))
        )


def all_routes(patterns=None, address="/", namespace=""):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        template = address + normalize(each.pattern.regex.pattern)[0][0]
        if isinstance(each, URLResolver):
            yield from all_routes(
                each.url_patterns, template, f"{each.namespace}:" if each.namespace else namespace
            )
        else:
            yield Route(f"{namespace}{each.name}", template, each.callback)


def _stated():
    tables = {"": _BOARD, "kingdoms:": _KINGDOMS} | {
        f"{game.slug}:": _EACH_MATCH_GAME for game in all_games()
    }
    return {
        prefix + name: roles
        for prefix, table in tables.items()
        for roles, names in table.items()
        for name in names.split()
    }
