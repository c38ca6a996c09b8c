"""The contract between the net and a door: its types of packet, and what to do with each."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec
from msgspec import Struct

from portal.core.models import Realm
from portal.federation.protocol.wire import TypeName

B = TypeVar("B", bound=Struct, covariant=True)


@dataclass(frozen=True)
class Parcel(Generic[B]):
    """A packet, opened."""

    id: str
    here: Realm
    realm_id: str  # the other realm: its origin, or the destination of one that this realm sent
    realm_name: str
    answers: str
    sent_at: datetime
    body: B


class Return(NamedTuple):
    reason: str
    advice: str = ""
    unconfirmed: bool = False  # its realm was struck off, and may have had it


@dataclass(frozen=True, kw_only=True)
class PacketType(Generic[B]):
    """Each function runs in the transaction that records the packet, and may `send` more."""

    name: str  # door.what
    body: type[B]
    apply: Callable[[Parcel[B]], None]  # a `Refusal` bounces it; any other error quarantines it
    goods: Callable[[B], Mapping[str, int]] = lambda body: {}
    refund: Callable[[Parcel[B], Return], None] = lambda parcel, why: None
    # After a restore, for a packet that was forgotten. `NotYet` has it tried again later.
    debit_again: Callable[[Parcel[B]], None] = lambda parcel: None
    homeward: bool = False  # it waits out a cap instead of bouncing, and may cross to a realm that has left
    urgent: bool = False  # the couriers' delay does not hold it
    quiet: bool = False  # it carries no goods, so the panel does not list one that comes back


class Departure(NamedTuple):
    """A realm is no longer a neighbour, because one of the two has left or been struck off."""

    here: Realm
    realm_id: str
    realm_name: str
    struck_off: bool  # so nothing more can be sent to it. This can follow an earlier, orderly departure


_by_name: dict[str, PacketType[Any]] = {}
_by_body: dict[type[Struct], PacketType[Any]] = {}
_daily_caps: dict[str, int] = {}
_on_departure: list[Callable[[Departure], None]] = []


def register_packet_type(packet_type: PacketType[Any]) -> None:
    msgspec.convert(packet_type.name, TypeName)  # one that the wire refuses would stop all behind it
    _by_name[packet_type.name] = _by_body[packet_type.body] = packet_type


def register_daily_cap(goods: str, default: int) -> None:
    """How much of something one peer may send here in a day, unless the sysop says otherwise."""
    _daily_caps[goods] = default


def on_departure(callback: Callable[[Departure], None]) -> None:
    _on_departure.append(callback)


def type_named(name: str) -> PacketType[Any] | None:
    return _by_name.get(name)


def type_of(body: Struct) -> PacketType[Any]:
    return _by_body[type(body)]


def quiet_types() -> list[str]:
    return [name for name, each in _by_name.items() if each.quiet]


def daily_caps() -> dict[str, int]:
    return dict(_daily_caps)


def departure_callbacks() -> list[Callable[[Departure], None]]:
    return list(_on_departure)
