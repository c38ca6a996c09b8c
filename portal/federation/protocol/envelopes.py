"""Wraps a contact for its journey, and unwraps one."""

from dataclasses import dataclass

from portal.federation.protocol import keys
from portal.federation.protocol.papers import key_of, roster_in
from portal.federation.protocol.wire import Contact, Envelope, Papers, Signed, decode, encode
from portal.kit.refusal import Refusal


@dataclass(frozen=True)
class Identity:
    id: str
    private: bytes
    papers: Papers


def wrap(me: Identity, destination: str, contact: Contact) -> Signed:
    sealed = keys.seal(me.private, _key(me, destination), encode(contact))
    net = roster_in(me.papers).net
    envelope = Envelope(net=net, origin=me.id, destination=destination, papers=me.papers, sealed=sealed)
    return keys.sign(me.private, "envelope", envelope)


def read_outside(me: Identity, signed: Signed) -> Envelope:
    """Nothing in it is to be trusted yet. Adopt its papers, and then authenticate it."""
    envelope = decode(signed.text, Envelope, "an envelope")
    if envelope.net != roster_in(me.papers).net:
        raise Refusal("That envelope is for another net.")
    return envelope


def authenticate(me: Identity, signed: Signed, envelope: Envelope) -> None:
    if envelope.origin == me.id:
        raise Refusal("That envelope is this realm's own.")
    if not keys.verifies(_key(me, envelope.origin), "envelope", signed):
        raise Refusal("That envelope was altered, or signed with a key that its realm does not hold here.")


def unwrap(me: Identity, envelope: Envelope) -> Contact | None:
    """None if it was sealed for a key that this realm no longer has."""
    plain = keys.unseal(me.private, _key(me, envelope.origin), envelope.sealed)
    return None if plain is None else decode(plain, Contact, "a contact")


def _key(me: Identity, realm_id: str) -> bytes:
    if not (key := key_of(me.papers, realm_id)):
        raise Refusal("That realm is not in this net.")
    return key
