from collections import Counter

import pytest

from portal.kit.dice import Dice
from spiders.rules.actions import Aim, Done
from spiders.rules.events import Devoured, Limit, Lost, Revealed, Rolled, Stunted, Throw
from spiders.rules.state import Attack
from spiders.tests.cast import PASSAGE, Game, row

KNOWN = {"club": "three-dice", "torch": "grow", "battle-axe": "shrink", "rope": "webs", "longbow": "nothing"}


def fight(people, spiders, *rolls, plan=PASSAGE, known=KNOWN, picks=(), caps=()):
    """Everybody attacks s1, with a weapon if they have one."""
    game = Game(plan, people=people, spiders=spiders, known=known, caps=caps, phase="person-attack")
    game.do(Aim({who: Attack("s1", armed=bool(each.weapon)) for who, each in game.people.items()}))
    assert not game.do(Done(), *rolls, picks=picks).undoable
    return game


def bite(people, spiders, *rolls, picks=()):
    """Every spider attacks the cook, whose tough is 9."""
    game = Game(people=people, spiders=spiders, phase="spider-attack")
    game.do(Aim({who: Attack("cook") for who in game.spiders}))
    game.do(Done(), *rolls, picks=picks)
    return game


def test_a_roll_that_equals_the_tough_kills():
    assert fight("cook 1", "baby 1", 3, 4).brood == ""
    assert fight("cook 1", "baby 1", 3, 3).brood == "baby 1"


def test_all_the_dice_on_one_spider_are_added_up():
    game = fight("cook 1, maid 1 club", "adult 1", 2, 3, 1, 2, 4)
    throws = (Throw("cook", None, (2, 3)), Throw("maid", "club", (1, 2, 4)))
    assert game.told(Rolled) == [Rolled("s1", throws, total=12, tough=12)]
    assert game.brood == ""


def test_a_person_with_a_weapon_may_use_hands_and_learn_nothing():
    game = Game(people="cook 1 potion", spiders="baby 1", phase="person-attack")
    game.do(Aim({"cook": Attack("s1")}))
    game.do(Done(), 1, 1)
    assert (game.people["cook"].weapon, game.state.effects) == ("potion", {})


@pytest.mark.parametrize(
    ("kind", "grown", "shrunk"),
    [
        ("egg", "baby 1", ""),
        ("web", "baby 1", "egg 1"),
        ("baby", "adult 1", "egg 1"),
        ("adult", "adult 1, egg 1, egg 1", "baby 1"),
    ],
)
def test_grow_shrink_and_no_effect(kind, grown, shrunk):
    assert fight("cook 1 torch", f"{kind} 1").brood == grown
    assert fight("cook 1 battle-axe", f"{kind} 1").brood == shrunk
    assert fight("cook 1 longbow", f"{kind} 1").brood == f"{kind} 1"


def test_effects_come_in_the_order_grow_shrink_dice_webs():
    game = fight("guard 1 rope, cook 1 club, maid 1 battle-axe, page 1 torch", "egg 1", 1, 1, 1, 2)
    told = [type(event).__name__ for event in game.events[:7]]
    assert told == ["Targeted", "Grew", "Shrank", "Rolled", "Killed", "Spawned", "Settled"]
    assert game.brood == "web 1, web 1"


def test_the_dice_meet_the_spider_as_it_has_become():
    assert fight("cook 1, maid 1 battle-axe", "adult 1", 3, 4).brood == ""
    assert fight("cook 1, maid 1 torch", "baby 1", 5, 6).brood == "adult 1"


def test_two_of_an_effect_count_twice():
    assert fight("cook 1 battle-axe, maid 1 battle-axe", "adult 1").brood == "egg 1"
    assert fight("cook 1 torch, maid 1 torch", "egg 1").brood == "adult 1"


def test_what_the_dice_kill_leaves_no_webs():
    assert fight("cook 1, maid 1 rope", "baby 1", 6, 1).brood == ""


def test_webs_overflow_into_adjacent_rooms_and_no_farther():
    game = fight("cook 3 rope", "adult 3", 6, plan=row(" . /two/two/two/ . "))
    assert game.brood == "web 3, web 2, web 4, web 2, web 4"
    assert game.told(Stunted) == [Stunted("s1", "web", Limit.ROOM)]


def test_webs_stop_at_the_cap():
    assert fight("cook 1 rope", "adult 1, web 6", 5, caps={"web": 3}).brood == "web 6, web 1, web 1"


@pytest.mark.parametrize(("weapon", "kind"), [("torch", "adult"), ("battle-axe", "egg"), ("rope", "web")])
def test_an_effect_does_not_happen_at_the_cap(weapon, kind):
    game = fight(f"cook 1 {weapon}", f"baby 1, {kind} 6", caps={kind: 1})
    assert game.brood == f"baby 1, {kind} 6"
    assert game.told(Stunted) == [Stunted("s1", kind, Limit.CAP)]


def test_a_weapon_that_affects_all_rolls_for_each_and_is_lost_after_the_last():
    game = fight("cook 1 watermelon", "baby 1, baby 1", 1, 1, 1, 6, 6, 6, picks=["three-dice"])
    told = " ".join(type(event).__name__ for event in game.events[:9])
    assert told == "Targeted Revealed Rolled Settled Targeted Rolled Killed Lost Settled"
    assert game.view.weapons["watermelon"].left == 3


def test_spiders_born_during_the_attacks_are_not_hit_by_them():
    assert fight("cook 1 magic-staff", "adult 1", picks=["grow"]).brood == "adult 1, egg 1, egg 1"


@pytest.mark.parametrize(
    ("weapon", "plan", "room", "kept"),
    [
        ("club", PASSAGE, 1, True),
        ("potion", PASSAGE, 1, False),
        ("dagger", PASSAGE, 1, True),
        ("dagger", PASSAGE, 2, False),
        ("dagger", row(" .   .   . "), 3, False),
        ("dagger", row(" . /two"), 2, True),
    ],
)
def test_kept_lost_and_both(weapon, plan, room, kept):
    game = fight(f"cook 1 {weapon}", f"egg {room}, egg {room}", plan=plan, known={weapon: "nothing"})
    assert game.people["cook"].weapon == (weapon if kept else None)


def test_an_effect_is_drawn_at_first_use_and_leaves_the_deck():
    game = fight("cook 1 club, maid 1 club", "egg 1", known={}, picks=["nothing"])
    assert game.told(Revealed) == [Revealed("club", "nothing")]
    deck = {"nothing": 2, "three-dice": 3, "four-dice": 3, "five-dice": 2, "grow": 2, "shrink": 2, "webs": 5}
    assert game.view.deck == deck


def test_effects_are_drawn_in_proportion_to_the_cards_that_are_left():
    drawn = Counter()
    for seed in range(900):
        known = {"torch": "grow", "horn": "grow"}
        game = Game(people="cook 1 club", spiders="egg 1", known=known, phase="person-attack")
        game.do(Aim({"cook": Attack("s1", armed=True)}))
        game.engine.act(game.state, "people", Done(), Dice.seeded(seed))
        drawn[game.state.effects["club"]] += 1
    cards = {"nothing": 3, "three-dice": 3, "four-dice": 3, "five-dice": 2, "shrink": 2, "webs": 5}
    assert drawn == pytest.approx({effect: 50 * count for effect, count in cards.items()}, abs=35)


def test_one_attacker_devours_the_dead_and_grows():
    game = bite("cook 1 club, maid 6", "baby 1, baby 1", 1, 2, 3, 3, picks=["s2"])
    assert game.told(Devoured) == [Devoured("cook", by="s2")]
    assert (list(game.people), game.brood) == (["maid"], "baby 1, adult 1")
    assert game.told(Lost) == [Lost("cook", "club")]
    assert game.view.weapons["club"].left == 2


def test_an_adult_that_feeds_lays_eggs():
    assert bite("cook 1, maid 6", "adult 1", 3, 3, 3).brood == "adult 1, egg 1, egg 1"


def test_a_bite_that_falls_short_does_nothing():
    game = bite("cook 1", "adult 1", 3, 3, 2)
    assert (list(game.people), game.brood) == (["cook"], "adult 1")
