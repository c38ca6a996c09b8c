from copy import deepcopy

from kingdoms.rules import duels, lifetime, raids, vault
from kingdoms.rules.content import Sex, Slot
from kingdoms.rules.levels import title
from kingdoms.rules.lord import VAULT_ROOM, CardGame, FightKind, Preferences, Record, Standing, Today
from kingdoms.rules.settings import Settings
from kingdoms.tests.rules.cast import CONTENT, fell_foe, lord, meet, play, purses, refused, reports


def test_a_newcomer_is_a_leper_with_20_hit_points_10_in_each_attribute_200_gold_and_3_potions():
    ann = lifetime.newcomer("ann", "Ann", Sex.LADY, Settings(), day=1)
    play(ann, lifetime.arrive)
    assert title(ann.level, ann.sex, CONTENT) == "Leper"
    assert (ann.hit_points, ann.max_hit_points) == (20, 20)
    assert (ann.strength, ann.agility, ann.intelligence) == (10, 10, 10)
    assert (ann.gold, ann.vault, ann.potions, ann.gear) == (200, 0, 3, {})


def test_a_new_castle_has_nine_empty_rooms_and_the_vault_in_the_tenth():
    assert lord("Ann").guards == [0] * 9
    assert VAULT_ROOM == 10


def test_a_night_refills_hit_points_and_allowances():
    used = Today(25, 5, 3, {CardGame.BETWEEN: 20}, [(FightKind.DUEL, "bob")])
    ann = lord("Ann", hit_points=1, today=used)
    play(ann, lifetime.dawn, day=2)
    assert (ann.hit_points, ann.today) == (20, Today())


def test_a_night_heals_a_lord_in_a_fight_only_once_it_is_over():
    ann = lord("Ann", hit_points=3)
    meet(ann)
    play(ann, lifetime.dawn, day=2)
    assert (ann.fighting, ann.hit_points) == (True, 3)
    fell_foe(ann, 30, day=2)
    assert ann.hit_points == 20


def test_a_lord_retires_after_30_whole_days_away():
    ann = lord("Ann", played_on=1)
    play(ann, lifetime.dawn, day=31)  # days 2 to 30 are only 29
    assert ann.standing is Standing.ACTIVE
    turn = play(ann, lifetime.dawn, day=32)
    assert ann.standing is Standing.RETIRED
    assert reports(turn, None) == ["Ann has retired to the country."]


def test_any_move_puts_off_retirement():
    ann = lord("Ann", gold=1)
    play(ann, vault.deposit, 1, day=31)
    play(ann, lifetime.dawn, day=32)
    assert ann.standing is Standing.ACTIVE


def test_computer_lords_never_retire():
    grim = lord("Grim", computer="grimwald")
    play(grim, lifetime.dawn, day=500)
    assert grim.standing is Standing.ACTIVE


def test_the_retired_are_out_of_reach():
    ann, bob = lord("Ann", gold=10), lord("Bob", standing=Standing.RETIRED)
    assert "Nobody of that name" in refused(ann, duels.duel, rival=bob)
    assert "Nobody of that name" in refused(ann, raids.raid, rival=bob)
    assert "Nobody of that name" in refused(ann, vault.transfer, 10, rival=bob)


def test_a_lord_comes_back_whole():
    ann = lord("Ann", gold=70, vault=-100, hit_points=2, guards=[4] * 9, gear={Slot.WEAPON: "chair-leg"})
    as_she_was = deepcopy(ann)
    play(ann, lifetime.dawn, day=32)
    play(ann, lifetime.come_back, day=400)
    as_she_was.hit_points, as_she_was.played_on = 20, 400
    assert ann == as_she_was


def test_a_lord_who_never_left_cannot_come_back_for_a_second_day():
    assert refused(lord("Ann", today=Today(fights=25)), lifetime.come_back) == "You are already here."


def test_the_graveyard_resets_a_lord_to_a_newcomer():
    ann = lord("Ann", level=9, gold=5, vault=9000, strength=50, agility=40, intelligence=30, potions=7)
    ann.max_hit_points, ann.guards, ann.gear = 90, [3] * 9, {Slot.WEAPON: "chair-leg"}
    ann.record = Record(monsters_slain=300)
    play(ann, lifetime.start_anew, day=20)
    assert ann == lord("Ann", level=1, gold=200, potions=3, life=2, born_on=20, played_on=20)


def test_the_graveyard_clears_a_debt():
    ann = lord("Ann", vault=-5000)
    play(ann, lifetime.start_anew)
    assert purses(ann) == (200, 0)


def test_the_graveyard_keeps_preferences_and_gives_no_second_day():
    ann = lord("Ann", today=Today(fights=25), preferences=Preferences(colour=False))
    play(ann, lifetime.start_anew)
    assert (ann.today.fights, ann.preferences.colour) == (25, False)


def test_starting_anew_is_limited_to_once_a_week():
    ann = lord("Ann")
    play(ann, lifetime.start_anew, day=10)
    assert "in 7 days" in refused(ann, lifetime.start_anew, day=10)
    assert "in 1 day." in refused(ann, lifetime.start_anew, day=16)
    play(ann, lifetime.start_anew, day=17)
    assert ann.life == 3
