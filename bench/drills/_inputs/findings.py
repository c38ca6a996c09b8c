"""What a run is asked to do, and what it hands back."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

GROUPS = ("addresses", "forms", "packets", "engines", "imports", "challenge", "wire", "frames", "backups")


class Plan(NamedTuple):
    seed: int
    size: float
    groups: tuple[str, ...]


@dataclass
class Findings:
    counts: Counter[str] = field(default_factory=Counter)
    faults: set[str] = field(default_factory=set)  # their causes
    unreached: list[str] = field(default_factory=list)
