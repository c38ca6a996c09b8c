"""Amounts as players type them."""

import re
import unicodedata
from enum import Enum
from fractions import Fraction
from typing import TypeAlias

from portal.kit.refusal import Refusal

MAX_AMOUNT = 10**15
LONGEST_AMOUNT = 30

_GROUPED = re.compile(r"[0-9]+|[0-9]{1,3}([, _'][0-9]{3})+")
_SCALED = re.compile(r"(?P<number>[0-9]+(\.[0-9]{1,2})?) ?(?P<unit>[km])")
_UNITS = {"k": 1_000, "m": 1_000_000}


class All(Enum):
    """As much as the rule allows. Only the rule, under its lock, knows how much that is."""

    ALL = "all"


Amount: TypeAlias = int | All


def parse_amount(typed: str) -> Amount:
    """Reads 250, 1,000, 1 000, 2k, 1.5m, all or max."""
    digits_of_any_script = (str(unicodedata.decimal(character, character)) for character in typed)
    text = " ".join("".join(digits_of_any_script).split()).lower()
    if text in ("all", "max"):
        return All.ALL
    if not text:
        raise Refusal("Type an amount first, such as 250, 2k or all.")
    if text.startswith(("-", "−")):
        raise Refusal("The amount must be 1 or more.")
    if len(text) > LONGEST_AMOUNT:
        raise Refusal("That is far too long to be an amount.")
    return _in_range(_number(text))


def settle_amount(amount: Amount, most: int, too_much: str) -> int:
    """The number that an amount stands for, from 1 to `most`. Beyond that, `too_much` is the refusal."""
    number = most if amount is All.ALL else _in_range(amount)
    if not 0 < number <= most:
        raise Refusal(too_much)
    return number


def _number(text: str) -> int:
    if _GROUPED.fullmatch(text):
        return int(re.sub(r"[^0-9]", "", text))
    if scaled := _SCALED.fullmatch(text):
        return int(Fraction(scaled["number"]) * _UNITS[scaled["unit"]])
    raise Refusal("That is not an amount. Type a whole number such as 250, 1,000 or 2k, or all.")


def _in_range(number: int) -> int:
    if number < 1:
        raise Refusal("The amount must be 1 or more.")
    if number > MAX_AMOUNT:
        raise Refusal(f"No amount can be more than {MAX_AMOUNT:,}.")
    return number
