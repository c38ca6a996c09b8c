"""A net around the realm under test, whose other realms are played by hand and never called."""

import secrets

import msgspec
from django.db import transaction
from msgspec import Struct

from portal.core import clock
from portal.federation import coordination, exchange, membership, outbox
from portal.federation.addresses import Policy
from portal.federation.adoption import locked_net
from portal.federation.models import Net, Peer
from portal.federation.packets import PacketType
from portal.federation.protocol import envelopes, keys
from portal.federation.protocol.wire import BOUNCE, Bounce, Bundle, Contact, Mark, Member, Packet, encode
from portal.kit.refusal import Refusal


class Cart(Struct, frozen=True):
    turnips: int
    fault: str = ""


class Barn:
    """Takes carts in, unless they name a fault that has not been mended."""

    def __init__(self):
        self.turnips, self.is_mended = 0, False
        self.packet_type = PacketType(
            name="turnips.cart", body=Cart, apply=self.take, goods=lambda cart: {"turnips": cart.turnips}
        )

    def take(self, parcel):
        if parcel.body.fault == "refused":
            raise Refusal("The ^Rbarn is full.")
        if parcel.body.fault and not self.is_mended:
            raise KeyError(parcel.body.fault)
        self.turnips += parcel.body.turnips


def found_net():
    return membership.found("The ^GRing", "https://avalon.invalid", Policy(), checked=False)


class FarRealm:
    def __init__(self, name, address=""):
        self.id, self.private, self.sequence = secrets.token_hex(8), secrets.token_bytes(32), 0
        with transaction.atomic():
            member = Member(self.id, name, keys.public_key(self.private), address, since=2)
            coordination.amend(locked_net(), [member])
        self.page = f"/sysop/net/realms/{self.id}/"

    @property
    def peer(self):
        return Peer.objects.get(realm_id=self.id)

    def packet(self, body, kind="turnips.cart", answers=""):
        self.sequence += 1
        return Packet(
            id=secrets.token_hex(16),
            origin=self.id,
            destination=Net.required().realm.public_id,
            season=1,
            epoch=0,
            sequence=self.sequence,
            type=kind,
            answers=answers,
            at=clock.milliseconds(),
            body=msgspec.Raw(encode(body)),
        )

    def bundle(self, *packets, to=None, **changes):
        net = Net.required()
        heading = {"season": 1, "epoch": 0, "your_epoch": net.epoch, "edition": 0, "your_edition": 0}
        contact = Contact(**heading | {"received": Mark(), "packets": list(packets)} | changes)
        me = envelopes.Identity(self.id, self.private, net.papers)
        return encode(Bundle(envelopes=[envelopes.wrap(me, to or net.realm.public_id, contact)]))

    def sends(self, *carts):
        exchange.take_bundle(self.bundle(*map(self.packet, carts)))

    def opens(self, bundle):
        me = envelopes.Identity(self.id, self.private, Net.required().papers)
        signed = msgspec.json.decode(bundle, type=Bundle).envelopes[0]
        return envelopes.unwrap(me, envelopes.read_outside(me, signed))

    def is_sent(self, cart, bounced_for=""):
        """This realm sends a cart, which the far one acknowledges."""
        outbox.send(self.id, cart)
        last = self.opens(exchange.bundle_for(self.peer)).packets[-1]
        bounces = [self.packet(Bounce(bounced_for), BOUNCE, last.id)] if bounced_for else []
        exchange.take_bundle(self.bundle(*bounces, received=Mark(last.sequence, last.id)))
        return last
