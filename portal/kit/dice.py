from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Self, TypeVar

T = TypeVar("T")


@dataclass
class Dice:
    """Keyed BLAKE2b over a named stream and a counter.

    The same three give the same rolls on every machine, and without the key no roll can be foretold.
    Store the counter with whatever the rolls decided, so that a repeated request cannot roll again.
    """

    key: bytes = field(repr=False)
    stream: str
    counter: int = 0

    @classmethod
    def seeded(cls, seed: int | str, stream: str = "") -> Self:
        """Dice that anyone can reproduce, for simulations and tests."""
        return cls(blake2b(str(seed).encode()).digest(), stream)

    def below(self, bound: int) -> int:
        """0 to bound - 1. The digest has 128 bits, so the remainder's bias is too small to matter."""
        message = f"{self.stream}\0{self.counter}".encode()
        self.counter += 1
        return int.from_bytes(blake2b(message, key=self.key, digest_size=16).digest()) % bound

    def between(self, low: int, high: int) -> int:
        return low + self.below(high - low + 1)

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]
