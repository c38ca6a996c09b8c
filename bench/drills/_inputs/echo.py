"""Neighbours that sign and send back whatever they are sent, as if it were their own.

A lord's order to an Agent abroad thus comes back as an order to an Agent here, and that one's report as a
report to the lord. So every packet is one that the realm itself made, in a state where it makes sense.
"""

import secrets
from collections.abc import Callable
from contextlib import suppress

import msgspec
from django.db.models import QuerySet

from portal.core import clock
from portal.core.models import Realm
from portal.federation import exchange
from portal.federation.models import Received, Sent
from portal.federation.protocol.wire import Packet
from portal.kit.refusal import Refusal
from portal.tests.sysop.neighbours import FarRealm

MOST_ECHOES = 200

NEIGHBOURS: dict[str, "Neighbour"] = {}


class Neighbour:
    def __init__(self, name: str) -> None:
        self.name, self.far = name, FarRealm(name, f"https://{name.lower()}.invalid")
        self.id: str = self.far.id
        NEIGHBOURS[self.id] = self

    def packet(self, kind: str, body: bytes, answers: str = "", packet_id: str = "") -> Packet:
        link = self.far.peer.link
        return Packet(
            id=packet_id or secrets.token_hex(16),
            origin=self.id,
            destination=Realm.current().public_id,
            season=link.season,
            epoch=0,
            sequence=link.received + 1,
            type=kind,
            answers=answers,
            at=clock.milliseconds(),
            body=msgspec.Raw(body),
        )

    def bundle(self, *packets: Packet) -> bytes:
        bundle: bytes = self.far.bundle(*packets, season=self.far.peer.link.season)
        return bundle

    def sends(self, packet: Packet) -> str:
        """Gives what became of it."""
        with suppress(Refusal):  # its body is not even JSON, so the whole bundle is refused
            exchange.take_bundle(self.bundle(packet))
        return Received.objects.filter(packet_id=packet.id).values_list("outcome", flat=True).first() or ""

    def echo_of(self, sent: Sent) -> Packet:
        here, there = Realm.current().public_id.encode(), self.id.encode()
        body = here.join(part.replace(here, there) for part in bytes(sent.body).split(there))
        return self.packet(sent.type, body, sent.answers, sent.packet_id)


def unechoed() -> QuerySet[Sent]:
    return Sent.objects.filter(acknowledged=False, peer__realm_id__in=NEIGHBOURS).order_by("id")


def echo_all(before_each: Callable[[Neighbour, Packet], None] = lambda *_: None) -> None:
    for _ in range(MOST_ECHOES):
        if not (sent := unechoed().first()):
            return
        neighbour = NEIGHBOURS[sent.peer.realm_id]
        before_each(neighbour, packet := neighbour.echo_of(sent))
        neighbour.sends(packet)
        Sent.objects.filter(pk=sent.pk).update(acknowledged=True)
