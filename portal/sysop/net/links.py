"""What a sysop does to the link with one realm, or to all of them. Each act says what came of it."""

import codecs
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from django.db import transaction

from portal.federation import calls, exchange, outbox, pings
from portal.federation.books import PeerBooks
from portal.federation.models import Net, Peer, Received, Sent
from portal.federation.packets import daily_caps
from portal.federation.protocol.books import Fate
from portal.kit.amounts import All, parse_amount
from portal.kit.refusal import Refusal
from portal.kit.text import clean_line, counted
from portal.sysop.net.wording import journey

_LOOK_SECONDS = 0.05
_CALL_SECONDS = 2


def find_peer(typed: str) -> Peer:
    Net.required()
    return Peer.objects.named(typed)


def suspend(peer: Peer) -> str:
    with PeerBooks(Net.required(), peer).step() as link:
        link.suspended = True
    return f"{peer.plain_name} is suspended. Its packets wait there until you resume."


def resume(peer: Peer) -> str:
    with PeerBooks(Net.required(), peer).step() as link:
        link.suspended, link.owes = False, True
        link.greet()
        outbox.wake_router()
    return f"Packets from {peer.plain_name} are taken again."


def set_caps(peer: Peer, typed: Mapping[str, str]) -> None:
    """An empty amount, or "default", goes back to the door's own cap."""
    if unknown := sorted(typed.keys() - daily_caps().keys()):
        known = ", ".join(daily_caps()) or "none"
        raise Refusal(f"There is no cap called {clean_line(unknown[0])}. The caps are: {known}.")
    changes = {name: _cap(name, amount.strip().lower()) for name, amount in typed.items()}
    books = PeerBooks(Net.required(), peer)
    with books.step():
        peer.caps = {name: cap for name, cap in (books.row.caps | changes).items() if cap is not None}
        peer.save(update_fields=["caps"])


@transaction.atomic
def configure_net(changes: Mapping[str, Any]) -> None:
    """A peer that the old settings kept out of reach is tried again at once."""
    Net.objects.update(**changes)
    calls.greet_everyone()
    outbox.wake_router()


def setting_that_allows(refusal: str) -> str | None:
    objections = {"uses plain HTTP": "allow_http", "is a private address": "allow_private"}
    return next(
        (name for words, name in objections.items() if f"{words}, which this realm's" in refusal), None
    )


def ping(peer: Peer, seconds: float, calling: bool = False) -> str | None:
    """The times each way, or None if the pong is not back yet. With `calling`, no server need be running."""
    net = Net.required()
    sent = Sent.objects.filter(packet_id=pings.ping(peer))
    calling = calling and bool(peer.address or not net.is_coordinator)  # a hub cannot call one that polls
    call_at = time.monotonic()
    give_up_at = call_at + seconds
    while not sent.filter(fate=Fate.ANSWERED).exists():
        if calling and time.monotonic() >= call_at:
            calls.call(net, peer)
            call_at = time.monotonic() + _CALL_SECONDS
        elif time.monotonic() >= give_up_at:
            return None
        time.sleep(_LOOK_SECONDS)
    peer.refresh_from_db()
    if calling and exchange.has_news_for(net, peer):
        with suppress(Refusal):
            calls.call(net, peer)  # acknowledges the pong
    return _times(peer)


def take_file(data: bytes) -> str:
    before = Received.objects.order_by("-id").values_list("id", flat=True).first() or 0
    if not (peer := exchange.take_bundle(_as_utf8(data))):
        return "That bundle had nothing for this realm itself."
    outbox.wake_router()
    new = counted(peer.received.filter(pk__gt=before).count(), "new packet")
    if Peer.objects.get(pk=peer.pk).link.suspended:
        return f"{peer.plain_name} is suspended, so its packets were not taken. Resume, and try again."
    return f"Took {new} from {peer.plain_name}. Send it a bundle in return, so that it knows."


def _times(peer: Peer) -> str:
    there, back = map(journey, peer.journeys[-1])
    return f"{peer.plain_name} answered: {there} there, {back} back."


def _cap(name: str, typed: str) -> int | None:
    if typed in ("", "default", "0"):
        return 0 if typed == "0" else None
    with suppress(Refusal):
        if (amount := parse_amount(typed)) is not All.ALL:
            return amount
    raise Refusal(f"The cap on {name} must be a whole number from 0 to 10^15, such as 50,000 or 50k.")


def _as_utf8(data: bytes) -> bytes:
    """A bundle is text, and an editor on the way may have saved it afresh."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace").encode()
    return data.removeprefix(codecs.BOM_UTF8)
