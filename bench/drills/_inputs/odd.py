"""Odd text, bytes and JSON, each a small change to something valid."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from copy import deepcopy
from random import Random
from typing import Any, NamedTuple, TypeVar

from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st

T = TypeVar("T")

MARKUP = "<x-drill>"  # no page may ever hold it unescaped
DEALT_AT_ONCE = 200
EDGES = (0, -1, 1, 2, 255, 1000, 2**15, 10**6, 2**31 - 1, 2**31, 10**15, 2**53, 2**63, -(2**63), 10**30)
HAZARDS = (
    *("", " ", "\0", "\ud800", "\r\n", "\x1b[2J", "\u202e", "\u200d", "a" + "\u0301" * 60, "İß\ufdfa" * 9),
    *("²", "٣", "½", "1e999", "nan", "-0", "1.5", "0x10", "1_0", "9" * 14, "9" * 5000, str(2**63 - 1)),
    *("all", "999999m", "100%", "99999999d", "^", "^R", "^^^", "{0}{x}", "%s%(x)s", "\\", "'\"", "=1+1"),
    *("../..", "//", "[", "null", "[" * 3000, f"\"'>{MARKUP}", "😀" * 39),
    *("x" * 41, "x" * 81, "x" * 201, "x" * 401, "x y" * 1500, "x" * 70_000),
)
ADDRESSES = ("http://[::1", "https://xn--.invalid", "http://a..invalid", "http://localhost:99999")
TEXTS = st.text(st.characters(exclude_categories=()), max_size=60)
INTEGERS = st.integers() | st.integers(-3, 300)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3),
    max_leaves=4,
)
BYTES = st.binary(max_size=200)
ENCODINGS = ("utf-16", "utf-16-be", "utf-32", "utf-8-sig", "cp1252")


class Mutant(NamedTuple):
    value: Any
    change: str

    @property
    def json(self) -> bytes:
        return json.dumps(self.value).encode()


class Odd:
    def __init__(self, name: str, size: float) -> None:
        self.random, self.size = Random(name), size
        self._hands: dict[st.SearchStrategy[Any], list[Any]] = defaultdict(list)

    def times(self, usual: int) -> range:
        return range(max(1, round(usual * self.size)))

    def pick(self, *choices: T) -> T:
        return self.random.choice(choices)

    def some(self, choices: Sequence[T], most: int) -> list[T]:
        return self.random.sample(choices, min(most, len(choices)))

    def draw(self, strategy: st.SearchStrategy[T]) -> T:
        """Hypothesis begins with the simplest, so many are drawn at once and shuffled."""
        if not (hand := self._hands[strategy]):
            quiet = {"database": None, "deadline": None, "suppress_health_check": list(HealthCheck)}
            options = settings(max_examples=DEALT_AT_ONCE, phases=[Phase.generate], **quiet)  # type: ignore[arg-type]
            seed(self.random.getrandbits(64))(options(given(strategy)(lambda each: hand.append(each))))()
            self.random.shuffle(hand)
        drawn: T = hand.pop()
        return drawn

    def texts(self, valid: str, usual: int) -> Iterator[str]:
        """First come those that the two databases take differently, and markup."""
        firsts = self.some([f"{valid}\0", *_too_much(valid)], 3)
        for _ in self.times(usual):
            yield firsts.pop() if firsts else self.text(valid)

    def text(self, valid: str) -> str:
        if valid.isascii() and valid.isdecimal() and len(valid) < 16 and self.pick(True, False):
            return str(self.number(int(valid)))
        odd = self.pick(self.pick(*HAZARDS), self.pick(*HAZARDS), self.draw(TEXTS))
        odd = self.pick(odd, odd, *ADDRESSES) if valid.startswith("http") else odd
        at = self.random.randint(0, len(valid))
        return self.pick(odd, odd, valid[:at] + odd + valid[at:])

    def number(self, valid: int) -> int:
        return self.pick(self.pick(*EDGES), self.draw(INTEGERS), valid + self.pick(-1, 1, 2), valid * 100)

    def damaged(self, valid: bytes) -> Mutant:
        at, noise = self.random.randint(0, len(valid)), self.draw(BYTES)
        encoding, ending = self.pick(*ENCODINGS), self.pick(b"\r", b"\r\n")
        return self.pick(
            Mutant(valid[:at], f"cut at byte {at}"),
            Mutant(valid[:at] + noise + valid[at:], f"with {noise!r} at byte {at}"),
            Mutant(valid[:at] + noise[:4] + valid[at + len(noise[:4]) :], f"{noise[:4]!r} over byte {at}"),
            Mutant(noise, f"replaced by {noise!r}"),
            Mutant(valid * 2, "twice over"),
            Mutant(valid.replace(b"\n", ending), f"with lines that end in {ending!r}"),
            Mutant(valid.decode("latin-1").encode(encoding, "replace"), f"saved as {encoding}"),
        )

    def mutant(self, valid: Any, known: Sequence[Any] = ()) -> Mutant:
        """JSON with one part changed, perhaps to one of the `known` values, which might be taken."""
        root = [deepcopy(valid)]
        holder: Any = root
        key: Any = 0
        path = "$"
        while isinstance(part := holder[key], dict | list) and part and self.random.random() > 0.1:
            holder, key = part, self.pick(*(part if isinstance(part, dict) else range(len(part))))
            path += f".{key}"
        if holder is not root and self.random.random() < 0.05:
            del holder[key]
            return Mutant(root[0], f"without {path}")
        holder[key] = self.draw(VALUES) if self.random.random() < 0.1 else self._like(part, known)
        return Mutant(root[0], f"with {path} = {brief(holder[key])}")

    def _like(self, part: Any, known: Sequence[Any]) -> Any:
        alike = [each for each in self.some(known, 30) if type(each) is type(part) or part is None]
        if alike and self.random.random() < 0.3:
            return alike[0]
        match part:
            case bool():
                return not part
            case int():
                return self.number(part)
            case str():
                return self.text(part)
            case list():
                return self.pick([], part * 2, part[::-1], part[:1] * 300, [*part, self.draw(VALUES)])
            case dict():
                name, value = self.pick(*part.items()) if part else ("", self.number(1))
                return self.pick({}, part | {self.text(name): value})
        return self.pick(self.number(1), self.text(""))


def _too_much(valid: str) -> tuple[str, str]:
    if valid.isdecimal() or not valid:
        return str(2**63), "9" * 5000
    return valid + "x" * 300, valid + MARKUP


def brief(value: object) -> str:
    """Long input is one thing repeated, so its ends and its length tell all."""
    shown = ascii(value)
    return shown if len(shown) <= 400 else f"{shown[:250]} ... {shown[-100:]} ({len(shown):,} characters)"
