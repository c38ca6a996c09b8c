"""Signing and sealing. A realm's one Ed25519 key does both, converted to Curve25519 for sealing."""

from functools import lru_cache

from nacl.exceptions import CryptoError
from nacl.public import Box, SealedBox
from nacl.signing import SigningKey, VerifyKey

from portal.federation.protocol.wire import Signed, encode
from portal.kit.refusal import Refusal


def public_key(private: bytes) -> bytes:
    return bytes(SigningKey(private).verify_key)


def sign(private: bytes, purpose: str, statement: object) -> Signed:
    """The purpose is signed too, so that a statement of one kind can never pass for another."""
    text = encode(statement).decode()
    return Signed(text, SigningKey(private).sign(_message(purpose, text)).signature)


def verifies(public: bytes, purpose: str, signed: Signed) -> bool:
    try:
        VerifyKey(public).verify(_message(purpose, signed.text), signed.signature)
    except CryptoError:
        return False
    return True


def seal(private: bytes, their_public: bytes, plain: bytes) -> bytes:
    try:
        return bytes(_box(private, their_public).encrypt(plain))
    except CryptoError:
        raise Refusal("Nothing can be sealed with that realm's key. It must be invited again.") from None


def unseal(private: bytes, their_public: bytes, sealed: bytes) -> bytes | None:
    try:
        return _box(private, their_public).decrypt(sealed)
    except CryptoError:
        return None


def seal_as_stranger(their_public: bytes, plain: bytes) -> bytes:
    try:
        return SealedBox(VerifyKey(their_public).to_curve25519_public_key()).encrypt(plain)
    except CryptoError:
        raise Refusal("That is not a usable key.") from None


def unseal_from_stranger(private: bytes, sealed: bytes) -> bytes | None:
    try:
        return SealedBox(SigningKey(private).to_curve25519_private_key()).decrypt(sealed)
    except CryptoError:
        return None


def _message(purpose: str, text: str) -> bytes:
    return f"doorkeep {purpose}\n{text}".encode()


@lru_cache(maxsize=128)
def _box(private: bytes, their_public: bytes) -> Box:
    ours, theirs = SigningKey(private), VerifyKey(their_public)
    return Box(ours.to_curve25519_private_key(), theirs.to_curve25519_public_key())
