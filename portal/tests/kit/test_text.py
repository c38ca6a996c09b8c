import pytest
from hypothesis import given
from hypothesis import strategies as st

from portal.kit.text import clean_line, counted


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  two\r\n\tlines ", "two lines"),
        ("n\0ul and be\all", "nul and bell"),
        ("\x1b[1;31mred\x1b[0m", "red"),
        ("\u202eesrever", "esrever"),
        ("zero\u200bwidth \u3164 blank", "zerowidth blank"),
        ("half \ud83d a pair", "half a pair"),
        ("cafe\u0301", "café"),
        ("x" + "\u0301" * 50, "x" + "\u0301" * 4),
    ],
    ids=ascii,
)
def test_what_could_spoil_a_page_is_taken_out(typed, kept):
    assert clean_line(typed) == kept


@pytest.mark.parametrize("typed", ["Việt Nam", "می\u200cروم", "क्\u200dष", "👩\u200d🌾", "<b> & ^R"])
def test_honest_writing_is_left_alone(typed):
    assert clean_line(typed) == typed


def test_joiners_do_not_let_a_tower_of_accents_through():
    assert clean_line("x" + "\u0301\u200d" * 50).count("\u0301") == 4


@given(st.text(st.characters(exclude_categories=())))
def test_any_text_becomes_one_line_that_a_database_takes(typed):
    line = clean_line(typed)
    assert len(line.splitlines()) <= 1
    assert b"\0" not in line.encode()


def test_things_are_counted_in_words():
    assert [counted(n, "potion") for n in (0, 1, 1200)] == ["0 potions", "1 potion", "1,200 potions"]
    assert counted(2, "thief", "thieves") == "2 thieves"
