"""Calls each peer that has something due, in a thread of its own, so that a dead one delays no other."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta

from django.db import connection

from portal.core import clock
from portal.federation import exchange, outbox
from portal.federation.addresses import ANSWER_SECONDS, Policy, fetch
from portal.federation.books import PeerBooks
from portal.federation.models import Net, Peer
from portal.federation.protocol.link import FIRST_RETRY, Standing
from portal.kit.refusal import Refusal

log = logging.getLogger(__name__)

CALL_PATH = "/net/"
POLL_PATH = "/net/poll/"
LEASE = timedelta(seconds=3 * ANSWER_SECONDS)
SHORTEST_POLL_SECONDS = 0.05


def route() -> None:
    if not (net := Net.current()):
        return
    for peer in Peer.objects.current().filter(calling_until__lte=clock.now()):
        if _can_call(net, peer) and exchange.has_news_for(net, peer) and _claim(peer):
            _in_thread(lambda peer=peer: _call_while_due(peer))  # type: ignore[misc]
    if _hub_to_poll(net):
        now = clock.now()
        if net.listening_until <= now and Net.objects.filter(listening_until__lte=now).update(
            listening_until=now + LEASE
        ):
            _in_thread(_listen)


def start_up() -> None:
    """Whatever was in hand has died with its process, and the peers should hear at once that we are back."""
    Peer.objects.current().update(calling_until=clock.now())
    Net.objects.update(listening_until=clock.now())
    greet_everyone()


def greet_everyone() -> None:
    if net := Net.current():
        for peer in Peer.objects.current():
            with PeerBooks(net, peer).step() as link:
                link.greet()


def call(net: Net, peer: Peer) -> None:
    """One exchange: directly if that can be, or else through the hub. A failure is noted, and raised."""
    bundle, hub = exchange.bundle_for(peer), _hub(net)
    try:
        if peer.address:
            _call_directly(net, peer, bundle)
            return
    except Refusal:
        if not hub or hub == peer or peer.link.standing is Standing.SEVERED:
            raise
    if not hub:
        raise Refusal(f"{peer.plain_name} has no address. It fetches its own packets.")
    _call_directly(net, hub, bundle)


def _call_directly(net: Net, peer: Peer, bundle: bytes, path: str = CALL_PATH) -> None:
    try:
        exchange.take_bundle(fetch(peer.address, path, Policy.of(net), bundle))
    except Refusal as refusal:
        _note_trouble(peer, refusal.sentence)
        raise
    _note_trouble(peer, "")


def _note_trouble(peer: Peer, trouble: str) -> None:
    if trouble != peer.trouble:
        Peer.objects.filter(pk=peer.pk).update(trouble=trouble)


def _hub(net: Net) -> Peer | None:
    return Peer.objects.current().filter(realm_id=net.roster.coordinator).exclude(address="").first()


def _can_call(net: Net, peer: Peer) -> bool:
    return bool(peer.address) or (not net.is_coordinator and peer.link.standing is not Standing.SEVERED)


def _claim(peer: Peer) -> bool:
    now = clock.now()
    return bool(Peer.objects.filter(pk=peer.pk, calling_until__lte=now).update(calling_until=now + LEASE))


def _call_while_due(peer: Peer) -> None:
    stop_at = clock.now() + LEASE / 3
    try:
        with suppress(Refusal):
            while clock.now() < stop_at and exchange.has_news_for(net := Net.required(), peer):
                call(net, peer)
                peer.refresh_from_db()
    finally:
        Peer.objects.filter(pk=peer.pk).update(calling_until=clock.now())
    outbox.wake_router()  # for a packet that was queued while the lease was being given up


def _hub_to_poll(net: Net) -> Peer | None:
    """The roster decides, for the others go by it: one that it lists without an address must ask."""
    listed = net.roster.member(net.realm.public_id)
    if not listed or listed.address or not (hub := _hub(net)):
        return None
    is_over = all(peer.link.done or peer.link.standing is Standing.SEVERED for peer in Peer.objects.current())
    return None if is_over else hub


def _listen() -> None:
    """Polls until the lease is a third gone. The next sweep takes it up again."""
    stop_at, rest = clock.now() + LEASE / 3, timedelta(seconds=FIRST_RETRY)
    try:
        with suppress(Refusal):
            while clock.now() < stop_at and (hub := _hub_to_poll(net := Net.required())):
                _call_directly(net, hub, exchange.bundle_for(hub), POLL_PATH)
                if hub.trouble:
                    greet_everyone()  # none of them could reach us either
                time.sleep(SHORTEST_POLL_SECONDS)
            rest = timedelta()
    finally:
        Net.objects.update(listening_until=clock.now() + rest)
    outbox.wake_router()


def _in_thread(work: Callable[[], None]) -> None:
    """A daemon, so that a long poll never holds up a shutdown. Dying in mid-call loses nothing."""

    def run() -> None:
        try:
            work()
        except Exception:
            log.exception("A call to another realm failed, and will be made again.")
        finally:
            connection.close()

    threading.Thread(target=run, name="call", daemon=True).start()
