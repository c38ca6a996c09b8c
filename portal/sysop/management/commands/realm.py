import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import msgspec
from django.conf import settings
from django.core.management import BaseCommand
from django.forms import model_to_dict

from portal.core.files import written_whole
from portal.doors.registry import open_realm
from portal.federation import exchange, invitations, membership
from portal.federation.addresses import Policy
from portal.federation.models import Net
from portal.federation.protocol.wire import LARGEST_BUNDLE
from portal.kit.refusal import Refusal
from portal.kit.text import clean_line, counted
from portal.sysop.journal import record
from portal.sysop.net import acts, links, printing, report, troubles
from portal.sysop.net.acts import Cost
from portal.sysop.net.arguments import add_subcommands
from portal.sysop.net.forms import NetSettingsForm
from portal.sysop.net.wording import parse_span, plain

MOST_HELD_LISTED = 10_000
_SWITCH = dict.fromkeys(("yes", "true", "on", "1"), "true") | dict.fromkeys(
    ("no", "false", "off", "0"), "false"
)


class Command(BaseCommand):
    help = "Links this realm with others, in a net."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_subcommands(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        open_realm()
        asked = Namespace(**options)
        try:
            said = getattr(self, f"do_{asked.subcommand.replace('-', '_')}")(asked)
            for line in [said] if isinstance(said, str) else said:
                self.stdout.write(line)
            if _is_a_deed(asked):
                record(None, f"Net: {asked.subcommand} {' '.join(_particulars(asked))}")
        except Refusal as refusal:
            raise Refusal(clean_line(f"{refusal.sentence} {_remedy(refusal.sentence, asked)}")) from None

    def do_create(self, asked: Namespace) -> str:
        if not (address := asked.address or settings.PUBLIC_URL):
            raise Refusal("The founder of a net is its hub. Give its --address, or set DOORKEEP_URL.")
        net = membership.found(
            asked.name, address, _policy(asked), parse_span(asked.delay), not asked.unchecked
        )
        return f"{plain(net.roster.name)} is founded. `doorkeep realm invite` makes a code for another realm."

    def do_invite(self, asked: Namespace) -> str:
        code = invitations.invite(asked.days, links.find_peer(asked.realm).realm_id if asked.realm else "")
        advice = f"This code works once, within {counted(asked.days, 'day')}. Send it privately to the other"
        self.stderr.write(f"{advice} sysop, who runs `doorkeep realm join CODE`.", style_func=str)
        return code

    def do_join(self, asked: Namespace) -> str:
        if asked.poll and asked.address:
            raise Refusal("Give --address or --poll, not both.")
        address = "" if asked.poll else asked.address or settings.PUBLIC_URL
        net = membership.join("".join(asked.code), address, _policy(asked), not asked.unchecked)
        wire = f"at {net.address}" if net.address else "with no address: it polls the hub"
        return f"This realm has joined {plain(net.roster.name)}, {wire}."

    def do_leave(self, asked: Namespace) -> str:
        _confirm(asked, Cost.ABANDON if asked.force else Cost.LEAVE)
        return acts.abandon() if asked.force else acts.leave()

    def do_list(self, asked: Namespace) -> Iterable[str]:
        found, listings = (net := Net.current()) and report.net_report(net), troubles.listings()
        if asked.json:
            yield _json({"net": found, "listings": listings})
            return
        yield from printing.net_lines(found) if found else ["This realm is in no net."]
        for listing in listings:
            yield from ["", *printing.listing_lines(listing)]

    def do_ping(self, asked: Namespace) -> str:
        if answer := links.ping(peer := links.find_peer(asked.realm), asked.wait, calling=True):
            return answer
        peer.refresh_from_db()
        raise Refusal(f"{peer.plain_name} has not answered in {asked.wait} s. The ping waits. {peer.trouble}")

    def do_export(self, asked: Namespace) -> str:
        peer, path = links.find_peer(asked.realm), asked.file
        if path.is_file() and (start := _read(path, 12)) and start != b'{"protocol":':
            raise Refusal(f"{path} exists and is not a bundle, so it was left alone. Choose another name.")
        with written_whole(path) as file:
            file.write(exchange.bundle_for(peer))
        return f"{path} is for {peer.plain_name}, whose sysop runs `doorkeep realm import FILE`."

    def do_import(self, asked: Namespace) -> str:
        return links.take_file(_read(asked.file, LARGEST_BUNDLE + 1))

    def do_held(self, asked: Namespace) -> Iterable[str]:
        if asked.act != "list":
            if not asked.numbers:
                raise Refusal(f"Say which to {asked.act}, by the numbers that `doorkeep realm held` lists.")
            return map(acts.apply_held if asked.act == "apply" else acts.bounce_held, asked.numbers)
        held = troubles.listings(only="held", most=MOST_HELD_LISTED)
        if asked.json:
            return [_json(held[0].items if held else [])]
        return printing.listing_lines(held[0]) if held else ["No packets are held."]

    def do_caps(self, asked: Namespace) -> Iterable[str]:
        links.set_caps(peer := links.find_peer(asked.realm), _pairs(asked.changes, "gold=50000"))
        caps = report.caps_of(Net.required(), peer)
        return [printing.cap_line(cap) for cap in caps] or ["No door here has goods to cap."]

    def do_suspend(self, asked: Namespace) -> str:
        return links.suspend(links.find_peer(asked.realm))

    def do_resume(self, asked: Namespace) -> str:
        return links.resume(links.find_peer(asked.realm))

    def do_set(self, asked: Namespace) -> Iterable[str]:
        values = model_to_dict(Net.required(), list(NetSettingsForm.base_fields))
        if changes := _pairs(asked.changes, "allow_http=yes"):
            links.configure_net(values := _checked_settings(values, changes))
        for name, value in values.items():
            yield f"{name}={('no', 'yes')[value] if isinstance(value, bool) else value}"

    def do_address(self, asked: Namespace) -> str:
        if bool(asked.url.strip()) == asked.poll:
            raise Refusal("Give the new address, or --poll to have none.")
        return acts.move_to(asked.url, not asked.unchecked)

    def do_rotate_key(self, asked: Namespace) -> str:
        _confirm(asked, Cost.ROTATE_KEY)
        return acts.rotate_key()

    def do_recover(self, asked: Namespace) -> str:
        _confirm(asked, Cost.RECOVER)
        return acts.recover()

    def do_delay(self, asked: Namespace) -> str:
        return acts.set_delay(asked.time)

    def do_season(self, asked: Namespace) -> str:
        _confirm(asked, Cost.SEASON)
        return acts.begin_season()

    def do_hand_over(self, asked: Namespace) -> str:
        peer = links.find_peer(asked.realm)
        _confirm(asked, Cost.HAND_OVER)
        return acts.hand_over(peer)

    def do_strike_off(self, asked: Namespace) -> str:
        peers = [links.find_peer(typed) for typed in asked.realms]
        _confirm(asked, Cost.STRIKE_OFF)
        return acts.strike_off(*peers)


def _is_a_deed(asked: Namespace) -> bool:
    """Rather than a question."""
    return (
        asked.subcommand != "list"
        and getattr(asked, "act", "") != "list"
        and getattr(asked, "changes", True) != []
    )


def _particulars(asked: Namespace) -> Iterable[str]:
    """Never an invitation's code, which is a secret."""
    for name in ("name", "realm", "realms", "act", "numbers", "changes", "url", "time"):
        given = getattr(asked, name, None) or []
        yield from map(str, given if isinstance(given, list) else [given])


def _policy(asked: Namespace) -> Policy:
    return Policy(asked.allow_http, asked.allow_private)


def _confirm(asked: Namespace, cost: Cost) -> None:
    Net.required()
    if asked.yes:
        return
    if not sys.stdin.isatty():
        raise Refusal(f"{cost} Add --yes to go ahead.")
    print(f"{cost}\nGo ahead? [y/N] ", end="", file=sys.stderr, flush=True)
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        raise Refusal("Nothing was changed.")


def _remedy(sentence: str, asked: Namespace) -> str:
    if setting := links.setting_that_allows(sentence):
        if hasattr(asked, setting):
            return f"Add --{setting.replace('_', '-')} to allow it."
        return f"`doorkeep realm set {setting}=yes` allows it."
    if "cannot reach itself" in sentence:
        return "Start `doorkeep serve` first, or add --unchecked."
    return ""


def _pairs(changes: list[str], example: str) -> dict[str, str]:
    if odd := [change for change in changes if "=" not in change]:
        raise Refusal(f"A change looks like {example}, not {odd[0]}.")
    return {name.strip().lower(): value for name, _, value in (change.partition("=") for change in changes)}


def _checked_settings(values: dict[str, Any], changes: dict[str, str]) -> dict[str, Any]:
    for name, typed in changes.items():
        if name not in values:
            raise Refusal(f"There is no setting called {name}. The settings are: {', '.join(values)}.")
        if isinstance(values[name], bool) and typed.lower() not in _SWITCH:
            raise Refusal(f"{name} is yes or no.")
        values[name] = _SWITCH[typed.lower()] if isinstance(values[name], bool) else typed
    form = NetSettingsForm(values)
    for name, errors in form.errors.items():
        raise Refusal(f"{name}: {errors[0]}")
    return form.cleaned_data


def _read(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from None


def _json(value: object) -> str:
    return msgspec.json.format(msgspec.json.encode(value)).decode()
