import pytest

from portal.accounts.actions import set_banned
from portal.api import present_in
from portal.kit.refusal import Refusal
from portal.live import frames
from portal.live.models import Presence
from portal.live.presence import Place, arrive, roster
from portal.live.tasks import call_the_roll
from portal.tests.live.company import listener_of, say
from portal.tests.visits import browser_of, text_of
from testing.sockets import words_in

FIELD = Place("turnips", "the field")
BARN = Place("turnips", "the barn")
TOO_MANY = "You have 30 tabs open on the board. Close one to bring this one to life."


def open_thirty(user):
    for number in range(30):
        arrive(user, f"tab {number}", BARN)


def test_a_player_with_several_tabs_is_on_once_where_they_moved_last(alice, bob, clock):
    listener_of(bob)
    first = listener_of(alice, place=FIELD.token)
    clock.shift(1)
    listener_of(alice, place=BARN.token)
    assert roster() == [("^RAlice", "the barn"), ("Bob", "the lobby")]
    clock.shift(1)
    first.watch(frames.Watch({}))
    assert roster()[0] == ("^RAlice", "the lobby")
    assert list(present_in("turnips")) == list(present_in("turnips", "the barn")) == [alice.pk]
    assert not present_in("turnips", "the field")


def test_a_player_is_on_until_three_seconds_after_their_last_tab_closes(alice, clock):
    first, second = listener_of(alice, place=FIELD.token), listener_of(alice, place=BARN.token)
    second.leave()
    clock.shift(3)
    assert roster() == [("^RAlice", "the field")]
    first.leave()
    clock.shift(2)
    assert roster()
    clock.shift(1)
    assert roster() == []


def test_a_tab_whose_server_crashed_runs_out_in_thirty_seconds(alice, bob, clock):
    listener_of(alice)
    living = listener_of(bob)
    clock.shift(29)
    living.pulse()
    assert len(roster()) == 2
    clock.shift(1)
    assert roster() == [("Bob", "the lobby")]
    call_the_roll()
    assert Presence.objects.get().user == bob


def test_a_tab_that_was_given_up_for_dead_returns_with_its_pulse(alice, clock):
    listener = listener_of(alice, place=FIELD.token)
    clock.shift(60)
    call_the_roll()
    listener.pulse()
    assert roster() == [("^RAlice", "the field")]


def test_a_banned_player_is_off_at_once(alice):
    listener_of(alice)
    set_banned(alice, True)
    assert roster() == []


def test_a_forged_place_is_the_lobby(alice):
    words, signature = BARN.token.split(":")[0], FIELD.token.split(":")[1]
    for forged in (f"{words}:{signature}", words, "the throne", ":"):
        assert listener_of(alice, place=forged).place == ("", "the lobby")


def test_the_roll_call_tells_a_socket_only_of_changes(open_tab, alice, bob):
    hers, his = open_tab(alice), open_tab(bob)
    assert [each["count"] for each in hers.watch({})] == [1]
    call_the_roll()
    his.watch({}, FIELD.token)
    call_the_roll()
    frame = hers.next("who")
    assert frame["count"] == 2
    assert "the field" in frame["html"]
    assert "Bobthe field" in text_of(browser_of(alice).get("/who/"))


def test_closing_the_socket_is_leaving(open_tab, alice, clock):
    tab = open_tab(alice)
    tab.watch({})
    tab.wire.close()
    clock.shift(3)
    assert roster() == []


def test_a_closed_tab_makes_room_for_another_at_once(alice, bob):
    tabs = [listener_of(alice) for _ in range(30)]
    with pytest.raises(Refusal, match=TOO_MANY):
        listener_of(alice)
    assert listener_of(bob).place
    tabs[0].leave()
    assert listener_of(alice).place


def test_a_tab_too_many_comes_to_life_when_another_closes(open_tab, alice, bob):
    open_thirty(alice)
    tab = open_tab(alice)
    assert tab.watch({"wall": 0}, FIELD.token) == [frames.error(TOO_MANY)]
    say(bob, "one")
    tab.wire.pulse()
    assert tab.receive() == frames.error(TOO_MANY)

    Presence.objects.filter(tab="tab 0").delete()
    tab.wire.pulse()
    assert roster() == [("^RAlice", "the field")]
    say(bob, "two")
    assert tab.hear(2) == ["one", "two"]


def test_a_pulse_that_meets_the_tab_limit_loses_no_message(alice, bob):
    listener = listener_of(alice, {"wall": 0})
    Presence.objects.all().delete()
    open_thirty(alice)
    say(bob, "Hello")
    with pytest.raises(Refusal, match=TOO_MANY):
        listener.pulse()
    Presence.objects.filter(tab="tab 0").delete()
    assert words_in(listener.pulse()) == ["Hello"]
