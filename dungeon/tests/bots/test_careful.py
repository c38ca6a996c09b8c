"""The careful bot's judgement. The hero is the knight: Life 6, Torch 3, Attack 2 and 4 squares a turn."""

from copy import deepcopy

import pytest
from msgspec.structs import replace

from dungeon.bots import aimless, careful
from dungeon.bots.careful.odds import Bout, exchange, survival
from dungeon.rules import actions as do
from dungeon.rules.engine import SEAT
from dungeon.rules.grid import Side
from dungeon.tests.rules.scenes import GATE, Game, at_the_edge, content_with, hall, town
from portal.kit.dice import Dice

UP_TO_HARD = ("cull", "survey", "graves", "finds")


def hint(game):
    [action] = careful.play(game.engine.content, game.view, Dice.seeded(1))
    return action


def test_a_point_of_attack_wins_21_of_the_31_exchanges_that_are_not_ties():
    assert exchange(1, stubborn=False) == 21 / 31
    assert exchange(1, stubborn=True) == 21 / 36


def test_two_life_outlasts_an_even_match_of_one_life_three_times_in_four():
    assert survival(2, (Bout(wins_needed=1, chance=0.5, harm=1),)) == 0.75


def test_it_fights_a_goblin():
    assert hint(hall("...@g")) == do.Attack(1)


def test_it_flees_an_ogre_that_would_kill_it():
    assert hint(hall("...@o", life=4)) == do.Flee()


def test_it_runs_for_the_gate_and_leaves_by_it():
    game = hall(".@.......o", life=4)
    assert hint(game) == do.Run()
    game.mine.at = GATE
    assert hint(game) == do.Leave()


def test_it_covers_its_flight_with_an_illusion():
    assert hint(hall(".@...o", life=4, books=["mirror"])) == do.Cast("mirror")


def test_it_drinks_only_when_the_next_blows_could_kill():
    assert hint(hall("...@k", items=["potion"], life=5)) == do.Attack(1)
    assert hint(hall("...@k", items=["potion"], life=2)) == do.Use("potion")


def test_it_rerolls_a_loss_and_lets_a_tie_stand():
    assert hint(hall("...@k", books=["luck"]).do(do.Attack(1), 1, 4)) == do.Reroll("luck")
    assert hint(hall("...@k", books=["luck"]).do(do.Attack(1), 3, 4)) == do.Accept()


def test_it_goes_home_before_poison_kills():
    assert hint(hall("...@c", life=2, poison=2)) == do.Leave()


def test_it_keeps_its_last_torch():
    assert hint(at_the_edge(torch=2)) == do.Explore(Side.EAST)
    assert hint(at_the_edge(torch=1)) == do.Leave()


def test_it_goes_on_by_a_spare_torch_or_a_map():
    assert hint(at_the_edge(torch=1, items=["torch"])) == do.Use("torch")
    assert hint(at_the_edge(torch=1, items=["map"])) == do.Explore(Side.EAST, by_map=True)


def test_it_spends_its_last_torch_on_a_boss_that_it_needs_and_can_beat():
    game = at_the_edge(torch=1, items=["axe"], done=UP_TO_HARD, quests=["regicide"])
    assert hint(game) == do.Explore(Side.EAST)


def test_it_saves_a_campfire_until_it_is_needed():
    sketch = "...@*"
    assert not isinstance(hint(hall(sketch, life=7)), do.Camp)
    game = hall(sketch, life=3)
    assert hint(game) == do.Camp(game["*"])


def test_it_disarms_a_trap_that_bars_the_way_to_loot():
    game = hall("..@^.c")
    assert hint(game) == do.Disarm(game["^"])


def test_it_opens_a_chest_with_a_key_before_its_tools():
    game = hall("...@$", items=["tools", "key"])
    assert hint(game) == do.Unlock(game["$"], "key")


def test_it_sells_goods_unless_a_quest_wants_them():
    assert hint(town(items=["ore"], quests=["cull", "springs"], coins=0)) == do.Sell("ore")
    assert hint(town(items=["ore"], quests=["cull", "assay"], coins=0)) == do.Enter()


def test_it_buys_a_weapon_to_deliver_rather_than_give_up_its_own():
    assert hint(town(items=["axe"], quests=["arms"])) == do.Buy("sword")


def test_it_shops_in_a_town_that_teaches_no_paths():
    content = replace(content_with(), paths={})
    assert hint(town(content=content, items=["axe"], quests=["cull", "springs"], coins=0)) == do.Enter()


def test_it_rests_before_it_shops():
    assert hint(town(quests=["cull", "springs"], life=2)) == do.Rest()


@pytest.mark.parametrize("seed", range(5))
def test_its_hint_is_legal_wherever_aimless_play_leads(seed):
    game, dice, hints = Game(), Dice.seeded(seed), 0
    while not game.state.ending and hints < 150:
        game.engine.act(deepcopy(game.state), SEAT, hint(game), dice)  # raises if it is refused
        hints += 1
        [whim] = aimless.play(game.engine.content, game.view, dice)
        game.engine.act(game.state, SEAT, hint(game) if dice.chance(50) else whim, dice)
    assert hints > 20
