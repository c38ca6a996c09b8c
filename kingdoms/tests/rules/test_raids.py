import pytest

from kingdoms.rules import castle, fights, lifetime
from kingdoms.rules.raids import raid
from kingdoms.tests.rules.cast import (
    CONTENT,
    HIT,
    MISS,
    beat,
    fell_foe,
    lord,
    lose,
    play,
    purses,
    refused,
    reports,
)
from portal.kit.dice import Dice


def raiding(guards, **owner):
    ann, bob = lord("Ann"), lord("Bob", guards=guards, **owner)
    play(ann, raid, rival=bob)
    return ann, bob


@pytest.mark.parametrize(
    ("guards", "path"),
    [([1] * 9, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]), ([0, 3, 0, 0, 0, 0, 0, 0, 1], [2, 9, 10]), ([0] * 9, [10])],
)
def test_a_raider_meets_each_guard_in_turn_and_then_the_owner_in_room_10(guards, path):
    ann, bob = raiding(guards, vault=900)
    rooms = []
    while ann.fighting:
        assert ann.gold == 0
        rooms.append(ann.fight.room)
        fell_foe(ann, rival=bob)
    assert (rooms, ann.fight.foe.name, ann.gold) == (path, "Bob", 900)


def test_the_winner_takes_both_hand_and_vault():
    ann, bob = lord("Ann"), lord("Bob", gold=120, vault=900)
    turn = beat(ann, raid, bob)
    assert (purses(ann), purses(bob), ann.record.vaults_taken) == ((1020, 0), (0, 0), 1)
    assert reports(turn, bob) == ["Ann broke into your vault room and beat you. You lost 1,020 gold."]


def test_the_winner_takes_the_debts_too():
    ann, bob = lord("Ann", vault=1000), lord("Bob", vault=-600)
    turn = beat(ann, raid, bob)
    assert (ann.vault, bob.vault) == (400, 0)
    assert reports(turn, None) == ["Ann broke into the vault of Bob and left with her debts."]


@pytest.mark.parametrize(
    ("level", "fate"),
    [(10, "One of level 9 has its place."), (2, "One of level 1"), (1, "The room is empty.")],
)
def test_a_beaten_guard_drops_a_level(level, fate):
    ann, bob = raiding([level] + [5] * 8)
    assert CONTENT.monsters[ann.fight.monster].level == level
    [report] = reports(fell_foe(ann, rival=bob), bob)
    assert bob.guards == [level - 1] + [5] * 8
    assert fate in report


def test_a_guard_gives_experience_and_uses_no_monster_fight():
    ann, bob = raiding([2] * 9)
    fell_foe(ann, rival=bob)
    assert (ann.experience, ann.today.fights) == (600 + 24, 0)


def test_a_guard_hired_during_the_fight_keeps_its_level():
    ann, bob = raiding([1] * 9, gold=2500)
    play(bob, castle.hire_guard, 1, 5)
    fell_foe(ann, rival=bob)
    assert bob.guards[0] == 5


def test_wounds_go_from_room_to_room():
    ann, bob = raiding([1] * 9)
    play(ann, fights.attack, rival=bob, rolls=[MISS, HIT, 4])
    fell_foe(ann, rival=bob)
    assert (ann.fight.room, ann.hit_points) == (2, 16)


def test_a_night_spent_in_a_raid_heals_only_at_its_end():
    ann, bob = raiding([1] + [0] * 8)
    ann.hit_points = 3
    play(ann, lifetime.dawn, day=2)
    fell_foe(ann, rival=bob, day=2)
    assert ann.hit_points == 3
    fell_foe(ann, rival=bob, day=2)
    assert ann.hit_points == 20


def test_fighting_to_the_end_stops_at_the_next_door():
    ann, bob = raiding([1] * 9)
    ann.strength = 200
    play(ann, fights.finish, rival=bob, dice=Dice.seeded(1))
    assert (ann.fighting, ann.fight.room, ann.fight.round) == (True, 2, 0)


def test_a_raider_can_always_turn_back_at_a_door_but_not_once_blows_are_struck():
    ann, bob = raiding([1] * 9)
    assert fights.escape_chance(ann, ann.fight, CONTENT) == 100
    play(ann, fights.attack, rival=bob, rolls=[MISS, MISS])
    assert fights.escape_chance(ann, ann.fight, CONTENT) == 62  # 10 in 10 + 6
    fell_foe(ann, rival=bob)
    turn = play(ann, fights.run, rival=bob, rolls=[True])
    assert bob.guards[:2] == [0, 1]
    assert reports(turn, bob) == ["Ann raided your castle and turned back at room 2."]


def test_a_guard_who_wins_keeps_its_level_and_the_raider_loses_the_gold_in_hand():
    ann, bob = lord("Ann", gold=120), lord("Bob", guards=[0, 0, 2, 0, 0, 0, 0, 0, 0])
    turn = lose(ann, raid, bob)
    assert (ann.gold, ann.hit_points, bob.gold, bob.guards[2]) == (0, 1, 0, 2)
    assert reports(turn, bob) == ["Ann raided your castle and fell to the guard in room 3."]


def test_a_day_has_3_raids_won_or_lost():
    ann = lord("Ann")
    beat(ann, raid, lord("Bob"))
    lose(ann, raid, lord("Cat"))
    lose(ann, raid, lord("Cat"))
    assert refused(ann, raid, rival=lord("Cat")) == "You have no raids left today."


def test_a_raider_pays_the_owners_debt_only_once():
    ann, bob = lord("Ann", vault=1000), lord("Bob", gold=500, vault=-300)
    beat(ann, raid, bob)
    assert (ann.gold, ann.vault, bob.gold, bob.vault) == (500, 700, 0, 0)


def test_a_raider_who_waits_at_the_vault_must_face_guards_hired_since():
    ann, bob = lord("Ann"), lord("Bob", gold=500, vault=900)
    play(ann, raid, rival=bob)
    play(bob, castle.hire_guard, 4, 1)
    play(ann, fights.finish, rival=bob)
    assert (ann.fight.room, ann.fight.level, bob.vault) == (4, 1, 900)


def test_a_raid_carried_into_a_new_day_meets_the_owner_as_they_are_and_uses_one_of_its_raids():
    ann, bob = lord("Ann"), lord("Bob")
    play(ann, raid, rival=bob)
    bob.strength = 16
    play(ann, lifetime.dawn, day=2)
    play(ann, fights.attack, rival=bob, rolls=[MISS, MISS], day=2)
    assert (ann.fight.foe.attack, ann.today.raids) == (16, 1)
