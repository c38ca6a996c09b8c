from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from portal.kit.amounts import All, parse_amount, settle_amount
from portal.kit.refusal import Refusal


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" 250 ", 250),
        ("1,000", 1000),
        ("1 000 000", 1_000_000),
        ("1\u00a0000", 1000),
        ("２５０", 250),
        ("2K", 2000),
        ("1.5m", 1_500_000),
        ("4.35k", 4350),
        ("1,000,000,000,000,000", 10**15),
        ("ALL", All.ALL),
        ("max", All.ALL),
    ],
)
def test_amounts_are_read_as_people_type_them(typed, meant):
    assert parse_amount(typed) == meant


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("  ", "Type an amount"),
        ("0", "1 or more"),
        ("-5", "1 or more"),
        ("−5", "1 or more"),
        ("1000000000000001", "more than 1,000,000,000,000,000"),
        pytest.param("9" * 5000, "too long", id="5,000 digits"),
        *((typed, "not an amount") for typed in ("lots", "1.5", "1.000", "1,5", "1e9", "nan", "5\0")),
    ],
)
def test_anything_else_is_refused_with_its_reason(typed, reason):
    with pytest.raises(Refusal, match=reason):
        parse_amount(typed)


@given(st.text() | st.text("0123456789,. km-"))
def test_no_text_gives_an_amount_out_of_range(typed):
    with suppress(Refusal):
        amount = parse_amount(typed)
        assert amount is All.ALL or 1 <= amount <= 10**15


@pytest.mark.parametrize(("amount", "settled"), [(1, 1), (80, 80), (All.ALL, 80)])
def test_an_amount_may_reach_the_limit(amount, settled):
    assert settle_amount(amount, 80, "Too much.") == settled


@pytest.mark.parametrize(("amount", "most"), [(81, 80), (All.ALL, 0), (All.ALL, -20)])
def test_an_amount_past_the_limit_gets_the_rules_own_sentence(amount, most):
    with pytest.raises(Refusal, match="Too much"):
        settle_amount(amount, most, "Too much.")


def test_a_negative_amount_that_was_never_typed_is_refused_too():
    with pytest.raises(Refusal, match="1 or more"):
        settle_amount(-1, 80, "Too much.")
