"""A try as it travels: what the player did, and when. The computer's moves are only counted."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Annotated, TypeAlias

import msgspec
from msgspec import Meta, Raw, Struct

from portal.kit.engine import read_as
from portal.kit.realtime import Advance
from portal.kit.refusal import Refusal
from portal.matches.models import Step, StepKind

LARGEST_PACKED = 90_000  # bytes, which fit a packet as base64
LARGEST_UNPACKED = 1_000_000
MOST_ENTRIES = 10_000
MOST_TICKS_AN_ENTRY = 600
TOO_LONG = f"Its log has over {MOST_ENTRIES:,} entries, or {LARGEST_PACKED:,} bytes when compressed."


class Move(Struct, array_like=True, tag="move"):
    action: Raw


class Computer(Struct, array_like=True, tag="computer"):
    steps: Annotated[int, Meta(ge=1, le=MOST_ENTRIES)]


class Ticks(Struct, array_like=True, tag="ticks"):
    ticks: Annotated[int, Meta(ge=1, le=MOST_TICKS_AN_ENTRY)]


class Suspension(Struct, array_like=True, tag="suspension"):
    pass


class Resignation(Struct, array_like=True, tag="resignation"):
    pass


Entry: TypeAlias = Move | Computer | Ticks | Suspension | Resignation


def entries_of(steps: Iterable[Step], seat: str) -> Iterator[Entry]:
    for (kind, is_own), run in groupby(steps, lambda step: (step.kind, step.seat == seat)):
        if kind == StepKind.ACTION and is_own:
            yield from (Move(Raw(bytes(step.action))) for step in run)
        elif kind == StepKind.ACTION:
            yield Computer(len(list(run)))
        elif kind == StepKind.ADVANCE:
            ticks = sum(msgspec.json.decode(step.action, type=Advance).ticks for step in run)
            yield from (
                Ticks(min(left, MOST_TICKS_AN_ENTRY)) for left in range(ticks, 0, -MOST_TICKS_AN_ENTRY)
            )
        elif kind == StepKind.SUSPENSION:
            yield Suspension()
        elif kind == StepKind.RESIGNATION:
            yield Resignation()


def pack(entries: Sequence[Entry]) -> bytes:
    text = msgspec.json.encode(entries)
    packed = zlib.compress(text)
    if len(entries) > MOST_ENTRIES or len(text) > LARGEST_UNPACKED or len(packed) > LARGEST_PACKED:
        raise Refusal(TOO_LONG)
    return packed


def unpack(packed: bytes) -> list[Entry]:
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(packed, LARGEST_UNPACKED)
    except zlib.error:
        raise Refusal("Its log is damaged.") from None
    if not inflater.eof:
        raise Refusal(f"Its log is cut short, or unpacks to over {LARGEST_UNPACKED:,} bytes.")
    entries: list[Entry] = read_as(list[Entry], text, "log")
    if len(entries) > MOST_ENTRIES:
        raise Refusal(TOO_LONG)
    return entries
