"""The grammar of `doorkeep realm`."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from portal.federation.invitations import INVITATION_DAYS

PING_SECONDS = 15


def add_subcommands(parser: ArgumentParser) -> None:
    subcommands = parser.add_subparsers(dest="subcommand", metavar="SUBCOMMAND", required=True)

    def add(name: str, summary: str, *arguments: tuple[str, dict[str, Any]]) -> None:
        subcommand = subcommands.add_parser(name, help=summary, description=summary)
        for flag, details in arguments:
            subcommand.add_argument(flag, **details)

    realm = _word("realm", "its name or id")
    file = _word("file", "a bundle file", type=Path)
    changes = _word("changes", "with none, they are listed", nargs="*", metavar="NAME=VALUE")
    yes, as_json = _flag("--yes", "do not ask first"), _flag("--json", "print JSON")
    unchecked = _flag("--unchecked", "do not check that this realm answers at its address")
    entering = (
        _word("--address", "where others call this realm; DOORKEEP_URL by default", metavar="URL"),
        _flag("--allow-http", "call realms over plain HTTP"),
        _flag("--allow-private", "call realms at private addresses"),
        unchecked,
    )
    add(
        "create",
        "Founds a net, with this realm as its coordinator and hub.",
        _word("name", "the net's name"),
        _word("--delay", "how long the couriers take, such as 2h", default="0"),
        *entering,
    )
    add(
        "invite",
        "Prints a code that lets one realm in.",
        _word("--days", "how long it lasts", type=int, default=INVITATION_DAYS, metavar="N"),
        _word("--for", "a realm that has lost its key", dest="realm", metavar="REALM"),
    )
    add(
        "join",
        "Joins a net.",
        _word("code", "the invitation", nargs="+"),
        _flag("--poll", "have no address, and fetch packets from the hub"),
        *entering,
    )
    add("leave", "Leaves the net.", _flag("--force", "without the coordinator's word, and for good"), yes)
    add("list", "Shows each link, and whatever is stuck, refused or dropped.", as_json)
    wait = _word("--wait", "how long to wait", type=int, default=PING_SECONDS, metavar="SECONDS")
    add("ping", "Times a packet to a realm and back.", realm, wait)
    add("export", "Writes what is waiting for a realm to a file.", realm, file)
    add("import", "Takes in a file that another realm exported.", file)
    add(
        "held",
        "Lists the held packets, or applies or bounces some.",
        _word("act", "list, apply or bounce", nargs="?", choices=["list", "apply", "bounce"], default="list"),
        _word("numbers", "as listed", nargs="*", type=int, metavar="NUMBER"),
        as_json,
    )
    add("caps", "Lists or changes what a realm may send here in a day.", realm, changes)
    add("suspend", "Stops taking a realm's packets.", realm)
    add("resume", "Takes a suspended realm's packets again.", realm)
    add("set", "Lists or changes this realm's own settings for the net.", changes)
    add(
        "address",
        "Changes this realm's address.",
        _word("url", "the new one", nargs="?", default=""),
        _flag("--poll", "have none, and fetch packets from the hub"),
        unchecked,
    )
    add("rotate-key", "Gives this realm a new key.", yes)
    add("recover", "Mends a link that has diverged, as after a restore.", yes)
    add("delay", "Sets the couriers' delay (coordinator).", _word("time", "such as 2h, or 0"))
    add("season", "Begins a new season on every realm (coordinator).", yes)
    add("hand-over", "Makes another realm the coordinator (coordinator).", realm, yes)
    realms = _word("realms", "their names or ids", nargs="+", metavar="REALM")
    add("strike-off", "Removes dead realms for good (coordinator).", realms, yes)


def _word(name: str, summary: str, **details: Any) -> tuple[str, dict[str, Any]]:
    return name, {"help": summary, "metavar": name.lstrip("-").upper()} | details


def _flag(name: str, summary: str) -> tuple[str, dict[str, Any]]:
    return name, {"action": "store_true", "help": summary}
