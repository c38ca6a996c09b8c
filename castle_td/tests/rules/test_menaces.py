import pytest

from castle_td.rules.actions import Build
from castle_td.rules.events import Appeared, Blasted, Fired, Leapt, Lost, Riddled
from castle_td.tests.yard import LAST_STEP, Yard
from portal.kit.refusal import Refusal
from portal.kit.testing import ScriptedDice


def test_a_skeleton_archer_shoots_a_defender_dead():
    yard = Yard(dice=ScriptedDice(100, 115, 85))
    netter = yard.build("netter", (2, 2))
    skeleton = yard.send("skeleton", 1)
    yard.run(15)
    assert netter.life == 50 - 20 - 23
    yard.run(10)
    assert yard.told(Lost) == [Lost(22, netter.id, "shot", skeleton.id)]
    assert yard.view.players["blue"].upkeep == 0


def test_a_harpy_shoots_only_once_she_has_come_halfway():
    yard = Yard()
    yard.build("netter", (6, 2))
    yard.send("harpy", 5)
    yard.run(35)
    assert [shot.tick for shot in yard.told(Fired)] == [35]


def test_a_netted_shooter_does_not_shoot():
    yard = Yard()
    yard.build("netter", (2, 2))
    yard.net(yard.send("skeleton", 1))
    yard.run(49)
    assert not yard.told(Fired)


def test_the_demon_takes_the_two_nearest_defenders_with_him():
    yard = Yard()
    slayer, trap = yard.build("slayer", (3, 3)), yard.build("trap", (4, 1))
    fodder = [yard.build("archer", square) for square in ((4, 0), (2, 2))]
    yard.send("demon", 3)
    yard.run(1)
    assert [yard.stands(each) for each in (slayer, trap, *fodder)] == [True, True, False, False]


def test_a_slime_splits_into_pieces_that_are_worth_nothing():
    yard = Yard()
    yard.build("slayer", (3, 2))
    yard.send("slime", 3)
    yard.run(1)
    assert [each.kind for each in yard.state.enemies.values()] == ["rat", "rat"]
    yard.build("slayer", (3, 0))
    yard.run(11)
    assert (yard.state.enemies, yard.blue.gold) == ({}, 5000 - 200 + 10)


def test_a_shaman_heals_those_beside_him_but_never_past_whole():
    yard = Yard()
    goblins = [yard.send("goblin", step, still=True) for step in (3, 4, 6)]
    for goblin, life in zip(goblins, (500, 950, 500), strict=True):
        goblin.life = life
    yard.send("shaman", 3)
    yard.run(1)
    assert [each.life for each in goblins] == [600, 1000, 500]


def test_the_spider_leaps_and_eats_the_defenders_beneath_but_no_trap():
    yard = Yard()
    beneath = [yard.build("netter", (5, row)) for row in (2, 4)]
    spared = [yard.build("netter", (4, 3)), yard.build("trap", (5, 1)), yard.build("trap", (5, 5))]
    spider = yard.send("spider", 4)
    yard.run(15)
    assert yard.told(Leapt) == [Leapt(5, spider.id, 4500, 15, 13_000)]
    assert (spider.at, spider.pace) == (13_000, 100)
    assert [yard.stands(each) for each in (*beneath, *spared)] == [False, False, True, True, True]


def test_nothing_is_aimed_at_the_spider_in_mid_air():
    yard = Yard()
    spider = yard.send("spider", 5)
    yard.run(1)
    yard.build("archer", (4, 2))
    yard.build("netter", (4, 3))
    yard.run(9)
    with pytest.raises(Refusal, match="nobody there"):
        yard.net(spider)
    assert spider.life == 1000


def raised(yard):
    return [(each.tick, each.enemy.kind) for each in yard.told(Appeared) if each.parent]


def test_a_necromancer_raises_each_kind_in_turn_up_to_his_limit():
    yard = Yard()
    yard.send("necromancer")
    yard.run(160)
    assert raised(yard) == [(30, "skeleton"), (60, "knight"), (90, "skeleton")]


def test_a_net_stops_him_and_he_must_begin_the_spell_again():
    yard = Yard()
    yard.build("netter", (3, 3))
    necromancer = yard.send("necromancer")
    yard.run(29)
    yard.net(necromancer)
    yard.run(80)
    assert raised(yard) == [(29 + 50 + 30, "skeleton")]


def test_he_is_immune_to_magic_and_tnt_but_not_to_a_dragon_slayer():
    yard = Yard()
    yard.build("mage", (3, 2))
    tnt = yard.build("tnt", (3, 1))
    necromancer = yard.send("necromancer", 3, still=True)
    yard.run(20)
    assert (necromancer.life, yard.stands(tnt)) == (1000, True)
    yard.build("slayer", (3, 0))
    yard.run(11)
    assert not yard.state.enemies


def test_a_wyrm_feels_its_weakness_and_little_else():
    yard = Yard()
    yard.build("slayer", (3, 2))
    yard.build("tnt", (3, 1))
    wyrm = yard.send("ice-wyrm", 3)
    yard.run(1)
    assert wyrm.life == 5000 - 500 // 10 - 300 * 4


@pytest.mark.parametrize("life", [1, 2, 299, 300, 1199, 1200])
@pytest.mark.parametrize(("step", "square"), [(3, (3, 1)), (LAST_STEP, (1, 5))])
def test_tnt_finishes_the_ice_wyrm_however_low_it_is_and_even_at_the_gates(life, step, square):
    yard = Yard()
    yard.send("ice-wyrm", step).life = life
    yard.build("tnt", square)
    yard.run(1)
    assert not yard.state.enemies


def test_the_chimera_blasts_the_ground_round_a_storm_stone_out_of_use():
    yard = Yard()
    within, without = yard.build("netter", (3, 4)), yard.build("netter", (4, 4))
    yard.send("chimera")
    yard.run(100)
    [blast] = yard.told(Blasted)
    assert sorted(blast.squares) == [(x, y) for x in (1, 2, 3) for y in (2, 3, 4)]
    assert (yard.stands(within), yard.stands(without)) == (False, True)
    with pytest.raises(Refusal, match="blasted"):
        yard.do(Build("archer", (1, 2)))


def test_only_the_answer_to_the_riddle_hurts_the_wizard_and_wounds_make_him_ask_anew():
    yard = Yard(dice=ScriptedDice(picks=["bow"]))
    yard.build("archer", (1, 0))
    yard.build("slayer", (2, 2))
    wizard = yard.send("wizard")
    yard.run(20)
    assert (yard.view.riddle, wizard.life) == ("A bent stick.", 1000 - 2 * 200)
    yard.run(1)
    assert (yard.view.riddle, wizard.life) == ("A straight stick.", 400)
    yard.run(1)
    assert (yard.view.riddle, yard.state.enemies) == (None, {})


def test_he_also_asks_anew_when_nobody_answers():
    yard = Yard(dice=ScriptedDice(picks=["lance"]))
    yard.send("wizard")
    yard.run(100)
    assert [(each.tick, each.riddle) for each in yard.told(Riddled)] == [
        (0, "A straight stick."),
        (50, "A bent stick."),
        (100, "A straight stick."),
    ]
