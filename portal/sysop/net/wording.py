"""Names, lengths of time and goods, as a sysop types and reads them."""

import re
from collections.abc import Mapping
from datetime import datetime

from portal.core import clock
from portal.kit import caret
from portal.kit.refusal import Refusal
from portal.kit.text import clean_line

_UNITS = {"d": 86400, "h": 3600, "min": 60, "s": 1}
_SPAN = re.compile(
    r"([0-9]{1,7}) ?(?:(d)(?:ays?)?|(h)(?:ours?|rs?)?|(m)(?:ins?|inutes?)?|(s)(?:ecs?|econds?)?) ?"
)


def plain(text: str) -> str:
    """Another realm's words, fit for a terminal."""
    return clean_line(caret.plain(text))


def parse_span(typed: str) -> int:
    """The seconds in 0, 90s, 2h or 1 day 12 hours."""
    text = " ".join(typed.lower().split())
    if text in ("", "0", "none"):
        return 0
    if _SPAN.sub("", text):
        raise Refusal("A delay looks like 30m, 2h or 1d 12h, or 0 for none.")
    sizes = {unit[0]: size for unit, size in _UNITS.items()}
    return sum(int(number) * sizes["".join(unit)] for number, *unit in _SPAN.findall(text))


def span(seconds: int, most_parts: int = 4) -> str:
    """What `parse_span` reads back."""
    parts = []
    for unit, size in _UNITS.items():
        number, seconds = divmod(seconds, size)
        if number:
            parts.append(f"{number} {unit}")
    return " ".join(parts[:most_parts]) or "0 s"


def journey(milliseconds: int) -> str:
    return f"{milliseconds:,} ms" if milliseconds < 10_000 else span(milliseconds // 1000, 2)


def goods(amounts: Mapping[str, int]) -> str:
    return ", ".join(f"{amount:,} {name}" for name, amount in amounts.items() if amount)


def age(moment: datetime) -> str:
    return span(max(0, int((clock.now() - moment).total_seconds())), 2)


def until(moment: datetime) -> str:
    seconds = int((moment - clock.now()).total_seconds())
    return f"in {span(seconds, 2)}" if seconds > 0 else "now"
