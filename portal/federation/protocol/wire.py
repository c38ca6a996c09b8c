"""What travels between realms. Readers ignore fields that they do not know."""

from enum import StrEnum
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct

from portal.kit.refusal import Refusal

T = TypeVar("T")

PROTOCOL = 1
LARGEST_BODY = 128 * 1024
LARGEST_BUNDLE = 4 * 1024 * 1024
MOST_MEMBERS = 64
MOST_ROTATIONS = 512
MOST_ROSTERS = 100
LONGEST_DELAY = 7 * 24 * 60 * 60
BOUNCE = "net.bounce"

Id = Annotated[str, Meta(pattern=r"^[0-9a-f]{16}\Z")]
PacketId = Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]
PacketIdOrNone = Annotated[str, Meta(pattern=r"^([0-9a-f]{32})?\Z")]
TypeName = Annotated[str, Meta(pattern=r"^[a-z0-9_.-]{1,60}\Z")]
Key = Annotated[bytes, Meta(min_length=32, max_length=32)]
Count = Annotated[int, Meta(ge=0, le=2**53)]
Moment = Annotated[int, Meta(ge=0, le=10**14)]  # milliseconds since 1970, in UTC
Season = Annotated[int, Meta(ge=1, le=10**6)]
Name = Annotated[str, Meta(min_length=1, max_length=40)]
Address = Annotated[str, Meta(max_length=200)]  # empty for a realm that polls


class Signed(Struct, frozen=True):
    """JSON, as the very text that was signed."""

    text: str
    signature: bytes


class Status(StrEnum):
    MEMBER = "member"
    LEFT = "left"
    STRUCK = "struck"


class Member(Struct, frozen=True):
    id: Id
    name: Name
    key: Key
    address: Address
    since: Count  # the version of the roster that let it in
    status: Status = Status.MEMBER


class Roster(Struct, frozen=True, kw_only=True):
    net: Id
    name: Name
    version: Count
    signer: Id  # differs from the coordinator only in the roster that hands over
    coordinator: Id
    season: Season = 1
    delay: Annotated[int, Meta(ge=0, le=LONGEST_DELAY)] = 0  # the couriers', in seconds
    members: Annotated[list[Member], Meta(min_length=1, max_length=MOST_MEMBERS)]
    settings: dict[str, dict[str, int]] = {}

    def member(self, realm_id: str) -> Member | None:
        return next((member for member in self.members if member.id == realm_id), None)

    def status_of(self, realm_id: str) -> Status:
        member = self.member(realm_id)
        return member.status if member else Status.STRUCK


class Rotation(Struct, frozen=True):
    realm: Id
    old: Key
    new: Key


class Papers(Struct, frozen=True):
    """The rosters that handed over, then the newest, and every key rotation. Each proves itself."""

    rosters: Annotated[list[Signed], Meta(min_length=1, max_length=MOST_ROSTERS)]
    rotations: Annotated[list[Signed], Meta(max_length=MOST_ROTATIONS)] = []


class Packet(Struct, frozen=True, kw_only=True):
    protocol: Count = PROTOCOL
    id: PacketId
    origin: Id
    destination: Id
    season: Season
    epoch: Moment
    sequence: Count
    type: TypeName
    answers: PacketIdOrNone = ""
    at: Moment
    body: Raw
    proof: PacketIdOrNone = ""  # only the origin can check it, when a copy comes back after a restore


class Bounce(Struct, frozen=True):
    reason: Annotated[str, Meta(max_length=500)]
    advice: Annotated[str, Meta(max_length=500)] = ""


class Mark(Struct, frozen=True):
    """Acknowledges a packet, and so every one before it."""

    sequence: Count = 0
    id: PacketIdOrNone = ""


class Contact(Struct, frozen=True, kw_only=True):
    """All that one realm has to say to another. A later one makes an earlier one needless."""

    season: Season
    epoch: Moment
    your_epoch: Moment
    edition: Count  # of the sender's papers
    your_edition: Count
    received: Mark
    asks: bool = False  # for a contact in return
    done: bool = False  # one of the two has left, and the sender holds nothing more of the other's
    copies_after: Count | None = None  # the sender was restored, and remembers its packets up to here
    copies: list[Packet] = []
    packets: list[Packet] = []


class Envelope(Struct, frozen=True, kw_only=True):
    """Signed by its origin. A relay can read all but `sealed`, which holds the contact."""

    net: Id
    origin: Id
    destination: Id
    papers: Papers
    sealed: bytes


class Bundle(Struct, frozen=True, kw_only=True):
    """The body of a call and of its answer, and the whole of a bundle file."""

    protocol: Count = PROTOCOL
    envelopes: Annotated[list[Signed], Meta(max_length=2 * MOST_MEMBERS)] = []


class _Versioned(Struct):
    protocol: Count


def encode(value: object) -> bytes:
    return msgspec.json.encode(value)


def decode(data: bytes | str, kind: type[T], what: str) -> T:
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        raise Refusal(f"That is not {what}, or it has been damaged.") from None


def decode_versioned(data: bytes, kind: type[T], what: str) -> T:
    """For the outermost formats, whose size and version are checked before anything else."""
    if len(data) > LARGEST_BUNDLE:
        raise Refusal(f"That is too large to be {what}: the limit is {LARGEST_BUNDLE // 2**20} MB.")
    if decode(data, _Versioned, what).protocol != PROTOCOL:
        raise Refusal(f"That is of another protocol than version {PROTOCOL}. Upgrade the older Doorkeep.")
    return decode(data, kind, what)
