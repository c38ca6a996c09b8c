"""Hands packets to the doors that own them, within the peer's daily caps."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

import msgspec
from django.db import InterfaceError, OperationalError, transaction

from portal.core import clock
from portal.core.models import Realm
from portal.federation.models import Debit, Incident, Peer, Sent
from portal.federation.packets import PacketType, Parcel, Return, daily_caps, type_named
from portal.federation.protocol.books import Broken, NotYet, Undeliverable
from portal.federation.protocol.wire import Packet
from portal.kit.refusal import Refusal
from portal.kit.text import clean_line

log = logging.getLogger(__name__)

_UPGRADE = "One of the two sysops may need to upgrade Doorkeep."


@contextmanager
def attempt() -> Iterator[None]:
    """A failure of the database is not the packet's fault: it goes unacknowledged, and comes again."""
    try:
        with transaction.atomic():
            yield
    except (Refusal, NotYet, OperationalError, InterfaceError):
        raise
    except Exception as error:
        log.exception("A packet could not be dealt with.")
        raise Broken(clean_line(repr(error))[:500]) from error


@contextmanager
def despite_faults(peer: Peer, complaint: str) -> Iterator[None]:
    """For a door's part in a change of roster, which its fault must not stop."""
    try:
        with attempt():
            yield
    except (Refusal, NotYet, Broken) as fault:
        Incident.note(f"{complaint} {clean_line(str(fault))}", peer)


def apply(here: Realm, peer: Peer, packet: Packet, capped: bool = True) -> None:
    """Counts the goods on `peer`, which the caller holds locked and saves. Only the sysop lifts the caps."""
    if not (packet_type := type_named(packet.type)):
        raise Undeliverable("That realm does not know this kind of order.", _UPGRADE)
    if capped and not (peer.is_open or packet.answers or packet_type.homeward):
        raise Undeliverable("That realm is no longer in the net.", "Nothing more can be sent there.")
    try:
        body = msgspec.json.decode(packet.body, type=packet_type.body)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        raise Undeliverable("That realm could not read it.", _UPGRADE) from None
    goods = {name: amount for name, amount in packet_type.goods(body).items() if amount > 0}
    taken = _with_todays(here, peer, goods)
    if capped:
        _keep_to_caps(peer, packet_type, {name: taken[name] for name in goods})
    sent_at = clock.from_milliseconds(packet.at)
    packet_type.apply(Parcel(packet.id, here, peer.realm_id, peer.name, packet.answers, sent_at, body))
    peer.taken_on, peer.taken = here.day, taken


def refund(here: Realm, peer: Peer, sent: Sent, why: Return) -> None:
    """What was never debited after a restore needs no refund."""
    if sent.debit == Debit.OWED:
        Sent.objects.filter(pk=sent.pk).update(debit=Debit.AGAIN)
    elif sent.debit != Debit.UNPROVEN and (packet_type := type_named(sent.type)):
        packet_type.refund(_parcel(here, peer, sent, packet_type), why)
    elif sent.debit != Debit.UNPROVEN and sent.goods:
        raise Refusal(f"No door here can take back a packet of type {sent.type}.")


def debit_again(here: Realm, peer: Peer, sent: Sent) -> None:
    """One that cannot be debited stays owed, where the sysop sees it."""
    with suppress(NotYet, Refusal, Broken), attempt():
        if packet_type := type_named(sent.type):
            packet_type.debit_again(_parcel(here, peer, sent, packet_type))
        Sent.objects.filter(pk=sent.pk).update(debit=Debit.AGAIN)


def goods_in(packet: Packet) -> dict[str, int]:
    """For the record, which must be made whatever the body holds and whatever the door makes of it."""
    if packet_type := type_named(packet.type):
        with suppress(Exception):
            return dict(packet_type.goods(msgspec.json.decode(packet.body, type=packet_type.body)))
    return {}


def _with_todays(here: Realm, peer: Peer, goods: Mapping[str, int]) -> dict[str, int]:
    so_far: dict[str, int] = peer.taken if peer.taken_on == here.day else {}
    return so_far | {name: so_far.get(name, 0) + amount for name, amount in goods.items()}


def _keep_to_caps(peer: Peer, packet_type: PacketType[Any], totals: Mapping[str, int]) -> None:
    for name, cap in (daily_caps() | peer.caps).items():
        if totals.get(name, 0) > cap:
            if packet_type.homeward:
                raise NotYet(f"It would pass the day's cap of {cap:,} {name}.")
            raise Undeliverable(
                f"That realm takes in {cap:,} {name} a day from this one, and it would have passed that.",
                "Send less, or send it tomorrow.",
            )


def _parcel(here: Realm, peer: Peer, sent: Sent, packet_type: PacketType[Any]) -> Parcel[Any]:
    body = msgspec.json.decode(sent.body, type=packet_type.body)
    return Parcel(sent.packet_id, here, peer.realm_id, peer.name, sent.answers, sent.sent_at, body)
