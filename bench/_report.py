"""Prints figures beside their targets, and exits non-zero if one is missed."""

import json
import sys
from typing import NamedTuple, NoReturn


class Figure(NamedTuple):
    name: str
    value: float
    unit: str = ""
    at_most: float | None = None

    @property
    def is_met(self) -> bool:
        return self.at_most is None or self.value <= self.at_most


def report(*figures: Figure) -> NoReturn:
    if "--json" in sys.argv:
        print(json.dumps({figure.name: round(figure.value, 2) for figure in figures}))
    else:
        for figure in figures:
            verdict = "" if figure.at_most is None else f"target {figure.at_most:g}, "
            verdict += "" if figure.at_most is None else "met" if figure.is_met else "MISSED"
            print(f"{figure.name:<52}{round(figure.value, 2):>10,g} {figure.unit:<4}{verdict}")
    sys.exit(0 if all(figure.is_met for figure in figures) else 1)
