"""What `doorkeep simulate` asks of a door, and what it gets back."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Trial:
    """One game for bots to play."""

    seed: str
    bot: str | None  # None for the door's usual one
    options: Mapping[str, str]


@dataclass(frozen=True)
class TrialResult:
    won: bool
    finished: bool
    final_state: bytes  # canonical, for the digest
    figures: Mapping[str, int | None] = field(default_factory=dict)  # None where it never happened
