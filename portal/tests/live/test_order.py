from functools import partial

import pytest
from channels.layers import get_channel_layer
from django.db import transaction

from portal.api import event, publish
from portal.live import frames
from portal.live.models import Message
from portal.tests.live.company import inbox, listener_of, note, say
from testing.parallel import race
from testing.sockets import words_in


def numbers(channel):
    return list(Message.objects.filter(channel=channel).order_by("pk").values_list("number", flat=True))


def test_each_channel_counts_from_one(db):
    publish(event("wall", "a"), event("shed.1", "b"), event("wall", "c"))
    stored = Message.objects.order_by("text").values_list("channel", "number")
    assert list(stored) == [("wall", 1), ("shed.1", 1), ("wall", 2)]


def test_racing_publishers_leave_no_gap_and_no_deadlock(transactional_db):
    both_ways = [("wall", "shed.1"), ("shed.1", "wall")] * 16
    race(*(partial(publish, event(first, "a"), event(second, "b")) for first, second in both_ways))
    assert numbers("wall") == numbers("shed.1") == list(range(1, 33))


def test_a_socket_hears_racing_publishers_once_each_in_order(open_tab, alice):
    tab = open_tab(alice)
    tab.watch({"wall": 0})
    race(*(partial(publish, event("wall", str(n))) for n in range(32)))
    tab.hear(32)
    tab.settle()
    assert words_in(tab.frames) == list(Message.objects.order_by("number").values_list("text", flat=True))


def test_nothing_is_pushed_before_the_commit(pushes):
    with transaction.atomic():
        publish(event("wall", "Soon"))
        assert pushes == []
    [(group, pushed)] = pushes
    assert (group, pushed["type"], pushed["number"]) == ("channel.wall", "on_message", 1)


def test_a_rollback_pushes_nothing_and_uses_no_number(pushes):
    with transaction.atomic():
        publish(event("wall", "Never"))
        transaction.set_rollback(True)
    assert pushes == []
    publish(event("wall", "First"))
    assert numbers("wall") == [1]


def test_a_push_that_fails_does_not_fail_the_action(transactional_db, alice, monkeypatch, caplog):
    async def fail(group, event):
        raise ConnectionError

    monkeypatch.setattr(get_channel_layer(), "group_send", fail)
    say(alice, "Still here")
    assert numbers("wall") == [1]
    assert "A push was lost" in caplog.text


def test_a_tab_gets_what_it_missed_and_gets_it_once(alice, bob):
    for text in ("one", "two", "three"):
        say(bob, text)
    listener = listener_of(alice, {"wall": 1})
    [frame] = listener.catch_up_all()
    assert (frame["after"], [each["number"] for each in frame["messages"]]) == (1, [2, 3])
    assert words_in([frame]) == ["two", "three"]
    assert listener.catch_up_all() == []


def test_a_tab_far_behind_gets_the_latest_five_hundred(alice):
    publish(*(event("wall", str(n)) for n in range(1, 504)))
    assert words_in(listener_of(alice, {"wall": 0}).catch_up_all()) == [str(n) for n in range(4, 504)]


@pytest.mark.parametrize("mender", ["pulse", "next push"])
def test_a_lost_push_is_made_good(open_tab, alice, bob, monkeypatch, mender):
    tab = open_tab(alice)
    tab.watch({"wall": 0})
    with monkeypatch.context() as lossy:
        lossy.setattr("portal.live.push.push", lambda *args, **fields: None)
        say(bob, "one")
    assert tab.settle() == []
    if mender == "pulse":
        tab.wire.pulse()
        assert tab.hear(1) == ["one"]
    else:
        say(bob, "two")
        assert tab.hear(2) == ["one", "two"]


def test_a_tab_left_open_for_days_still_gets_pushes(open_tab, alice, bob, clock):
    tab = open_tab(alice)
    tab.watch({inbox(alice): 0})
    for _ in range(2):
        clock.shift(20 * 3600)
        tab.wire.pulse()
    get_channel_layer()._swept_at = 0  # the layer's next send drops memberships more than a day old
    note(bob, "Alice", "Still there?")
    assert tab.hear(1) == ["Still there?"]


def test_a_line_sent_again_from_a_new_socket_is_said_once(alice):
    frame = frames.Say("7-7-7", "wall", "Hello")
    answers = [listener_of(alice).say(frame) for _ in range(2)]
    assert answers == [[{"type": "said", "id": "7-7-7", "text": "", "goto": ""}]] * 2
    assert numbers("wall") == [1]


def test_a_line_raced_against_itself_is_said_and_pushed_once(pushes, alice):
    frame = frames.Say("7-7-7", "wall", "Hello")
    answers = race(*(partial(listener_of(alice).say, frame) for _ in range(8)))
    assert {answer["type"] for [answer] in answers} == {"said"}
    assert (numbers("wall"), len(pushes)) == ([1], 1)


def test_another_id_or_another_player_makes_another_line(alice, bob):
    for user, request_id in ((alice, "1"), (alice, "2"), (bob, "1")):
        listener_of(user).say(frames.Say(request_id, "wall", "Hello"))
    assert numbers("wall") == [1, 2, 3]
