"""What the state machine needs from storage: the database in a realm, and lists in the simulation."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from enum import StrEnum
from typing import Protocol

from portal.federation.protocol.link import Link
from portal.federation.protocol.wire import Bounce, Packet
from portal.kit.refusal import Refusal


class Outcome(StrEnum):
    """What became of a packet that was received."""

    APPLIED = "applied"
    BOUNCED = "bounced"
    VOID = "void"  # a repeat, or not what it claimed to be
    WAITING = "waiting"  # held, and tried again tomorrow
    QUARANTINED = "quarantined"  # held for the sysop


class Fate(StrEnum):
    """What became of a packet that was sent. Only an open one can be answered or refunded."""

    OPEN = "open"
    ANSWERED = "answered"
    BOUNCED = "bounced"
    UNCONFIRMED = "unconfirmed"  # refunded because its realm was struck off, though it may have arrived


class Undeliverable(Refusal):
    """A refusal that bounces a packet, with something for its sender to try."""

    def __init__(self, sentence: str, advice: str = "") -> None:
        super().__init__(sentence)
        self.advice = advice


class NotYet(Exception):
    """A packet cannot be applied today, and must not bounce."""


class Broken(Exception):
    """A packet cannot be applied, and nobody but the sysop can say what should become of it."""


class Books(Protocol):
    """One realm's records of one peer. All but `step` and `has_fresh` are called inside a step."""

    me: str
    peer: str
    batch: int  # packets to a step

    def step(self) -> AbstractContextManager[Link]:
        """Locks the link. All that is done inside is kept, or none of it."""

    def attempt(self) -> AbstractContextManager[None]:
        """Undoes its part of the step on any exception. One that is not the protocol's becomes `Broken`."""

    def note(self, text: str) -> None:
        """Tells the sysop."""

    # Packets sent

    def has_fresh(self) -> bool:
        """Whether any packet without a number is ready to leave."""

    def number_fresh(self, after: int, most: int) -> int:
        """Numbers the oldest of those, and says how many."""

    def unnumber(self, after: int) -> None: ...

    def sent_after(self, sequence: int, most: int) -> Sequence[Packet]: ...

    def sent_id(self, sequence: int) -> str | None: ...

    def acknowledge(self, upto: int) -> None:
        """From now on, exactly the packets up to this number count as acknowledged."""

    def recall(self, copy: Packet) -> None:
        """Files a packet under the peer's number for it. One that was forgotten is debited again."""

    def fate_of(self, packet_id: str) -> Fate | None: ...

    def settle(self, packet_id: str, fate: Fate) -> None: ...

    def refund(self, packet_id: str, bounce: Bounce) -> None: ...

    # Packets received

    def already_dealt_with(self, packet_ids: Sequence[str]) -> set[str]:
        """Those that have been received, or answered."""

    def apply(self, packet: Packet) -> None:
        """May raise `Refusal` or `NotYet`."""

    def bounce(self, packet: Packet, bounce: Bounce) -> None: ...

    def record(self, packet: Packet, outcome: Outcome, reason: str) -> None: ...

    def received_after(self, sequence: int, most: int) -> Sequence[Packet]: ...

    def is_clear(self) -> bool:
        """Whether no packet of ours is on its way to the peer, and none of theirs is held here."""
