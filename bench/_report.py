"""Prints figures beside their targets, and exits non-zero if one is missed."""

import json
import statistics
import sys
from collections.abc import Iterable
from typing import NamedTuple, NoReturn


class Figure(NamedTuple):
    name: str
    value: float
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None

    def of(self, case: str) -> "Figure":
        return self._replace(name=f"{case}: {self.name}")

    @property
    def is_met(self) -> bool:
        is_too_high = self.at_most is not None and self.value > self.at_most
        return not is_too_high and (self.at_least is None or self.value >= self.at_least)

    @property
    def verdict(self) -> str:
        bounds = (("", self.at_most), (" or more", self.at_least))
        targets = [f"target {bound:g}{words}, " for words, bound in bounds if bound is not None]
        return "".join([*targets, "met" if self.is_met else "MISSED"]) if targets else ""


def p99(values: Iterable[float]) -> float:
    return statistics.quantiles(values, n=100)[-1]


def report(*figures: Figure) -> NoReturn:
    if "--json" in sys.argv:
        print(json.dumps({figure.name: round(figure.value, 2) for figure in figures}))
    else:
        for figure in figures:
            print(f"{figure.name:<60}{round(figure.value, 2):>16,.15g} {figure.unit:<5}{figure.verdict}")
    sys.exit(0 if all(figure.is_met for figure in figures) else 1)
