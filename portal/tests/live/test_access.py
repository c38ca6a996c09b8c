from io import StringIO

import pytest
from django.core.management import call_command
from django.test import Client

from portal.api import nudge
from portal.live import frames
from portal.live.listener import Listener, SignedOut
from portal.live.models import Message
from portal.tests.live.company import SHED, inbox, listener_of, note, say
from portal.tests.live.wire import Closed
from portal.tests.visits import NEW_PASSWORD, PASSWORD, browser_of
from testing.sockets import words_in

NEW = {"old_password": PASSWORD, "new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}
ENDINGS = {
    "sign-out": lambda browser: browser.post("/accounts/logout/"),
    "new password": lambda browser: browser.post("/accounts/password/", NEW),
    "ban": lambda browser: call_command("ban", "alice", stdout=StringIO()),
    "deletion": lambda browser: browser.post("/accounts/delete/", {"password": PASSWORD}),
}


def close_code(tab):
    with pytest.raises(Closed) as closed:
        tab.next()
    return closed.value.args[0]


def test_only_what_may_be_heard_is_watched(open_tab, alice, bob, carol, shed):
    shed.enter(bob)
    say(bob, "In here", SHED)
    note(carol, "Bob", "For you")
    say(bob, "For all")
    forbidden = [inbox(bob), f"you.0{alice.pk}", "you", SHED, "cellar", "wall.2", "WALL", "wall\n", ""]
    answer = open_tab(alice).watch(dict.fromkeys([*forbidden, "wall"], 0))
    assert [each["channel"] for each in answer if each["type"] == "revoked"] == forbidden
    assert words_in(answer) == ["For all"]


@pytest.mark.parametrize("cookie", ["", "{}=unheard-of-key", r'{}="with\000a-nul"', '{}="'])
def test_a_socket_without_a_session_is_closed(open_tab, settings, cookie):
    assert close_code(open_tab(Client(), cookie=cookie.format(settings.SESSION_COOKIE_NAME))) == 4401


@pytest.mark.parametrize("ending", ENDINGS)
def test_the_end_of_a_session_closes_its_socket_at_once(open_tab, alice, ending):
    browser = browser_of(alice)
    tab = open_tab(browser)
    tab.watch({"wall": 0})
    ENDINGS[ending](browser)
    assert close_code(tab) == 4401


@pytest.mark.parametrize("ending", ENDINGS)
def test_an_ended_session_can_do_nothing_though_the_push_was_lost(pushes, alice, bob, ending):
    browser = browser_of(alice)
    listener = Listener(browser.session.session_key)
    listener.watch(frames.Watch({"wall": 0}))
    ENDINGS[ending](browser)
    say(bob, "Has she gone?")
    for attempt in (
        lambda: listener.catch_up("wall"),
        listener.pulse,
        lambda: listener.watch(frames.Watch({"wall": 0})),
        lambda: listener.say(frames.Say("1", "wall", "No")),
        lambda: listener.read(frames.Read(1)),
        lambda: listener.nudge("A letter", "/"),
    ):
        with pytest.raises(SignedOut):
            attempt()
    assert Message.objects.count() == 1


def test_signing_out_leaves_another_browser_listening(open_tab, alice, bob):
    elsewhere = open_tab(alice)
    elsewhere.watch({"wall": 0})
    browser_of(alice).post("/accounts/logout/")
    say(bob, "Hello")
    assert elsewhere.hear(1) == ["Hello"]


def test_leaving_a_room_revokes_it_at_once_and_nothing_else(open_tab, alice, bob, shed):
    shed.enter(alice, bob)
    tab = open_tab(alice)
    tab.watch({SHED: 0, "wall": 0})
    shed.leave(alice)
    assert tab.next("revoked") == {"type": "revoked", "channel": SHED}
    say(bob, "She has gone", SHED)
    say(bob, "Come back")
    assert tab.hear(1) == ["Come back"]
    assert tab.say(SHED, "I heard that")["sentence"] == "You are not in the shed."


def test_a_room_is_unheard_after_leaving_though_the_push_was_lost(pushes, alice, bob, shed):
    shed.enter(alice, bob)
    listener = listener_of(alice, {SHED: 0})
    shed.leave(alice)
    say(bob, "She has gone", SHED)
    assert listener.catch_up(SHED) == [{"type": "revoked", "channel": SHED}]
    assert listener.catch_up_all() == []


def test_a_newcomer_cannot_ask_for_what_was_said_before(alice, bob, shed):
    shed.enter(bob)
    say(bob, "Alone at last", SHED)
    shed.enter(alice)
    say(bob, "Oh, hello", SHED)
    assert words_in(listener_of(alice, {SHED: 0}).catch_up_all()) == ["Oh, hello"]


def test_a_nudge_reaches_only_its_player(open_tab, alice, bob):
    hers, his = open_tab(alice), open_tab(bob)
    hers.watch({})
    his.watch({})
    nudge(alice.pk, "A <letter>", "/turnips/")
    assert "A &lt;letter&gt;" in hers.next("nudge")["html"]
    assert his.settle() == []


@pytest.mark.parametrize(
    "origin",
    [
        "https://elsewhere.example",
        "http://localhost:8001",
        "http://localhost",
        "http://localhost:8000.elsewhere.example",
        "http://[",
        "null",
        "",
    ],
)
def test_a_foreign_origin_is_refused(open_tab, alice, origin):
    assert close_code(open_tab(alice, origin=origin)) is None


def test_the_boards_own_origin_is_let_in(open_tab, alice, settings):
    assert open_tab(alice, origin="http://localhost:8000").say("wall", "Hello")["type"] == "said"
    settings.PUBLIC_URL = "https://board.example"
    assert open_tab(alice, origin="https://board.example").say("wall", "By proxy")["type"] == "said"


def test_a_secure_board_refuses_its_own_name_over_plain_http(open_tab, alice, settings):
    settings.PUBLIC_URL = "https://board.example"
    assert close_code(open_tab(alice, host="board.example", origin="http://board.example")) is None
