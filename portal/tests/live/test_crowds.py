"""A channel with many listeners is read out to them all at once, under the same promises."""

import pytest

from portal.accounts.models import User
from portal.live import crier, moderation
from portal.live.models import Presence
from portal.tests.live.company import SHED, listener_of, say
from portal.tests.live.wire import Closed
from portal.tests.visits import browser_of
from testing.sockets import words_in


@pytest.fixture(autouse=True)
def two_is_a_crowd(monkeypatch):
    monkeypatch.setattr(crier, "A_CROWD", 2)
    monkeypatch.setattr(crier, "BATCH", 2)


@pytest.fixture
def listening(open_tab):
    def tabs_of(*users, channel="wall"):
        tabs = [open_tab(user) for user in users]
        for tab in tabs:
            tab.watch({channel: 0})
        return tabs

    return tabs_of


def test_all_hear_each_line_once_and_in_order(listening, alice, bob, carol):
    tabs, lines = listening(alice, bob, carol), [str(number) for number in range(25)]
    for text in lines:
        say(bob, text)
    for tab in tabs:
        tab.hear(25)
        tab.settle()
        assert words_in(tab.frames) == lines


def test_one_who_is_far_behind_misses_nothing(listening, alice, bob, monkeypatch):
    tabs = listening(alice, bob)
    monkeypatch.setattr(crier, "MOST_BEHIND", 1)
    with monkeypatch.context() as lossy:
        lossy.setattr("portal.live.push.push", lambda *args, **fields: None)
        say(bob, "one")
    say(bob, "two")
    assert [tab.hear(2) for tab in tabs] == [["one", "two"]] * 2


def test_a_block_hides_a_line_from_that_listener_alone(listening, alice, bob, carol):
    moderation.block(alice, "Bob")
    hers, carols = listening(alice, carol)
    say(bob, "Boo")
    say(carol, "Hush")
    assert (hers.hear(1), carols.hear(2)) == (["Hush"], ["Boo", "Hush"])


def test_an_ended_session_hears_nothing_more_though_it_was_never_told(listening, alice, bob):
    hers, his = listening(alice, bob)
    User.objects.filter(pk=alice.pk).update(password="changed")
    say(bob, "Secret")
    assert his.hear(1) == ["Secret"]
    with pytest.raises(Closed):
        hers.hear(1)


def test_one_who_has_left_the_room_hears_nothing_more_though_never_told(listening, shed, alice, bob):
    shed.enter(alice, bob)
    hers, his = listening(alice, bob, channel=SHED)
    del shed.inside[alice.pk]
    say(bob, "Secret", SHED)
    assert his.hear(1) == ["Secret"]
    assert (hers.next("revoked")["channel"], words_in(hers.frames)) == (SHED, [])


def test_a_share_starts_where_its_listener_came_in(shed, alice, bob):
    shed.enter(bob)
    say(bob, "Before", SHED)
    shed.enter(alice)
    say(bob, "After", SHED)
    keys = [browser_of(each).session.session_key for each in (alice, bob)]
    shares = crier.share_out(SHED, 0, keys)
    assert [[each["number"] for each in shares[key].heard] for key in keys] == [[2], [1, 2]]


def test_reading_out_costs_four_queries_however_many_listen(bob, django_assert_num_queries):
    keys = [browser_of(User.objects.create_user(f"Caller {n}")).session.session_key for n in range(9)]
    say(bob, "Hello")
    with django_assert_num_queries(4):
        assert len(crier.share_out("wall", 0, keys)) == 9


def test_one_pulse_renews_every_tab_but_those_that_have_closed(alice, bob, carol, clock):
    hers, _, carols = map(listener_of, (alice, bob, carol))
    clock.shift(11)
    carols.leave()
    hers.pulse()
    expiry = dict(Presence.objects.values_list("user", "expires_at"))
    assert expiry[alice.pk] == expiry[bob.pk] > expiry[carol.pk]
