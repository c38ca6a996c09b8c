import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from portal.accounts.actions import delete_account
from portal.accounts.models import User
from portal.api import claim_handle, notice, publish
from portal.kit.refusal import Refusal
from portal.live.models import Message
from portal.live.notes import mark_read, unread
from portal.live.presence import LOBBY, arrive
from portal.tests.live.company import inbox, note, say
from portal.tests.visits import browser_of, text_of


def test_a_note_reaches_every_tab_and_reading_it_in_one_clears_them_all(open_tab, alice, bob):
    tabs = [open_tab(alice), open_tab(alice)]
    for tab in tabs:
        assert {"type": "unread", "count": 0} in tab.watch({inbox(alice): 0})
    assert open_tab(bob).say(inbox(bob), "Hello", to="ALICE")["type"] == "said"
    for tab in tabs:
        assert tab.hear(1) == ["Hello"]
        assert tab.next("unread")["count"] == 1
    tabs[0].send(type="read", upto=1)
    assert [tab.next("unread")["count"] for tab in tabs] == [0, 0]


def test_notes_and_notices_count_as_unread_and_ones_own_copies_do_not(alice, bob):
    note(bob, "Alice", "Hello")
    note(alice, "Bob", "Hello yourself")
    publish(notice(alice.pk, "Your turnips are ripe."))
    assert (unread(alice), unread(bob)) == (2, 1)


def test_reading_goes_neither_back_nor_past_the_last_note(alice, bob):
    for text in ("one", "two", "three"):
        note(bob, "Alice", text)
    for upto in (2, 1, 4, 2**53):
        mark_read(alice, upto)
        assert unread(alice) == 1


def test_without_script_a_button_marks_all_as_read(alice, bob):
    note(bob, "Alice", "Hello")
    browser = browser_of(alice)
    assert "Unread notes: 1" in text_of(browser.get("/notes/"))
    assert "Unread notes: 0" in text_of(browser.post("/notes/"))


def test_a_note_between_characters_names_neither_account(alice, bob):
    claim_handle("Sir Turnip", bob)
    claim_handle("Lady Leek", alice)
    note(bob, "lady leek", "Well met", voice="sir turnip")
    hers, his = (browser_of(user).get("/notes/") for user in (alice, bob))
    assert "Sir Turnip Well met" in text_of(hers)
    assert "To Lady Leek: Well met" in text_of(his)
    assert "Bob" not in hers.text
    assert "Alice" not in his.text
    assert (hers.context["to"], hers.context["voice"]) == ("Sir Turnip", "Lady Leek")


@pytest.mark.parametrize(
    ("to", "text", "voice", "sentence"),
    [
        (" ", "Hello", "", "Say whom the note is for."),
        ("Zebedee", "Hello", "", "No player here goes by that name."),
        ("Scarecrow", "Hello", "", "No player here goes by that name."),
        ("alice", "Hello", "", "That is you."),
        ("Bob", "^R ", "", "Type something first."),
        ("Bob", "Hello", "Bob", "You can write only under a name of your own."),
        ("Bob", "Hello", "Scarecrow", "You can write only under a name of your own."),
    ],
)
def test_a_note_that_cannot_go_says_why(alice, bob, to, text, voice, sentence):
    claim_handle("Scarecrow")
    with pytest.raises(Refusal) as refusal:
        note(alice, to, text, voice)
    assert refusal.value.sentence == sentence
    assert not Message.objects.exists()


def test_a_deleted_account_takes_its_inbox_and_its_words_with_it(alice, bob):
    note(bob, "Alice", "His")
    note(alice, "Bob", "Hers")
    say(alice, "On the wall")
    delete_account(alice)
    assert list(Message.objects.values_list("channel", "text")) == [(inbox(bob), "His")]


@pytest.mark.parametrize("page", ["/", "/notes/", "/who/"])
def test_a_page_costs_the_same_queries_however_many_are_on(alice, turnips, page):
    browser = browser_of(alice)

    def queries_after_the_arrival_of(handles):
        for handle in handles:
            user = User.objects.create_user(handle)
            arrive(user, handle, LOBBY)
            say(user, "Hello, all")
            note(user, "Alice", "Hello, you")
        with CaptureQueriesContext(connection) as queries:
            assert handles[0] in browser.get(page).text
        return len(queries)

    browser.get(page)
    few = queries_after_the_arrival_of(["Bob"])
    assert queries_after_the_arrival_of([f"Caller {number}" for number in range(20)]) == few
