"""Makes what a player typed safe to store and show, in any script."""

import re
import unicodedata

from portal.kit import caret
from portal.kit.refusal import Refusal

MOST_STACKED_MARKS = 4
_JOINERS = "\u200c\u200d"  # Persian, the Indic scripts and emoji need these two format characters
_INVISIBLE_CATEGORIES = {"Cc", "Cf", "Cs", "Co"}
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800"
_TERMINAL_ESCAPE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


def clean_line(typed: str) -> str:
    """One line, without control bytes, direction overrides or towers of accents."""
    spaced = " ".join(_TERMINAL_ESCAPE.sub("", typed).split())
    kept = []
    marks = 0
    for character in unicodedata.normalize("NFC", spaced):
        if _is_invisible(character):
            continue
        if character not in _JOINERS:
            marks = marks + 1 if unicodedata.category(character) in ("Mn", "Me") else 0
        if marks <= MOST_STACKED_MARKS:
            kept.append(character)
    return " ".join("".join(kept).split())


def clean_line_within(typed: str, longest: int, what: str) -> str:
    """Refuses a line that is too long once cleaned. `what` opens the sentence, as in "A reason"."""
    if len(text := clean_line(typed)) > longest:
        raise Refusal(f"{what} can have {longest} characters, and that one has {len(text):,}.")
    return text


def clean_lines(typed: str) -> str:
    """Several lines, each cleaned, with at most one blank line in a row."""
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(clean_line, typed.splitlines())).strip())


def require_words(text: str) -> str:
    if not caret.plain(text).strip(f" \n{_JOINERS}"):
        raise Refusal("Type something first.")
    return text


def counted(number: int, one: str, many: str = "") -> str:
    """counted(3, "potion") is "3 potions"."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def _is_invisible(character: str) -> bool:
    if character in _JOINERS:
        return False
    return character in _BLANK_LETTERS or unicodedata.category(character) in _INVISIBLE_CATEGORIES
