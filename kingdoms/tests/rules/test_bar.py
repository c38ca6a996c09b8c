import pytest

from kingdoms.rules import bar, colosseum, lifetime, training
from kingdoms.rules.bar import order
from kingdoms.rules.lord import Today
from kingdoms.tests.rules.cast import CONTENT, lord, play, purses, refused, reports, said
from portal.kit import caret
from portal.kit.dice import Dice
from portal.kit.testing import ScriptedDice


def after_drinking(*drinks, **fields):
    ann = lord("Ann", **{"gold": 1000} | fields)
    for drink in drinks:
        play(ann, order, drink)
    return ann


def drunk(points):
    return lord("Ann", strength=100, agility=100, gold=1000, today=Today(drunk=points))


def ratings(someone, rested=False):
    fighter = someone.fighter(CONTENT, rested)
    return fighter.attack, fighter.defence


def test_there_are_at_least_six_drinks_from_water_to_firewater():
    menu = sorted(CONTENT.drinks.values(), key=lambda drink: drink.strength)
    assert len(menu) >= 6
    assert (menu[0].name, menu[-1].name) == ("Water", "Firewater")


def test_a_drink_is_paid_for_and_the_drinker_is_told_how_drunk_she_is():
    ann = lord("Ann", gold=30)
    assert said(play(ann, order, "firewater")).endswith("You are Merry.")
    assert (ann.gold, ann.today.drunk) == (5, 4)
    assert "costs 25 gold" in refused(ann, order, "firewater")
    assert "never heard of it" in refused(ann, order, "tea")


def test_a_day_has_10_drinks_of_any_kind():
    ann = after_drinking(*["small-beer", "water"] * 5)
    assert "nothing more today" in refused(ann, order, "water")
    play(ann, lifetime.dawn, day=2)
    assert play(ann, order, "small-beer").said


def test_the_sysop_sets_the_number_of_drinks():
    assert "nothing more today" in refused(after_drinking("water"), order, "water", drinks_per_day=1)


@pytest.mark.parametrize(
    ("first", "last", "name", "attack", "defence"),
    [
        (0, 0, "Stone cold sober", 100, 100),
        (1, 3, "Warmed", 103, 100),
        (4, 8, "Merry", 110, 97),
        (9, 13, "Tipsy", 112, 90),
        (14, 19, "Drunk", 100, 80),
        (20, 26, "Reeling", 85, 70),
        (27, 33, "Legless", 70, 60),
        (34, 400, "Completely Wasted", 50, 50),
    ],
)
def test_each_stage_has_its_name_and_its_effect_on_a_fight(first, last, name, attack, defence):
    for points in (first, last):
        assert CONTENT.stage_at(points).name == name
        assert ratings(drunk(points)) == (attack, defence)


def test_a_lord_who_is_attacked_defends_sober():
    ann = drunk(34)
    ann.today.hangover = 30
    assert ratings(ann, rested=True) == (100, 100)


def test_the_library_turns_away_the_drunk_but_the_weights_room_does_not():
    tipsy, worse = lord("Ann", gold=50, today=Today(drunk=13)), lord("Bob", gold=50, today=Today(drunk=14))
    play(tipsy, training.train, training.Attribute.INTELLIGENCE)
    assert "smells your breath" in refused(worse, training.train, training.Attribute.INTELLIGENCE)
    play(worse, training.train, training.Attribute.STRENGTH)
    assert (tipsy.intelligence, worse.strength) == (11, 11)


def test_a_water_takes_off_one_point_so_a_heap_of_it_leaves_a_drunk_drunk():
    ann = after_drinking(*["firewater"] * 5, *["water"] * 5)
    assert CONTENT.stage_at(ann.today.drunk).name == "Drunk"
    assert ann.today.drunk == 15


@pytest.mark.parametrize(
    ("firewaters", "waters", "hangover"),
    [(2, 0, 0), (3, 0, 4), (5, 0, 12), (5, 1, 9), (5, 2, 6), (5, 5, 4)],
)
def test_a_hangover_is_the_points_past_8_less_3_a_water_down_to_a_third(firewaters, waters, hangover):
    ann = after_drinking(*["firewater"] * firewaters, *["water"] * waters, strength=100, agility=100)
    play(ann, lifetime.dawn, day=2)
    assert (ann.today.drunk, ratings(ann)) == (0, (100 - hangover, 100 - hangover))


def test_water_drunk_beforehand_is_no_help():
    assert bar.hangover_after(after_drinking(*["water"] * 5, *["firewater"] * 5).today) == 12


def test_the_worst_hangover_is_30_percent_and_water_eases_it_and_it_lasts_a_day():
    ann = drunk(40)
    play(ann, lifetime.dawn, day=2)
    assert ratings(ann) == (70, 70)
    play(ann, order, "water", day=2)
    assert ratings(ann) == (73, 73)
    play(ann, lifetime.dawn, day=3)
    assert ratings(ann) == (100, 100)


def test_the_eighth_ninth_and_tenth_firewaters_risk_18_54_and_90_percent():
    ann, risks = lord("Ann", gold=250), []
    for _ in range(10):
        risks.append(bar.collapse_chance(ann, CONTENT.drinks["firewater"]))
        turn = play(ann, order, "firewater", rolls=[False] if risks[-1] else [])
    assert risks == [0] * 7 + [18, 54, 90]
    assert said(turn).endswith("You are Completely Wasted.")


def test_water_is_never_a_risk():
    assert bar.collapse_chance(drunk(36), CONTENT.drinks["water"]) == 0


def test_a_collapse_costs_the_purse_a_point_of_intelligence_and_the_rest_of_the_day():
    ann = after_drinking(*["firewater"] * 7, vault=500)
    turn = play(ann, order, "firewater", rolls=[True])
    assert (purses(ann), ann.hit_points, ann.intelligence) == ((0, 500), 1, 9)
    assert said(turn).endswith("You have lost 800 gold.")
    assert reports(turn, None) == ["Ann was carried out of the Traveller's Rest on a door."]
    assert "all your monster fights" in refused(ann, colosseum.challenge, 1)
    assert "nothing more today" in refused(ann, order, "water")


def test_the_warmed_speak_clearly():
    assert bar.slur(drunk(3), "Sixty swords", CONTENT, ScriptedDice()) == "Sixty swords"


def test_a_slur_thickens_an_s_or_else_drags_a_vowel_and_may_bring_a_hiccup():
    dice = ScriptedDice(True, 1, False, True, 0)
    assert bar.slur(drunk(14), "Sixty swords a day", CONTENT, dice) == "Shixty swords a daay *hic*"


@pytest.mark.parametrize("seed", range(5))
def test_slurring_leaves_colour_codes_alone(seed):
    text = "^Ssilver ^sstone ^Oorange ^0so^^so"
    slurred = bar.slur(drunk(34), text, CONTENT, Dice.seeded(seed))
    assert slurred.replace(" *hic*", "") == "^Sshilver ^sshtone ^Ooorange ^0sho^^sho"
    assert caret.plain(slurred).count("^") == 1
