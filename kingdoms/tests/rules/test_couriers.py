import pytest

from kingdoms.rules.couriers import mark_read, send
from kingdoms.rules.lord import Standing
from kingdoms.tests.rules.cast import lord, play, refused


def test_a_missive_goes_to_one_lord_or_to_all():
    ann, bob = lord("Ann"), lord("Bob")
    assert play(ann, send, "Hail", False, rival=bob).letters == [("Ann", ann, bob, "Hail")]
    assert play(ann, send, "Hail", True).letters == [("Ann", ann, None, "Hail")]


def test_none_goes_to_a_computer_lord_the_retired_or_nobody():
    assert "cannot read" in refused(lord("Ann"), send, "Hail", False, rival=lord("Nan", computer="nan"))
    for gone in (None, lord("Bob", standing=Standing.RETIRED)):
        assert "Nobody of that name" in refused(lord("Ann"), send, "Hail", False, rival=gone)


@pytest.mark.parametrize("longest", ["x" * 4000, "\n".join("x" * 100)], ids=["characters", "lines"])
def test_a_missive_has_4000_characters_and_100_lines_at_most(longest):
    assert play(lord("Ann"), send, longest, True).letters[0].text == longest
    assert "at most" in refused(lord("Ann"), send, longest + ("\nx" if "\n" in longest else "x"), True)


@pytest.mark.parametrize("blank", ["", " \r\n ", "^R^0", "\0\u202e"])
def test_a_missive_needs_words(blank):
    assert refused(lord("Ann"), send, blank, True) == "Type something first."


def test_last_read_never_moves_back():
    ann = lord("Ann")
    for upto in (5, 3):
        play(ann, mark_read, upto)
    assert ann.missives_read == 5
