import pytest

from kingdoms.rules import colosseum, fights, lifetime, rooms
from kingdoms.rules.duels import duel
from kingdoms.rules.lord import Outcome, Standing
from kingdoms.rules.raids import raid
from kingdoms.rules.settings import Settings
from kingdoms.tests.rules.cast import fell_foe, guest, lord, overheard, play, purses, refused, reports


def fights_left(someone):
    return colosseum.fights_left(someone, Settings())


def test_a_sleeper_can_do_nothing_but_wake():
    ann = guest("Ann")
    assert refused(ann, rooms.wake) == "You are wide awake."
    assert overheard(play(ann, rooms.sleep)) == [(7, "Ann climbs into a bed, and is soon snoring.")]
    assert refused(ann, rooms.leave) == "You are asleep."
    assert overheard(play(ann, rooms.wake)) == [(7, "Ann wakes up.")]
    assert ann.awake_in == 7


def test_no_duel_reaches_a_sleeper_but_a_room_alone_is_no_shelter():
    assert "no duel can reach" in refused(lord("Ann"), duel, rival=guest("Bob", asleep=True))
    assert play(lord("Ann"), duel, rival=guest("Bob")).lord.fighting


def test_after_one_night_a_sleeper_is_sent_home_with_5_more_fights_for_that_day():
    ann = guest("Ann", asleep=True)
    turn = play(ann, lifetime.dawn, day=2)
    assert reports(turn, ann) == ["The Innkeeper has sent you home from the Traveller's Rest, well rested."]
    assert (ann.room, ann.asleep, fights_left(ann)) == (0, False, 30)
    play(ann, lifetime.dawn, day=3)
    assert fights_left(ann) == 25


def test_a_nap_earns_no_fights():
    ann = guest("Ann")
    for rule in (rooms.sleep, rooms.wake, rooms.leave):
        play(ann, rule)
    play(ann, lifetime.dawn, day=2)
    assert fights_left(ann) == 25


@pytest.mark.parametrize(("day", "room"), [(3, 7), (4, 0)])
def test_the_sysop_can_allow_more_nights(day, room):
    assert play(guest("Ann", asleep=True), lifetime.dawn, day=day, tavern_nights=3).lord.room == room


def test_a_lord_who_retires_gives_up_the_bed():
    ann = guest("Ann", asleep=True)
    play(ann, lifetime.dawn, day=3, tavern_nights=7, retirement_days=1)
    assert (ann.standing, ann.room) == (Standing.RETIRED, 0)


def test_a_sleepers_vault_has_only_its_guards():
    ann, bob = lord("Ann"), guest("Bob", asleep=True, gold=70, vault=900, guards=[1] + [0] * 8)
    play(ann, raid, rival=bob)
    assert ann.fight.monster
    fell_foe(ann, rival=bob)
    assert ann.fight.foe.name == "The lock"
    turn = play(ann, fights.attack, rival=bob)
    assert (purses(ann), purses(bob), bob.hit_points, bob.record.defeats) == ((900, 0), (70, 0), 20, 0)
    assert reports(turn, bob) == [
        "Ann broke into your vault room while you slept at the tavern. You lost 900 gold."
    ]


def test_a_lock_teaches_the_raider_nothing():
    ann, bob = lord("Ann"), guest("Bob", asleep=True)
    play(ann, raid, rival=bob)
    play(ann, fights.attack, rival=bob)
    assert (ann.fight.outcome, ann.experience) == (Outcome.WON, lord("Cat").experience)


def test_a_raider_who_waits_at_the_lock_until_the_owner_is_home_must_fight_the_owner():
    ann, bob = lord("Ann"), guest("Bob", asleep=True, vault=900)
    play(ann, raid, rival=bob)
    play(bob, lifetime.dawn, day=2)
    play(ann, fights.finish, rival=bob, day=2)
    assert (ann.fighting, ann.fight.foe.name, bob.vault) == (True, "Bob", 900)


def test_a_duel_begun_earlier_ends_when_its_target_goes_to_sleep():
    ann, bob = lord("Ann"), guest("Bob", gold=50)
    play(ann, duel, rival=bob)
    play(bob, rooms.sleep)
    play(ann, fights.finish, rival=bob)
    assert (ann.fight.outcome, bob.gold) == (Outcome.FLED, 50)


def test_an_owner_who_goes_to_sleep_in_mid_raid_leaves_only_the_lock():
    ann, bob = lord("Ann"), guest("Bob")
    play(ann, raid, rival=bob)
    play(bob, rooms.sleep)
    play(ann, fights.attack, rival=bob)
    assert ann.fight.deserted
