"""Deliver Note, and who is shown as playing."""

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from kingdoms.actions.talk import NOTES
from kingdoms.tests.world import Visitor
from portal.kit.refusal import Refusal
from portal.live.models import Message


def notes(player):
    return player.hears(f"you.{player.user.pk}")


def test_the_only_other_player_is_picked_unless_the_list_is_asked_for(ann, bob, cat):
    ann.opens_a_tab()
    cat.opens_a_tab(door="", place="the lobby")
    assertContains(ann.look("note"), "Nobody else is playing")
    bob.opens_a_tab()
    assert ann.look("note").context["to"] == "Bob"
    assertContains(ann.look("note", who=""), "Who is it for?")
    cat.opens_a_tab()
    page = ann.look("note")
    assert (page.context["to"], [name for _, name in page.context["others"]]) == ("", ["Bob", "Cat"])


def test_each_line_goes_at_once_to_the_one_lord(ann, bob, cat):
    for line in ("Hail", "Are you there? ~w"):
        ann.says(NOTES, line, to="bob")
    assert (notes(bob), notes(cat)) == (["Hail", "Are you there? ~w"], [])
    assert cat.hears(NOTES) is None


@pytest.mark.parametrize(
    ("line", "goto", "told"),
    [
        ("", "/kingdoms/couriers/", ""),
        ("  ", "/kingdoms/couriers/", ""),
        ("~w", "/kingdoms/couriers/note/?who", ""),
        ("~W", "/kingdoms/couriers/note/?who", ""),
        ("~t", "", "The new day begins in"),
        ("~T", "", "The new day begins in"),
    ],
)
def test_a_command_or_a_blank_line_is_answered_and_not_sent(ann, bob, line, goto, told):
    answer = ann.says(NOTES, line, to="Bob")
    assert (answer.goto, told in answer.text, notes(bob)) == (goto, True, [])


@pytest.mark.parametrize(
    ("line", "to", "sentence"),
    [
        ("~x", "Bob", "commands are"),
        ("~", "Bob", "commands are"),
        ("Hail", "Ann", "is you"),
        ("Hail", "\0Zed", "No player"),
    ],
)
def test_a_note_that_cannot_go_gets_a_sentence(ann, bob, line, to, sentence):
    with pytest.raises(Refusal, match=sentence):
        ann.says(NOTES, line, to=to)
    assert not Message.objects.exists()


def test_the_account_behind_a_character_is_never_shown(ann):
    mask = Visitor("Mask", account="Zebedee", level=3)
    mask.opens_a_tab(place="the Tavern")
    ann.says(NOTES, "Who are you?", to="Mask")
    mask.says(NOTES, "Guess", to="Ann")
    mask.says("kingdoms-tavern", "Hail")
    mask.send("write", do="send", to="Ann", text="Hail")
    mask.send("book", do="sign", text="Hail")
    pages = [ann.look(screen) for screen in ("note", "home", "scores", "tavern", "book")]
    mask.goes_upstairs()
    ann.goes_upstairs()
    for page in (*pages, *(ann.look(screen) for screen in ("private_room", "examine", "trade"))):
        assertContains(page, "Mask")
        assertNotContains(page, "Zebedee")


def test_the_scoreboard_marks_those_in_kingdoms_as_active(ann, bob, cat):
    bob.opens_a_tab()
    cat.opens_a_tab(door="", place="the lobby")
    page = ann.look("scores")
    assert {row["handle"] for row in page.context["rows"] if row["active"]} == {"Ann", "Bob"}
    assertContains(page, ">Active<", count=2)
