import pytest

from dungeon.rules.actions import Attack, Continue, EndTurn, Flee, Leave, Use, Wait, Walk
from dungeon.rules.events import BossSummoned, FoeMoved, Result, Rolled, TurnBegan
from dungeon.rules.rolls import Odds
from dungeon.rules.state import Loot
from dungeon.rules.table import Phase
from dungeon.tests.rules.scenes import hall

ALL = EndTurn(through=True)
WIN, LOSE = (6, 1), (1, 6)  # the hero's die and the enemy's


@pytest.mark.parametrize(("dice", "lives"), [((3, 3), (6, 1)), ((3, 4), (6, 2)), ((3, 5), (5, 2))])
def test_the_loser_of_a_fight_takes_one_damage_and_a_tie_does_nothing(dice, lives):
    game = hall(".@k").do(Attack(1), *dice)  # Attack 2 against the skeleton's 1
    assert (game.hero.life, game.mine.foes[0].life) == lives


def test_both_dice_are_shown_with_their_modifiers():
    [rolled] = hall(".@k", items=["sword"]).do(Attack(1), 2, 5).told(Rolled)
    assert (rolled.die, rolled.bonus, rolled.enemy_die, rolled.target, rolled.result) == (
        2,
        3,
        5,
        1,
        Result.LOSE,
    )


def test_the_odds_of_a_fight():
    assert hall(".@k").offer(Attack(1)).odds == Odds(58, 14, 28)  # one ahead: 21, 5 and 10 of 36


def test_only_an_adjacent_enemy_can_be_attacked():
    assert hall("##g .@. #").refusal(Attack(1)) == "That enemy is not adjacent."


@pytest.mark.parametrize("first", [Attack(1), Flee()])
def test_there_is_one_attack_or_flee_attempt_in_a_turn(first):
    game = hall(".@k").do(first, 3, 4)
    for second in (Attack(1), Flee()):
        assert game.refusal(second) == "You have had your one attack or flee attempt."


def test_a_slain_enemy_leaves_its_loot_on_its_own_square():
    game = hall(".@k").do(Attack(1), *WIN).do(ALL, *WIN)
    assert (game.mine.foes, game.mine.floor) == ([], [Loot("ore", game["k"])])


def test_a_bane_counts_only_against_its_family():
    game = hall(".g@k", items=["spade"])
    assert [foe.odds.win for foe in game.view.mine.foes] == [72, 83]  # two ahead, and three


def test_fleeing_frees_the_hero_and_harms_nobody():
    game = hall("1.@k").do(Flee(), *WIN).walk("1")
    assert (game.mine.at, game.mine.foes[0].life) == (game["1"], 2)


@pytest.mark.parametrize(("dice", "life"), [((3, 4), 6), (LOSE, 5)])
def test_a_failed_flight_leaves_the_hero_held(dice, life):
    game = hall("1.@k").do(Flee(), *dice)
    assert (game.hero.life, game.refusal(Walk(game["1"]))) == (life, "An enemy is upon you. End your turn.")


def test_the_hero_flees_the_strongest_and_is_free_of_them_all_for_one_turn():
    game = hall(".g@k").do(Flee(), *WIN)
    assert (game.told(Rolled)[0].enemy, game.view.mine.held) == ("skeleton", False)
    assert game.do(ALL, 3, 5, 3, 4).view.mine.held


def test_continue_advances_through_the_enemies_in_a_fixed_order():
    game = hall("..g...@..k").do(EndTurn())
    assert (game.view.phase, game.view.mine.queue) == (Phase.ENEMIES, [1, 2])
    assert game.refusal(Leave()) == "It is the enemies' turn."
    assert [moved.enemy for moved in game.do(Continue(), 3, 5).told(FoeMoved)] == ["goblin"]
    assert [moved.enemy for moved in game.do(Continue(), 3, 4).told(FoeMoved)] == ["skeleton"]
    assert game.view.phase is Phase.TURN


def test_an_enemy_moves_its_allowance_and_fights_only_if_it_arrives():
    game = hall(".@.1..g").do(ALL)
    assert (game.mine.foes[0].at, game.told(Rolled)) == (game["1"], [])
    assert game.do(ALL, *LOSE).hero.life == 5


def test_an_enemy_that_loses_on_its_own_turn_is_wounded():
    assert hall(".@.g").do(ALL, *WIN).mine.foes == []


def test_waiting_passes_turns_until_an_enemy_could_strike():
    game = hall(".@.1.....k").do(Wait())  # the skeleton moves 2, from 8 away
    assert (game.mine.foes[0].at, game.state.turns, game.view.phase) == (game["1"], 4, Phase.TURN)
    assert game.refusal(Wait()) == "An enemy is about to strike."


def test_there_is_no_waiting_for_nothing_or_through_poison():
    assert hall(".@").refusal(Wait()) == "Nothing is coming."
    assert "poisoned" in hall(".@.......k", poison=1).refusal(Wait())


def test_enemies_pursue_across_halls():
    game = hall(".g.@")
    game.mine.at = (2, 3)
    assert game.do(ALL).mine.foes[0].at == (9, 3)


def test_between_equal_paths_an_enemy_goes_north_east_south_then_west():
    game = hall("""
        #...1k
        #...2.
        .@....
        #
        #""").do(ALL)
    assert game.told(FoeMoved)[0].path == [(16, 1), (16, 2), (16, 3)]


def test_enemies_queue_in_a_corridor_and_go_round_in_a_room():
    assert [foe.at for foe in hall(".@.g.g").do(ALL, 3, 5).mine.foes] == [(13, 3), (14, 3)]
    game = hall("""
        #1..
        .@gg
        ####""").do(Attack(1), 3, 5)
    assert game.do(ALL, 3, 5, 3, 5).mine.foes[1].at == game["1"]


def test_enemies_leave_traps_for_the_hero():
    game = hall(".@..^.g").do(ALL)
    assert (game.mine.foes[0].at, len(game.mine.traps)) == ((14, 3), 1)


def test_a_locked_door_keeps_an_enemy_in():
    game = hall(".@+.g")
    assert game.do(EndTurn()).mine.foes[0].at == game["g"]


def test_disease_sets_attack_to_zero_for_two_turns():
    game = hall(".@.r", items=["sword"]).do(ALL, *LOSE)
    assert game.view.hero.attack_parts == [("Knight", 2), ("Sword", 1), ("Disease", -3)]
    assert game.do(Attack(1), *WIN).told(Rolled)[0].bonus == 0
    assert [game.do(ALL).view.hero.attack for _ in range(2)] == [0, 3]


def test_disease_caught_on_the_heros_own_turn_lasts_two_more():
    game = hall(".@r").do(Attack(1), *LOSE).do(ALL, *WIN)
    assert [game.view.hero.attack, *(game.do(ALL).view.hero.attack for _ in range(2))] == [0, 0, 2]


def test_poison_takes_one_life_at_the_start_of_each_of_two_turns():
    game = hall(".@s").do(Attack(1), *LOSE)
    assert [game.hero.life, game.do(ALL, *WIN).hero.life, game.do(ALL).hero.life, game.do(ALL).hero.life] == [
        5,
        4,
        3,
        3,
    ]


def test_a_ward_turns_its_ailment_aside():
    game = hall(".@s", items=["adder"]).do(Attack(1), *LOSE)
    assert (game.hero.life, game.hero.poison) == (5, 0)


def test_a_potion_cures_even_in_a_fight_and_so_does_going_home():
    game = hall(".@g", items=["potion"], poison=2, disease=2).do(Use("potion"))
    assert (game.hero.life, game.hero.poison, game.hero.disease) == (8, 0, 0)
    assert hall(".@", poison=2).do(Leave()).hero.poison == 0


def test_enemies_move_twice_while_the_hero_is_snared():
    game = hall(".@^..1...k", trap="snare").do(Walk((13, 3))).do(Continue()).do(Continue())
    assert (game.mine.foes[0].at, game.view.phase) == (game["1"], Phase.TURN)


def test_an_enemys_snare_costs_the_next_turn_but_never_two_running():
    game = hall(".@.w").do(ALL, *LOSE, *LOSE)
    assert (game.told(TurnBegan), game.hero.life) == ([TurnBegan(2, lost=True), TurnBegan(3, lost=False)], 4)


def test_a_crushing_blow_costs_two_life():
    assert hall(".@o").do(Attack(1), *LOSE).hero.life == 4


def test_a_drainer_heals_as_it_wounds():
    game = hall(".@l").do(Attack(1), *WIN)
    assert (game.mine.foes[0].life, game.do(ALL, *LOSE).mine.foes[0].life) == (2, 3)


def test_a_snuffed_last_torch_summons_nothing_and_a_thief_cannot_reach_the_stash():
    game = hall(".@i", torch=1, coins=2)
    game.state.stash = 9
    game.do(Attack(1), *LOSE)
    assert (game.hero.torch, game.mine.bosses, game.hero.coins, game.state.stash) == (0, [], 0, 9)


def test_a_rallied_goblin_can_be_the_eighth():
    game = hall(".@d1")
    game.mine.goblins = game.mine.placed = 7
    game.do(Attack(1), *LOSE)
    assert (game.mine.foes[1].enemy, game.mine.foes[1].at) == ("goblin", game["1"])
    assert len(game.told(BossSummoned)) == 1


def test_a_stubborn_enemy_wins_ties():
    game = hall(".@m")
    assert game.offer(Attack(1)).odds == Odds(42, 0, 58)
    assert game.do(Attack(1), 3, 3).hero.life == 5
