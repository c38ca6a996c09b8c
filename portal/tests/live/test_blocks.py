import pytest

from portal.api import block, claim_handle, notice, publish
from portal.live import frames
from portal.live.models import Block, Message
from portal.live.notes import unread
from portal.tests.live.company import inbox, listener_of, note, say
from portal.tests.visits import alerts, browser_of, text_of
from testing.sockets import words_in


def heard_by(user):
    return words_in(listener_of(user, {"wall": 0, inbox(user): 0}).catch_up_all())


def test_a_block_hides_lines_notes_notices_and_their_count(alice, bob, carol):
    say(bob, "Rude before")
    browser = browser_of(alice)
    browser.post("/blocks/", {"block": "^GBOB"})
    say(bob, "Rude after")
    say(carol, "Kind")
    note(bob, "Alice", "Rude note")
    publish(notice(alice.pk, "Rude offer", about="Bob"), notice(alice.pk, "Ripe"))

    assert heard_by(alice) == ["Kind", "Ripe"]
    assert unread(alice) == 1
    assert "Rude" not in browser.get("/").text + browser.get("/notes/").text
    assert "Bob" not in browser.get("/notes/").text
    assert heard_by(carol) == ["Rude before", "Rude after", "Kind"]


def test_the_sender_cannot_tell(alice, bob, carol):
    block(alice, "Bob")
    listener = listener_of(bob)
    for request_id, to in (("1", "Alice"), ("2", "Carol")):
        answer = listener.say(frames.Say(request_id, inbox(bob), f"Hello, {to}", to))
        assert answer == [{"type": "said", "id": request_id, "text": "", "goto": ""}]
    assert heard_by(bob) == ["Hello, Alice", "Hello, Carol"]


def test_a_block_is_on_one_name_and_gives_away_no_other(alice, bob):
    claim_handle("Sir Turnip", bob)
    block(alice, "Sir Turnip")
    note(bob, "Alice", "As a knight", voice="Sir Turnip")
    note(bob, "Alice", "As myself")
    assert heard_by(alice) == ["As myself"]
    assert "Bob" not in browser_of(alice).get("/blocks/").text


def test_a_name_is_blocked_from_its_line_once_and_can_be_unblocked(alice, bob, carol):
    say(bob, "Rude")
    block(carol, "Bob")
    browser = browser_of(alice)
    for _ in range(2):
        page = browser.post(f"/said/{Message.objects.get().public_id}/", {"do": "block"})
        assert "Blocked. You will see nothing more under that name." in text_of(page)
    assert heard_by(alice) == []
    assert "You have blocked nobody." in text_of(browser.post("/blocks/", {"unblock": "bob"}))
    assert (heard_by(alice), heard_by(carol)) == (["Rude"], [])


def test_open_tabs_get_the_new_count_at_once(open_tab, alice, bob):
    note(bob, "Alice", "Rude")
    tab, browser = open_tab(alice), browser_of(alice)
    assert {"type": "unread", "count": 1} in tab.watch({inbox(alice): 0})
    browser.post("/blocks/", {"block": "Bob"})
    assert tab.next("unread")["count"] == 0
    browser.post("/blocks/", {"unblock": "Bob"})
    assert tab.next("unread")["count"] == 1


@pytest.mark.parametrize(
    ("name", "sentence"), [("alice", "That is you."), ("Zebedee", "Nobody here goes by that name.")]
)
def test_a_block_that_cannot_be_made_says_why(alice, name, sentence):
    assert alerts(browser_of(alice).post("/blocks/", {"block": name})) == [sentence]
    assert not Block.objects.exists()
