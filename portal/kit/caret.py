"""Caret colours: ^R colours the text, ^r the background, ^0 resets both and ^^ is a caret.

Anything else after a caret stays text.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache


@dataclass(frozen=True)
class Colour:
    name: str
    ink: str
    paper: str


COLOURS = {
    "r": Colour("red", "#ff7a72", "#a31f1a"),
    "o": Colour("orange", "#ffab4a", "#ffab4a"),
    "y": Colour("yellow", "#ffd75f", "#ffd75f"),
    "g": Colour("green", "#72e08a", "#14622b"),
    "c": Colour("cyan", "#5fe3e8", "#0b5f66"),
    "b": Colour("blue", "#74a7ff", "#1c35a8"),
    "m": Colour("magenta", "#e08cff", "#74209b"),
    "w": Colour("white", "#ffffff", "#e8ecf5"),
    "s": Colour("silver", "#a3adc4", "#414a63"),
    "k": Colour("black", "#000000", "#000000"),
}
PLAIN_INK = "#cfd6e6"
PLAIN_PAPER = "#121827"
READABLE_CONTRAST = 4.5  # WCAG AA

_LETTERS = "".join(COLOURS)
_CODE = re.compile(rf"\^([{_LETTERS}{_LETTERS.upper()}0^])")


@dataclass(frozen=True)
class Span:
    """A run of text. `ink` and `paper` are keys of COLOURS, or empty for the page's own."""

    text: str
    ink: str = ""
    paper: str = ""


def spans(text: str) -> list[Span]:
    found = []
    ink = paper = ""
    first, *rest = _CODE.split(text)
    for code, run in zip(["0", *rest[::2]], [first, *rest[1::2]], strict=True):
        if code == "0":
            ink = paper = ""
        elif code.isupper():
            ink = code.lower()
        elif code != "^":
            paper = code
        if shown := ("^" + run if code == "^" else run):
            found.append(Span(shown, readable_ink(ink, paper), paper))
    return found


def plain(text: str) -> str:
    return _CODE.sub(lambda code: "^" if code[1] == "^" else "", text)


def rewrite(text: str, change: Callable[[str], str]) -> str:
    """Changes the words between the codes, and leaves the codes as they are."""
    return "".join(f"^{part}" if at % 2 else change(part) for at, part in enumerate(_CODE.split(text)))


def literal(text: str) -> str:
    """Caret text that shows `text` exactly."""
    return text.replace("^", "^^")


def uncoloured(text: str) -> str:
    """The same caret text without its colours, for a field that will be read as caret text again."""
    return literal(plain(text))


def quoted(text: str) -> str:
    """A player's caret text made safe to set in a sentence: its colours and its direction end with it."""
    dangling = (len(text) - len(text.rstrip("^"))) % 2
    closed = f"{text}{'^' * dangling}^0"
    return closed if text.isascii() else f"\u2068{closed}\u2069"


@cache
def readable_ink(ink: str, paper: str) -> str:
    """The ink asked for, or the nearest that can be read on that paper."""
    behind = COLOURS[paper].paper if paper else PLAIN_PAPER
    nearest = "s" if ink == "k" else "w"
    return next(
        choice
        for choice in (ink, nearest, "w", "k")
        if contrast(COLOURS[choice].ink if choice else PLAIN_INK, behind) >= READABLE_CONTRAST
    )


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    channels = (byte / 255 for byte in bytes.fromhex(colour[1:]))
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
