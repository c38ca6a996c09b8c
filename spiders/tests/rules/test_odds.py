import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from portal.kit.dice import Dice
from spiders.rules.actions import Aim, Done
from spiders.rules.odds import chance_to_roll
from spiders.rules.state import Attack
from spiders.tests.cast import Game

KNOWN = {"club": "three-dice", "torch": "grow", "battle-axe": "shrink", "rope": "webs"}


def aimed(people, spiders, known=KNOWN, caps=()):
    game = Game(people=people, spiders=spiders, known=known, caps=caps, phase="person-attack")
    game.do(Aim({who: Attack("s1", armed=bool(each.weapon)) for who, each in game.people.items()}))
    return game


def odds(*position, **more):
    each = aimed(*position, **more).view.attacking.odds["s1"]
    return each.kill, each.burst


def test_two_dice_make_seven_or_more_21_times_in_36():
    assert chance_to_roll(2, 7) * 36 == 21
    assert odds("cook 1", "baby 1") == odds("maid 1, page 1", "baby 1") == (58, 0)


def test_an_attack_shows_its_odds_before_it_is_set_and_is_not_counted_twice_afterwards():
    game = Game(people="maid 1, page 1", spiders="baby 1, baby 1", phase="person-attack")

    def kills(who):
        field = game.view.attacking
        return field.targets[field.attackers[who].hands].kills

    game.do(Aim({"maid": Attack("s1")}))
    assert kills("page") == [58, 0]  # two dice make 7 in 21 of 36 throws, and one never does
    assert kills("maid") == [0, 0]


def test_only_what_is_certain_shows_as_0_or_100():
    assert odds("maid 1", "baby 1") == (0, 0)
    assert odds("knight 1", "egg 1") == (100, 0)
    assert odds("knight 1", "web 1") == (99, 0)  # all but 1 in 1,296


def test_growing_and_shrinking_come_before_the_dice():
    assert odds("cook 1, maid 1 battle-axe", "adult 1") == (58, 0)
    assert odds("cook 1, maid 1 torch", "baby 1") == (3, 0)  # a double six
    assert odds("cook 1, maid 1 torch", "baby 1, adult 6", caps={"adult": 1}) == (58, 0)


def test_webs_take_what_the_dice_miss_unless_they_are_at_their_cap():
    assert odds("cook 1, maid 1 rope", "baby 1") == (100, 42)
    assert odds("cook 1, maid 1 rope", "baby 1, web 6", caps={"web": 1}) == (58, 0)


def test_an_unknown_weapon_is_reckoned_from_the_deck():
    # Of 20 cards, 8 of dice (all but surely) and 2 of shrink kill an egg, and 5 of webs burst it.
    assert odds("cook 1 club", "egg 1", known={}) == (75, 25)
    # With both shrinks gone it is 13 of 18.
    assert odds("cook 1 club", "egg 1", known={"torch": "shrink", "horn": "shrink"}) == (72, 28)


def test_the_spiders_have_odds_too():
    game = Game(people="cook 1", spiders="adult 1", phase="spider-attack")
    game.do(Aim({"s1": Attack("cook")}))
    each = game.view.attacking.odds["cook"]
    assert (each.attackers, each.dice, each.kill) == (["s1"], 3, 74)  # 160 of 216 make 9


@settings(max_examples=12)
@given(
    st.lists(st.sampled_from(["", "club", "torch", "potion", "dagger"]), min_size=2, max_size=2),
    st.sampled_from(["egg", "web", "baby", "adult"]),
)
def test_the_odds_are_what_happens(weapons, kind):
    game = aimed(
        f"cook 1 {weapons[0]}, maid 1 {weapons[1]}, page 1 rope", f"{kind} 1", known={"torch": "grow"}
    )
    stored, trials, kills = game.engine.store(game.state), 600, 0
    for seed in range(trials):
        state = game.engine.load(stored, game.engine.state_version)
        game.engine.act(state, "people", Done(), Dice.seeded(seed))
        kills += "s1" not in state.spiders
    assert 100 * kills / trials == pytest.approx(game.view.attacking.odds["s1"].kill, abs=7)
