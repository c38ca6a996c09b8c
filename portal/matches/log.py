"""How a match's log keeps its states and events.

Each step holds the state that it led to, deflated with the one before as the dictionary, which leaves little
more than the difference. Every 32nd stands alone. Undo and replays read these, so neither runs the rules.
"""

import zlib
from collections.abc import Iterable, Iterator, Sequence

import msgspec
from msgspec import Raw

from portal.kit.engine import Event
from portal.kit.playout import AnyEngine
from portal.matches.models import Match, Step

SPAN = 32
SPECTATORS = ""


def pack_state(state: bytes, before: bytes, number: int) -> bytes:
    packer = zlib.compressobj(zdict=before if number % SPAN else b"")
    return packer.compress(state) + packer.flush()


def span_of(match: Match, first: int, last: int) -> Iterator[tuple[Step, bytes]]:
    """These steps, each with the state after it."""
    state = b""
    steps = Step.objects.filter(match=match, number__range=(first - first % SPAN, last))
    for step in steps.order_by("number"):
        state = zlib.decompressobj(zdict=state).decompress(step.packed_state)
        if step.number >= first:
            yield step, state


def pack_events(engine: AnyEngine, events: Sequence[Event], seats: Iterable[str]) -> bytes:
    """Filtered now for each audience, so that later rules need not understand them."""

    def told(seat: str | None) -> list[Event]:
        return [seen for each in events if (seen := engine.visible(each, seat)) is not None]

    public = told(None)
    private = {seat: theirs for seat in seats if (theirs := told(seat)) != public}
    return msgspec.json.encode({SPECTATORS: public} | private)


def events_of(step: Step, seat: str | None) -> list[Raw]:
    told = msgspec.json.decode(bytes(step.events), type=dict[str, list[Raw]])
    return told.get(seat or SPECTATORS, told[SPECTATORS])
