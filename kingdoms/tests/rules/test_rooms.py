import pytest

from kingdoms.rules import bar, colosseum, lifetime, rooms, vault
from kingdoms.rules.lord import Today
from kingdoms.rules.rooms import knock, leave, pay_for_room, take_room
from kingdoms.rules.settings import Settings
from kingdoms.tests.rules.cast import CONTENT, guest, lord, overheard, play, refused, said


def in_corridor(**today):
    return lord("Ann", today=Today(room_paid=True, **today))


def test_going_upstairs_costs_2_gold_for_each_stay():
    ann = lord("Ann", gold=3)
    assert "wants paying" in refused(ann, take_room, 7, "turnip")
    assert "wants paying" in refused(ann, knock, 7, "turnip", company=[guest("Bob")])
    play(ann, pay_for_room)
    assert "paid already" in refused(ann, pay_for_room)
    play(ann, take_room, 7, "turnip")
    play(ann, leave)
    assert "wants paying" in refused(ann, take_room, 7, "turnip")
    assert "costs 2 gold and you have 1" in refused(ann, pay_for_room)


def test_there_are_20_rooms():
    for room in (1, 20):
        assert overheard(play(in_corridor(), take_room, room, "turnip")) == [(room, "Ann takes the room.")]
    for room in (0, 21):
        assert refused(in_corridor(), take_room, room, "turnip") == "The rooms are numbered 1 to 20."


def test_a_password_has_1_to_40_characters():
    for password in ("", " \0\u202e", "x" * 41):
        assert "1 to 40 characters" in refused(in_corridor(), take_room, 7, password)
    assert play(in_corridor(), take_room, 7, "x" * 40).lord.room == 7


def test_an_occupied_room_cannot_be_taken_and_an_empty_one_has_no_guard_to_ask():
    assert "just taken" in refused(in_corridor(), take_room, 7, "mine", company=[guest("Bob", asleep=True)])
    assert "guard has gone" in refused(in_corridor(), knock, 7, "turnip")


def test_the_password_opens_the_door_in_any_case_and_uses_no_try():
    ann = in_corridor()
    assert overheard(play(ann, knock, 7, " TURNIP ", company=[guest("Bob")])) == [(7, "Ann comes in.")]
    assert (ann.room, ann.today.bluffs, ann.stay.bluffed) == (7, 0, False)


def test_a_room_holds_five_sleepers_included():
    four = [guest(name, asleep=True) for name in ("Bob", "Cat", "Dan", "Eve")]
    assert "holds five" in refused(in_corridor(), knock, 7, "turnip", company=[*four, guest("Fay")])
    assert play(in_corridor(), knock, 7, "turnip", company=four).lord.room == 7


def test_a_bluff_that_works_lets_a_stranger_in_and_the_guard_keeps_the_first_password():
    ann, bob = in_corridor(), guest("Bob")
    turn = play(ann, knock, 7, "swede", company=[bob], rolls=[True])
    assert overheard(turn) == [(7, "Ann talks her way past the guard.")]
    assert (ann.stay.bluffed, ann.today.bluffs) == (True, 1)
    play(bob, leave)
    assert play(lord("Cat", today=Today(room_paid=True)), knock, 7, "turnip", company=[ann]).lord.room == 7


def test_after_3_wrong_passwords_even_the_right_one_is_not_heard_until_tomorrow():
    ann, inside = in_corridor(), [guest("Bob")]
    for _ in range(3):
        turn = play(ann, knock, 7, "swede", company=inside, rolls=[False])
        assert (ann.room, turn.overheard) == (0, [])
        assert "does not move" in said(turn)
    assert "until tomorrow" in refused(ann, knock, 7, "turnip", company=inside)
    play(ann, lifetime.dawn, day=2)
    assert rooms.tries_left(ann, Settings()) == 3


def test_saying_nothing_is_not_a_bluff():
    assert "say something" in refused(in_corridor(), knock, 7, " ", company=[guest("Bob")])


@pytest.mark.parametrize(
    ("percent", "drunk", "chance"),
    [(20, 0, 20), (20, 9, 30), (20, 34, 0), (5, 34, 0), (0, 9, 0), (95, 9, 100)],
)
def test_drink_helps_a_bluff_and_then_ruins_it(percent, drunk, chance):
    assert rooms.bluff_chance(in_corridor(drunk=drunk), Settings(bluff_percent=percent), CONTENT) == chance


def test_one_bluff_in_five_works_unless_the_sysop_says_otherwise():
    assert rooms.bluff_chance(in_corridor(), Settings(), CONTENT) == 20


@pytest.mark.parametrize(
    "move", [(vault.deposit, 5), (colosseum.challenge, 1), (bar.order, "water"), (lifetime.start_anew,)]
)
@pytest.mark.parametrize("asleep", [False, True])
def test_the_town_is_out_of_reach_from_a_room(move, asleep):
    assert "Leave it first" in refused(guest("Ann", asleep, gold=5), *move)


def test_leaving_is_announced_to_the_room_that_is_left():
    ann = guest("Ann")
    assert overheard(play(ann, leave)) == [(7, "Ann leaves.")]
    assert refused(ann, leave) == "You are not in a private room."


def test_someone_awake_is_not_shown_out_until_the_second_dawn_and_is_not_rested():
    ann = guest("Ann")
    play(ann, lifetime.dawn, day=2)
    assert (ann.room, ann.today.rested) == (7, False)
    assert overheard(play(ann, lifetime.dawn, day=3)) == [(7, "Ann is shown out by the Innkeeper.")]
    assert (ann.room, ann.today.rested) == (0, False)
