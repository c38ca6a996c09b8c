import pytest

from lurkers.rules.host.diplomacy import exchange
from lurkers.rules.model.orders import Annotate, Trust, Unsend, Write
from lurkers.rules.model.space import Point
from lurkers.tests.cast import colony, galaxy_of, give, refusal, ship, state_of, told


def test_an_alliance_takes_both_empires_word():
    galaxy = galaxy_of(colony())
    give(galaxy.state, Trust("blue", True))
    exchange(galaxy)
    assert (galaxy.are_friends("red", "blue"), told(galaxy.state, "blue")) == (
        False,
        ["The Reds offer you an alliance."],
    )
    give(galaxy.state, Trust("red", True), seat="blue")
    exchange(galaxy)
    assert (galaxy.are_friends("red", "blue"), told(galaxy.state)) == (
        True,
        ["You and the Blues are now allies."],
    )


def test_codes_make_and_break_alliances_and_are_then_spent():
    galaxy = galaxy_of(
        envoy := ship(1, code="ff3"),
        ship(2, code="ee2"),
        allies=("red", "blue"),
        empires=("red", "blue", "green"),
    )
    exchange(galaxy)
    assert (galaxy.state.empires["red"].trusts, envoy.code) == (["green"], "000")
    assert told(galaxy.state, "blue") == ["The Reds have broken with you."]


def test_a_letter_reaches_only_its_readers_unless_it_is_taken_back():
    galaxy = galaxy_of(empires=("red", "blue", "green"))
    give(galaxy.state, Write(("green",), "Regrets."), Write(("blue",), "<b>Peace</b>"), Unsend(0))
    exchange(galaxy)
    letters = [[letter.text for letter in empire.letters] for empire in galaxy.state.empires.values()]
    assert letters == [["<b>Peace</b>"], ["<b>Peace</b>"], []]


def test_a_blank_note_rubs_out_the_one_that_was_there():
    state = state_of()
    give(state, Annotate(Point(1, 1), "Ore"), Annotate(Point(2, 2), "Foes"), Annotate(Point(1, 1), ""))
    assert [mark.text for mark in state.empires["red"].marks] == ["Foes"]


@pytest.mark.parametrize(
    ("order", "words"),
    [
        (Trust("red", True), "That is your own empire."),
        (Write(("mauve",), "Hello"), "There is no such empire in this game."),
        (Write(("blue",), "x" * 100_000), "and that one has 100,000."),
        (Unsend(0), "That letter is not in your outbox."),
    ],
)
def test_a_bad_order_says_why(order, words):
    assert refusal(state_of(), order).endswith(words)
