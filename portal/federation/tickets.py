"""A short-lived, one-use word from one realm to another that the bearer is who they say."""

import base64
import binascii
import secrets
from datetime import timedelta

from django.db import IntegrityError, transaction
from msgspec import Struct

from portal.core import clock
from portal.core.models import Receipt
from portal.federation.addresses import clean_address
from portal.federation.models import Net, Peer
from portal.federation.protocol import keys
from portal.federation.protocol.papers import key_of
from portal.federation.protocol.wire import Id, Moment, PacketId, Signed, decode, encode
from portal.kit.refusal import Refusal

LIFE = timedelta(minutes=5)  # either way, since clocks differ
_WHAT = "a ticket"


class Ticket(Struct, frozen=True, kw_only=True):
    id: PacketId
    origin: Id
    destination: Id
    door: str
    subject: str
    at: Moment


def ticket_address(realm_id: str, path: str, door: str, subject: str) -> str:
    """An address on another realm, with `ticket` in its query."""
    peer = Peer.objects.current().filter(realm_id=realm_id).first()
    if not (peer and peer.is_open and peer.address):
        raise Refusal("That realm has no public address, so it cannot be visited.")
    me = Net.required().identity
    ticket = Ticket(
        id=secrets.token_hex(16),
        origin=me.id,
        destination=realm_id,
        door=door,
        subject=subject,
        at=clock.milliseconds(),
    )
    text = base64.urlsafe_b64encode(encode(keys.sign(me.private, "ticket", ticket))).decode().rstrip("=")
    return f"{clean_address(peer.address)}{path}?ticket={text}"


def redeem_ticket(text: str, door: str) -> Ticket:
    """Uses the ticket up."""
    net, signed = Net.required(), _signed(text)
    ticket = decode(signed.text, Ticket, _WHAT)
    peer = Peer.objects.current().filter(realm_id=ticket.origin).first()
    key = key_of(net.papers, ticket.origin)
    is_trusted = peer and peer.is_open and not peer.link.suspended
    is_for_us = (ticket.destination, ticket.door) == (net.realm.public_id, door)
    if not (is_trusted and is_for_us and key and keys.verifies(key, "ticket", signed)):
        raise Refusal("That ticket is not good here.")
    if abs(clock.now() - clock.from_milliseconds(ticket.at)) > LIFE:
        raise Refusal("That ticket has expired. If it is new, one of the two realms' clocks is wrong.")
    try:
        with transaction.atomic():
            Receipt.objects.create(scope=f"ticket/{ticket.origin}", request_id=ticket.id, answer=b"null")
    except IntegrityError:
        raise Refusal("That ticket has been used.") from None
    return ticket


def _signed(text: str) -> Signed:
    try:
        data = base64.urlsafe_b64decode(text + "==")
    except (binascii.Error, ValueError):
        data = b""
    return decode(data, Signed, _WHAT)
