"""What a door uses to see its neighbours and send to them."""

import logging
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from statistics import mean
from typing import NamedTuple

import msgspec
from django.db import connection, transaction
from msgspec import Struct

from portal.core import clock
from portal.federation.batches import after_batch, once_a_batch
from portal.federation.models import Net, Peer, Sent
from portal.federation.packets import type_named, type_of
from portal.federation.protocol.books import Fate
from portal.federation.protocol.link import Standing
from portal.federation.protocol.wire import LARGEST_BODY, PacketIdOrNone, encode
from portal.kit.refusal import Refusal
from portal.kit.text import clean_line

log = logging.getLogger(__name__)

_routers: list[Callable[[], object]] = []


@dataclass(frozen=True)
class Neighbour:
    id: str
    name: str  # caret text
    address: str  # empty if it cannot be visited
    is_open: bool  # false once one of the two has left
    is_trading: bool  # false while this realm recovers from a restore: what is sent waits
    heard_at: datetime | None
    there: timedelta | None  # as measured, without the couriers' delay
    back: timedelta | None


class NetFacts(NamedTuple):
    name: str
    delay: timedelta
    hub: str


class InFlight(NamedTuple):
    realm_id: str
    sent_at: datetime
    body: Struct


def net_facts() -> NetFacts | None:
    """None for a realm that stands alone."""
    if not (net := Net.current()) or not net.is_member:
        return None
    return NetFacts(clean_line(net.roster.name), timedelta(seconds=net.roster.delay), net.roster.coordinator)


def neighbours() -> list[Neighbour]:
    """Every other realm of the net that is not struck off, in the order of joining."""
    return [_neighbour(peer) for peer in _peers().values() if peer.link.standing is not Standing.SEVERED]


def send(realm_id: str, body: Struct, *, answers: str = "", tag: str = "") -> str:
    """Queues a packet in the present transaction, beside its debit, and gives its id.

    Name the packet that it `answers` whenever applying that one again would send goods twice.
    """
    msgspec.convert(answers, PacketIdOrNone)  # one that the wire refuses would stop all behind it
    packet_type, peer = type_of(body), _peers().get(realm_id)
    may_cross = [Standing.OPEN, Standing.CLOSED] if answers or packet_type.homeward else [Standing.OPEN]
    if not peer or peer.link.standing not in may_cross:
        raise Refusal("That realm is not in the net.")
    if len(data := encode(body)) > LARGEST_BODY:
        raise Refusal(f"That is more than a courier can carry: the limit is {LARGEST_BODY // 1024} KB.")
    details = {"goods": dict(packet_type.goods(body)), "tag": tag, "urgent": packet_type.urgent}
    return queue(peer, packet_type.name, data, answers, **details)


def queue(peer: Peer, type_name: str, body: bytes, answers: str, **details: object) -> str:
    sent = Sent.objects.create(
        peer=peer,
        season=peer.link.season,
        packet_id=secrets.token_hex(16),
        type=type_name,
        answers=answers,
        body=body,
        made_at=clock.milliseconds(),
        **details,
    )
    wake_router()
    return sent.packet_id


def in_flight(tag: str, most: int) -> list[InFlight]:
    """The oldest packets with a tag that their destination has not acknowledged."""
    rows = Sent.objects.filter(tag=tag, acknowledged=False, fate=Fate.OPEN).select_related("peer")
    return [
        InFlight(row.peer.realm_id, row.sent_at, msgspec.json.decode(row.body, type=packet_type.body))
        for row in rows.order_by("id")[:most]
        if (packet_type := type_named(row.type))
    ]


def route_with(router: Callable[[], object]) -> None:
    """How this process has packets sent at once. Without one, the next sweep finds them."""
    _routers.append(router)


def wake_router() -> None:
    if _routers and not any(callback is _wake for _, callback, _ in connection.run_on_commit):
        transaction.on_commit(_wake)


@once_a_batch
def _peers() -> dict[str, Peer]:
    """What is queued for a realm that has just gone is bounced, or refunded by the next sweep."""
    return {peer.realm_id: peer for peer in Peer.objects.current()}


def _wake() -> None:
    after_batch(_tell_routers)


def _tell_routers() -> None:
    try:
        for router in _routers:
            router()
    except Exception as error:  # whatever ails the broker, the packet itself is safe
        log.warning("The router could not be woken: %r", error)


def _neighbour(peer: Peer) -> Neighbour:
    link = peer.link
    there, back = (
        timedelta(milliseconds=mean(journey[way] for journey in peer.journeys)) if peer.journeys else None
        for way in (0, 1)
    )
    heard_at = clock.from_milliseconds(int(link.heard_at * 1000)) if link.heard_at else None
    return Neighbour(
        peer.realm_id, peer.name, peer.address, peer.is_open, link.trading, heard_at, there, back
    )
