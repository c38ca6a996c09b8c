"""The invitation code, and the one exchange that lets a realm in."""

import base64
import binascii
from typing import Annotated

from msgspec import Meta, Struct

from portal.federation.protocol import keys
from portal.federation.protocol.wire import (
    PROTOCOL,
    Address,
    Count,
    Id,
    Key,
    Name,
    Papers,
    Signed,
    decode,
    decode_versioned,
    encode,
)
from portal.kit.refusal import Refusal

_PREFIX = "doorkeep-"


class Code(Struct, frozen=True, kw_only=True):
    protocol: Count = PROTOCOL
    net: Id
    address: Address
    key: Key  # the coordinator's
    secret: Annotated[str, Meta(max_length=64)]
    realm: Id | None = None  # the realm that is invited again, under its old id


class Application(Struct, frozen=True, kw_only=True):
    secret: Annotated[str, Meta(max_length=64)]
    id: Id
    name: Name
    key: Key
    address: Address


class Knock(Struct, frozen=True, kw_only=True):
    """An application, signed with the key that it offers, and sealed for the coordinator."""

    protocol: Count = PROTOCOL
    sealed: bytes


class Welcome(Struct, frozen=True, kw_only=True):
    protocol: Count = PROTOCOL
    papers: Papers
    returning: bool = False  # the net has known this realm before, so it must recover as after a restore


class Greeting(Struct, frozen=True, kw_only=True):
    """What a realm tells anyone who asks, so that it can check its own address."""

    protocol: Count = PROTOCOL
    realm: Id


def write_code(code: Code) -> str:
    return _PREFIX + base64.urlsafe_b64encode(encode(code)).decode().rstrip("=")


def read_code(typed: str) -> Code:
    """Mail programs break long lines and add quotes, and neither matters."""
    text = "".join(typed.split()).strip("\"'`<>“”.").removeprefix(_PREFIX)
    try:
        data = base64.urlsafe_b64decode(text + "==")
    except (binascii.Error, ValueError):
        data = b""
    return decode_versioned(data, Code, "a whole invitation code")


def knock(private: bytes, code: Code, application: Application) -> Knock:
    signed = keys.sign(private, "application", application)
    return Knock(sealed=keys.seal_as_stranger(code.key, encode(signed)))


def read_knock(private: bytes, data: bytes) -> Application:
    plain = keys.unseal_from_stranger(private, decode_versioned(data, Knock, "an application").sealed)
    if plain is None:
        raise Refusal("The invitation was not made with this realm's present key. Ask for a new one.")
    signed = decode(plain, Signed, "an application")
    application = decode(signed.text, Application, "an application")
    if not keys.verifies(application.key, "application", signed):
        raise Refusal("That application is not signed with the key that it offers.")
    return application
