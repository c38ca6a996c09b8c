"""Sets the three realms' closing counts against their opening ones."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import TypeAlias, TypeVar

from bench._report import Figure

K = TypeVar("K")

GOODS = ("gold", "soldiers", "gear", "food", "barracks", "experience")
Flows: TypeAlias = Counter[tuple[str, str]]  # by goods and cause: a source is positive, and a sink negative


@dataclass
class Books:
    realm_id: str
    held: Counter[str] = field(default_factory=Counter)
    owed: Counter[str] = field(default_factory=Counter)  # debts and arrears
    flows: Flows = field(default_factory=Counter)
    counts: Counter[str] = field(default_factory=Counter)
    loose_ends: Counter[str] = field(default_factory=Counter)
    sent: list[tuple[str, str]] = field(default_factory=list)  # each packet's id and destination
    received: list[tuple[str, str]] = field(default_factory=list)  # each packet's id and outcome
    posted: list[str] = field(default_factory=list)  # the texts of missives that did not bounce
    delivered: list[str] = field(default_factory=list)


def total(counters: Iterable[Counter[K]]) -> Counter[K]:
    """Unlike `+`, it keeps what is not positive."""
    whole: Counter[K] = Counter()
    for counter in counters:
        whole.update(counter)
    return whole


def balance(opening: Sequence[Books], closing: Sequence[Books], nights: Iterable[Flows]) -> Iterator[Figure]:
    flows = total([*nights, *(books.flows for books in closing)])
    before, after = (total(books.held for books in each) for each in (opening, closing))
    owed = total(books.owed for books in closing)
    for name in GOODS:
        causes = {cause: amount for (goods, cause), amount in sorted(flows.items()) if goods == name}
        yield Figure(f"{name}: at the start", before[name])
        yield from (Figure(f"{name}: {cause}", amount) for cause, amount in causes.items())
        yield Figure(f"{name}: at the end", after[name])
        yield Figure(f"{name}: of that, owed since the restore", owed[name])
        gap = after[name] - owed[name] - before[name] - sum(causes.values())
        yield Figure(f"{name}: made or lost", abs(gap), at_most=0)


def deliveries(closing: Sequence[Books], doomed: Iterable[str]) -> Iterator[Figure]:
    for name, count in total(books.counts for books in closing).items():
        yield Figure(name, count)
    sent = chain(*(books.sent for books in closing))
    received = [(packet_id, books.realm_id) for books in closing for packet_id, _ in books.received]
    yield Figure("packets not received exactly once", _difference(sent, received), at_most=0)
    posted, delivered = chain(*(b.posted for b in closing)), chain(*(b.delivered for b in closing))
    yield Figure("missives not delivered exactly once", _difference(posted, delivered), at_most=0)
    outcomes = dict(chain(*(books.received for books in closing)))
    yield Figure(
        "applied, though they had to bounce", sum(outcomes.get(i) == "applied" for i in doomed), at_most=0
    )
    for name, count in total(books.loose_ends for books in closing).items():
        yield Figure(name, count, at_most=0)


def _difference(one: Iterable[K], other: Iterable[K]) -> int:
    counts = Counter(one)
    counts.subtract(other)
    return sum(map(abs, counts.values()))
