import pytest

from castle_td.rules.actions import Sell
from castle_td.rules.events import Died, Fired
from castle_td.tests.yard import LAST_STEP, Yard
from portal.kit.testing import ScriptedDice


def damage_in(ticks, kind, breed="goblin", difficulty="plain"):
    yard = Yard(difficulty)
    yard.build(kind, (3, 1) if kind in ("tnt", "trap") else (3, 2))
    enemy = yard.send(breed, 3, still=True)
    yard.run(ticks)
    return enemy.full - enemy.life


@pytest.mark.parametrize(("difficulty", "damage"), [("easy", 175), ("plain", 100), ("very_hard", 80)])
def test_the_difficulty_multiplies_damage(difficulty, damage):
    assert damage_in(1, "archer", difficulty=difficulty) == damage


@pytest.mark.parametrize("difficulty", ["easy", "very_hard"])
def test_but_not_that_of_poison_or_tnt(difficulty):
    assert damage_in(60, "blowgunner", difficulty=difficulty) == 100
    assert damage_in(1, "tnt", difficulty=difficulty) == 300


def test_a_defender_shoots_again_when_it_has_reloaded():
    assert [damage_in(ticks, "archer") for ticks in (10, 11)] == [100, 200]


def test_armour_comes_off_each_hit_after_the_difficulty():
    assert damage_in(1, "archer", "knight", "very_hard") == 80 - 30


def test_a_scarab_shrugs_off_a_lance_and_dies_of_one_dart():
    assert damage_in(1, "slayer", "scarab") == 1
    assert damage_in(60, "blowgunner", "scarab") == 100


def test_poison_works_over_time_and_darts_add_up():
    yard = Yard()
    yard.build("blowgunner", (3, 2))
    yard.build("blowgunner", (3, 0))
    goblin = yard.send("goblin", 3, still=True)
    lives = []
    for _ in range(5):
        yard.run(10)
        lives.append(goblin.life)
    assert lives == [950, 900, 850, 800, 800]


@pytest.mark.parametrize("roll", [85, 115])
def test_a_projectile_homes_on_a_moving_enemy_and_its_damage_varies(roll):
    yard = Yard(dice=ScriptedDice(roll))
    slinger = yard.build("slinger", (0, 0))
    rat = yard.send("rat", 4)
    yard.run(8)
    assert (yard.told(Fired), rat.life) == ([Fired(1, slinger.id, rat.id, 9)], 200)
    yard.run(1)
    assert (rat.at, rat.life) == (5800, 200 - roll)


def test_a_projectile_lands_though_its_owner_has_been_sold():
    yard = Yard(dice=ScriptedDice(100))
    slinger = yard.build("slinger", (0, 0))
    goblin = yard.send("goblin", 4)
    yard.run(1)
    yard.do(Sell(slinger.id))
    yard.run(8)
    assert goblin.life == 900


def test_a_splash_hits_so_many_of_those_beside_the_target():
    yard = Yard()
    yard.build("mage", (1, 0))
    goblins = [yard.send("goblin", step, still=True) for step in (2, 3, 3, 3, 4)]
    yard.run(1)
    assert [each.life for each in goblins] == [900, 900, 900, 1000, 1000]


def test_a_stone_bursts_where_its_target_died():
    yard = Yard()
    yard.build("catapult", (0, 0))
    yard.build("slayer", (3, 2))
    yard.send("rat", 3, still=True)
    goblin = yard.send("goblin", 4, still=True)
    yard.run(7)
    assert (len(yard.told(Died)), goblin.life) == (1, 900)


def test_frost_slows_until_it_thaws():
    yard = Yard()
    yard.build("sorceress", (1, 0))
    goblin = yard.send("goblin")
    yard.run(10)
    assert goblin.at == 100 + 5 * 60 + 4 * 100


def test_frost_on_an_enemy_at_the_gates_hurts_it_and_it_batters_on():
    yard = Yard()
    yard.build("sorceress", (1, 6))
    goblin = yard.send("goblin", LAST_STEP)
    yard.run(25)
    assert (goblin.at, goblin.life, goblin.frozen, yard.state.gates) == (17_000, 700, 26, 85)


def test_a_trap_bites_holds_and_sets_itself_again():
    yard = Yard()
    trap = yard.build("trap", (1, 1))
    first = yard.send("goblin")
    yard.run(20)
    assert (first.at, first.life) == (500, 900)
    yard.run(20)
    second = yard.send("goblin", 1)
    yard.run(1)
    assert (first.life, second.life, yard.stands(trap)) == (900, 900, True)


def test_no_trap_holds_a_boss():
    yard = Yard()
    yard.build("trap", (1, 1))
    ogre = yard.send("ogre")
    yard.run(20)
    assert (ogre.at, ogre.life) == (2000, 900)


def test_tnt_goes_off_once_under_the_first_to_tread_on_it():
    yard = Yard()
    tnt = yard.build("tnt", (3, 1))
    goblins = [yard.send("goblin", step) for step in (2, 1, 0)]
    yard.run(4)
    assert yard.stands(tnt)
    yard.run(30)
    assert ([each.life for each in goblins], yard.stands(tnt)) == ([700, 700, 1000], False)


def test_damage_and_kills_are_kept_by_player_and_kind_without_overkill():
    yard = Yard(players=2)
    yard.build("archer", (3, 2))
    yard.build("slayer", (3, 0), "red")
    yard.send("rat", 3)
    yard.run(1)
    archer, slayer = yard.blue.tallies["archer"], yard.state.players["red"].tallies["slayer"]
    assert (archer.damage, archer.kills, slayer.damage, slayer.kills) == (100, 0, 100, 1)
