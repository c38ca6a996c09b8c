"""Who hears what at the Traveller's Rest."""

import pytest

from kingdoms.rules import rooms
from kingdoms.tests.world import pass_days
from portal.api import User
from portal.kit.refusal import Refusal
from portal.live.topics import hears_after

COMMON, ROOM = "kingdoms-tavern", "kingdoms-room.7"


@pytest.fixture
def together(ann, bob):
    ann.goes_upstairs()
    bob.goes_upstairs()


def assert_shut_out(player, channel):
    assert player.hears(channel) is None
    with pytest.raises(Refusal, match="not there to be heard"):
        player.says(channel, "Hail")


def test_the_common_room_is_for_lords_who_are_not_upstairs(ann, bob, cat):
    cat.goes_upstairs()
    ann.says(COMMON, "Hail")
    assert bob.hears(COMMON) == ["Hail"]
    assert_shut_out(cat, COMMON)
    assert hears_after(User.objects.create_user("Dan"), COMMON) is None


def test_a_room_is_heard_by_those_in_it_and_nobody_else(together, ann, bob, cat):
    bob.says(ROOM, "Psst")
    assert ann.hears(ROOM) == ["Ann takes the room.", "Bob comes in.", "Psst"]
    assert_shut_out(cat, ROOM)
    cat.goes_upstairs(8)
    assert_shut_out(cat, ROOM)


def test_a_latecomer_does_not_hear_what_was_said_before(together, ann, cat):
    ann.says(ROOM, "Psst")
    cat.goes_upstairs()
    assert cat.hears(ROOM) == ["Cat comes in."]
    assert "Psst" not in cat.look("private_room").text


def test_a_sleeper_hears_nothing_then_or_afterwards(together, ann, bob):
    bob.play(rooms.sleep)
    ann.says(ROOM, "Psst")
    assert_shut_out(bob, ROOM)
    bob.play(rooms.wake)
    assert bob.hears(ROOM) == ["Bob wakes up."]
    assert "Psst" not in bob.look("private_room").text


def test_someone_who_leaves_does_not_hear_what_is_said_meanwhile(together, ann, bob):
    bob.play(rooms.leave)
    ann.says(ROOM, "Psst")
    assert_shut_out(bob, ROOM)
    bob.goes_upstairs()
    assert bob.hears(ROOM) == ["Bob comes in."]


def test_those_whom_the_innkeeper_shows_out_hear_no_more(together, ann):
    pass_days(2)
    assert_shut_out(ann, ROOM)


@pytest.mark.parametrize(
    "channel", ["kingdoms-room", "kingdoms-room.0", "kingdoms-room.07", "kingdoms-tavern.7"]
)
def test_there_are_no_other_places_to_talk_in(together, ann, bob, cat, channel):
    bob.play(rooms.sleep)
    for player in (ann, bob, cat):
        assert_shut_out(player, channel)


def test_the_wasted_slur_their_talk(ann, bob):
    ann.becomes(today={"drunk": 34})
    ann.says(COMMON, "Sixty")
    assert bob.hears(COMMON) in (["Shixty"], ["Shixty *hic*"])
