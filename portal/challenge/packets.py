"""What realms tell each other. docs/protocol.md describes it."""

from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from portal.challenge.logs import LARGEST_PACKED
from portal.kit.handles import LONGEST_WITH_COLOURS


class Greeting(Struct, frozen=True):
    """This realm has a daily challenge. Nothing else is sent to one that has not said so."""

    asks: bool  # for a greeting in return, and for the recent seeds and results again


class DaySeed(Struct, frozen=True):
    day: date
    key: Annotated[bytes, Meta(min_length=32, max_length=32)]


class Seeds(Struct, frozen=True):
    seeds: Annotated[list[DaySeed], Meta(max_length=32)]


class Report(Struct, frozen=True, kw_only=True):
    """A finished try."""

    day: date
    door: Annotated[str, Meta(max_length=40)]
    handle: Annotated[str, Meta(max_length=LONGEST_WITH_COLOURS)]
    score: Annotated[int, Meta(ge=-(10**15), le=10**15)]  # shown only if the log cannot be replayed
    seed_mark: Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]
    rules_version: Annotated[int, Meta(ge=0, le=10**6)]
    edition: Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
    log: Annotated[bytes, Meta(max_length=LARGEST_PACKED)]
