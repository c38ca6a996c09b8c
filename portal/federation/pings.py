"""Measures how long a packet takes each way."""

from datetime import timedelta

from django.db import transaction
from msgspec import Struct

from portal.core import clock
from portal.federation import outbox
from portal.federation.models import Net, Peer, Sent
from portal.federation.packets import PacketType, Parcel

JOURNEYS_KEPT = 10


class Ping(Struct, frozen=True):
    pass


class Pong(Struct, frozen=True):
    pass


@transaction.atomic
def ping(peer: Peer) -> str:
    """Gives the packet's id. Its fate is `answered` once the pong is back."""
    Peer.objects.filter(pk=peer.pk).update(pinged_at=clock.now())
    return outbox.send(peer.realm_id, Ping())


def ping_if_due(net: Net, peer: Peer) -> None:
    is_due = not peer.pinged_at or peer.pinged_at + timedelta(hours=net.ping_hours) <= clock.now()
    if is_due and peer.is_open and not peer.sent.filter(acknowledged=False, type=PING.name).exists():
        ping(peer)


def _answer(parcel: Parcel[Ping]) -> None:
    outbox.send(parcel.realm_id, Pong(), answers=parcel.id)


def _measure(parcel: Parcel[Pong]) -> None:
    """The round trip is by one clock. The other's only divides it, so a wrong one cannot change the total."""
    if asked := Sent.objects.filter(packet_id=parcel.answers, type=PING.name).first():
        whole = max(0, clock.milliseconds() - asked.made_at)
        there = (parcel.sent_at - asked.sent_at) // timedelta(milliseconds=1)
        there = there if 0 <= there <= whole else whole // 2
        journeys = [*asked.peer.journeys, [there, whole - there]][-JOURNEYS_KEPT:]
        Peer.objects.filter(pk=asked.peer_id).update(journeys=journeys)


PING = PacketType(name="net.ping", body=Ping, apply=_answer, urgent=True)
PONG = PacketType(name="net.pong", body=Pong, apply=_measure, urgent=True)
