"""What makes a handle acceptable, and when two handles are the same name."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from portal.kit import caret
from portal.kit.refusal import Refusal
from portal.kit.text import clean_line

SHORTEST_HANDLE = 2
LONGEST_HANDLE = 20
LONGEST_WITH_COLOURS = 100
LONGEST_KEY = 400  # one character can decompose into eighteen
_PUNCTUATION = " .'’-_^!\u200c\u200d"
_ACCENTS_AND_SELECTORS = re.compile("[\u0300-\u036f\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")


class HandleKeys(NamedTuple):
    """Two handles are the same name when either key matches.

    One key cannot do both jobs: I is i in another case and l to the eye, yet Ali is not All.
    """

    spelling: str  # case folded first: ALICE is Alice
    shape: str  # look-alikes replaced first: AIice is Alice

    def clashes_with(self, other: "HandleKeys") -> bool:
        return self.spelling == other.spelling or self.shape == other.shape


def handle_keys(handle: str) -> HandleKeys:
    bare = _bare(caret.plain(clean_line(handle)))
    return HandleKeys(_skeleton(bare.casefold()), _skeleton(_skeleton(bare).casefold()))


def spelling_of(typed: str) -> str:
    """The key to look a name up by, however its case and colours were typed."""
    return handle_keys(typed[:LONGEST_WITH_COLOURS]).spelling


def clean_handle(typed: str) -> str:
    """The handle as it will be stored, colours and all."""
    handle = clean_line(typed)
    shown = caret.plain(handle)
    if len(_bare(shown)) < SHORTEST_HANDLE:
        raise Refusal(f"A handle needs at least {SHORTEST_HANDLE} letters or digits.")
    if len(shown) > LONGEST_HANDLE:
        raise Refusal(f"A handle can have {LONGEST_HANDLE} characters at most, not counting colours.")
    if len(handle) > LONGEST_WITH_COLOURS:
        raise Refusal(f"With its colours, a handle can have {LONGEST_WITH_COLOURS} characters at most.")
    if odd := next((c for c in shown if not _is_letter(c) and c not in _PUNCTUATION), None):
        raise Refusal(f"A handle cannot contain {odd}. Use letters, digits, spaces and . ' - _ ! ^ only.")
    return handle


def _is_letter(character: str) -> bool:
    return unicodedata.category(character)[0] in "LMN"


def _bare(text: str) -> str:
    return "".join(filter(_is_letter, _ACCENTS_AND_SELECTORS.sub("", unicodedata.normalize("NFKD", text))))


def _skeleton(text: str) -> str:
    return _bare(text.translate(_prototypes())) or text


@cache
def _prototypes() -> dict[int, str]:
    """Unicode's confusables (UTS 39), each mapped to the character that it is mistaken for.

    The library lists every pair in both directions, so a prototype is an entry with several partners.
    Of a lone pair, the shorter and then the lower one serves.
    """
    from confusable_homoglyphs.utils import load  # a megabyte of JSON, read only when a name is compared

    listed = load("confusables.json")
    table = {}
    for entry, partners in listed.items():
        source, target = entry.strip("\u200e"), partners[0]["c"].strip("\u200e")
        if len(source) == 1 and len(partners) == 1:
            is_pair = len(listed.get(partners[0]["c"], ())) == 1
            table[ord(source)] = min(source, target, key=lambda s: (len(s), s)) if is_pair else target
    return table
