"""Packs and unpacks bundles, whichever wire carries them."""

import random

import msgspec
from django.db import transaction

from portal.core import clock
from portal.federation import adoption, batches, outbox
from portal.federation.books import PeerBooks
from portal.federation.models import Incident, Net, Peer, Relayed
from portal.federation.protocol import envelopes, receiving, sending
from portal.federation.protocol.link import Standing
from portal.federation.protocol.papers import edition, key_of
from portal.federation.protocol.wire import LARGEST_BUNDLE, Bundle, Envelope, Signed, decode_versioned, encode
from portal.kit.refusal import Refusal
from portal.live import push

_PACKAGING = 1024


def has_news_for(net: Net, peer: Peer) -> bool:
    now = clock.now().timestamp()
    if sending.is_due(PeerBooks(net, peer), peer.link, edition(net.papers), now):
        return True
    return Relayed.objects.filter(destination=peer.realm_id).exists()


def bundle_for(peer: Peer) -> bytes:
    """This realm's own envelope, and then any that it is relaying."""
    net = Net.required()
    contact = sending.compose(
        PeerBooks(net, peer), edition(net.papers), clock.now().timestamp(), random.random()
    )
    own = envelopes.wrap(net.identity, peer.realm_id, contact)
    return encode(
        Bundle(envelopes=[own, *_take_relayed(peer, LARGEST_BUNDLE - _PACKAGING - len(encode(own)))])
    )


def take_bundle(data: bytes) -> Peer | None:
    """Gives the realm whose bundle it is, if that one had something to say to this.

    The first envelope is the bearer's own, and a fault in it refuses the whole. The others stand alone.
    """
    try:
        carried = decode_versioned(data, Bundle, "a bundle").envelopes
        bearer = _take(carried[0]) if carried else None
    except Refusal as refusal:
        if Net.current():
            Incident.note(f"A bundle was refused. {refusal.sentence}")
        raise
    for signed in carried[1:]:
        try:
            _take(signed)
        except Refusal as refusal:
            Incident.note(f"A relayed envelope was refused. {refusal.sentence}", bearer)
    if len(carried) > bool(bearer):  # something was relayed, to this realm or through it
        outbox.wake_router()
    return bearer


def _take(signed: Signed) -> Peer | None:
    net = Net.required()
    envelope = envelopes.read_outside(net.identity, signed)
    net = adoption.consider(net, envelope.papers)
    envelopes.authenticate(net.identity, signed, envelope)
    peer = _peer(net, envelope.origin)
    if envelope.destination != net.realm.public_id:
        _relay(net, peer, envelope, signed)
        return None
    books = PeerBooks(net, peer)
    if contact := envelopes.unwrap(net.identity, envelope):
        now = clock.now().timestamp()
        with push.together(), batches.batch():
            books.in_batches(lambda: receiving.receive(books, contact, net.packets_a_minute, now))
    else:
        with books.step() as link:
            link.owes = True  # the answer carries the rotation that it has missed
            books.note(f"An envelope of its could not be opened: {_why_unopened(net)}")
    return peer


def _why_unopened(net: Net) -> str:
    if key_of(net.papers, net.realm.public_id) == net.realm.public_key:
        return "it was sealed for an earlier key."
    return "the net knows this realm by a key that it has lost. Ask the coordinator to invite it again."


def _peer(net: Net, realm_id: str) -> Peer:
    """One that left before this realm joined gets a row only if it ever makes contact."""
    if peer := Peer.objects.current().filter(realm_id=realm_id).first():
        return peer
    return adoption.add_peer(net, next(each for each in net.roster.members if each.id == realm_id))


def _relay(net: Net, origin: Peer, envelope: Envelope, signed: Signed) -> None:
    if not net.is_coordinator or envelope.destination == envelope.origin:
        raise Refusal("That envelope is for another realm.")
    destination = Peer.objects.current().filter(realm_id=envelope.destination).first()
    if not destination or Standing.SEVERED in (origin.link.standing, destination.link.standing):
        raise Refusal("That envelope is to or from a realm that is not in the net.")
    if len(data := encode(signed)) > LARGEST_BUNDLE // 2:
        raise Refusal("That envelope is too large to relay.")
    latest = {"envelope": data, "at": clock.now()}
    Relayed.objects.update_or_create(
        origin=envelope.origin, destination=envelope.destination, defaults=latest
    )


def _take_relayed(peer: Peer, room: int) -> list[Signed]:
    """The hub keeps nothing once it has tried: the origin sends again until the destination answers."""
    waiting = Relayed.objects.filter(destination=peer.realm_id).order_by("at")
    if not waiting.exists():
        return []
    with transaction.atomic():
        taken = [row for row in waiting.select_for_update() if (room := room - len(row.envelope) - 1) >= 0]
        Relayed.objects.filter(pk__in=[row.pk for row in taken]).delete()
    return [msgspec.json.decode(row.envelope, type=Signed) for row in taken]
