from dungeon.rules.actions import (
    Accept,
    Attack,
    Cast,
    Disarm,
    EndTurn,
    Enter,
    Flee,
    Leave,
    Reroll,
    Search,
    SendImage,
    Study,
)
from dungeon.rules.events import ImageAttacked
from dungeon.rules.rolls import Odds
from dungeon.rules.table import Phase
from dungeon.tests.rules.scenes import hall, town

ALL = EndTurn(through=True)


def test_a_book_is_bought_once_and_takes_no_slot():
    game = town().do(Study("drill"))
    assert (game.state.books, game.hero.coins, game.hero.items) == (["drill"], 12, [])
    assert game.refusal(Study("drill")) == "You own that book."


def test_a_book_is_sold_only_to_its_type():
    assert town().refusal(Study("fire")) == "Only a mage can use that book."


def test_passive_bonuses_are_automatic():
    game = hall(".^@k", books=["drill", "feet"])
    assert (game.view.hero.attack, game.view.mine.moves) == (3, 5)
    assert game.offer(Flee()).odds.win == 92  # 3 + 2 against 1: 33 of 36
    assert game.offer(Disarm(game["^"])).odds.win == 67  # a 3 will do


def test_a_result_waits_while_a_reroll_is_eligible():
    game = hall(".@k", books=["luck"]).do(Attack(1), 1, 4)
    assert (game.view.phase, game.view.mine.roll.die, game.hero.life) == (Phase.ROLL, 1, 6)
    assert game.offer(Reroll("luck")).odds == Odds(50, 17, 33)  # the die and 2 against 5
    assert game.refusal(Attack(1)) == "Reroll or accept the result first."


def test_a_reroll_remains_the_players_choice():
    game = hall(".@k", books=["luck"]).do(Attack(1), 1, 4).do(Accept())
    assert (game.hero.life, game.view.books[0].uses) == (5, 2)


def test_a_reroll_replaces_the_die_and_each_book_tries_once():
    game = hall(".@k", books=["luck"]).do(Attack(1), 1, 4).do(Reroll("luck"), 2)
    assert (game.view.phase, game.hero.life, game.view.books[0].uses) == (Phase.TURN, 5, 1)


def test_a_second_book_may_reroll_the_enemys_die():
    game = hall(".@k", books=["luck", "jinx"]).do(Attack(1), 1, 4).do(Reroll("luck"), 2)
    assert game.refusal(Reroll("luck")) == "That book cannot reroll this."
    assert game.do(Reroll("jinx"), 1).mine.foes[0].life == 1


def test_nothing_waits_after_a_win_or_a_test_that_the_book_does_not_cover():
    assert hall(".@k", books=["luck"]).do(Attack(1), 6, 1).view.phase is Phase.TURN
    assert hall(".@k", books=["luck"]).do(Flee(), 1, 6).view.phase is Phase.TURN


def test_nothing_waits_when_even_a_six_would_lose():
    assert hall(".@o", books=["luck"]).do(Attack(1), 1, 6).view.phase is Phase.TURN  # 6 + 2 against 6 + 3


def test_a_loot_roll_can_be_rerolled_until_the_book_is_spent():
    game = hall("##b ..@c #", books=["rummage"])
    game.do(Search(game["c"]), 1).do(Reroll("rummage"), 6)
    assert len(game.mine.floor) == 1
    assert game.do(Search(game["b"]), 1).view.phase is Phase.TURN


def test_the_enemies_turn_played_through_pauses_for_a_reroll_and_then_goes_on():
    game = hall(".g.@.g", books=["luck"]).do(ALL, 1, 6)
    assert (game.view.phase, game.view.mine.queue) == (Phase.ROLL, [2])
    game.do(Reroll("luck"), 6, 6, 1)
    assert (game.view.phase, game.mine.foes) == (Phase.TURN, [])


def test_giant_strength_lasts_until_the_next_turn():
    game = hall(".@", books=["giant"]).do(Cast("giant"))
    assert (game.view.hero.attack, game.do(ALL).view.hero.attack) == (5, 2)


def test_giant_strength_is_not_wasted_on_a_diseased_hero():
    assert "Disease" in hall(".@", books=["giant"], disease=1).refusal(Cast("giant"))


def test_giant_strength_charges_return_with_each_expedition():
    game = hall(".@", books=["giant"]).do(Cast("giant")).do(Cast("giant"))
    assert game.refusal(Cast("giant")) == "That is spent until the next expedition."
    assert game.do(Leave()).do(Enter()).view.books[0].uses == 2


def test_mirror_image_is_once_in_an_expedition():
    game = hall(".@", books=["mirror"]).do(Cast("mirror")).do(ALL)
    assert game.refusal(Cast("mirror")) == "That is spent until the next expedition."
    assert game.do(Leave()).do(Enter()).do(Cast("mirror")).mine.image is not None


def test_the_illusion_has_its_own_movement():
    game = hall(".@.^34", books=["mirror"]).do(Cast("mirror")).do(SendImage((15, 3)))
    assert (game.view.mine.moves, len(game.mine.traps)) == (4, 1)
    assert game.refusal(SendImage(game["4"])) == "The illusion cannot move there this turn."
    assert game.do(ALL).do(SendImage(game["4"])).mine.image.at == game["4"]


def test_an_enemy_goes_for_the_nearer_illusion_which_lasts_until_it_loses():
    game = hall(".@..1.g", books=["mirror"]).do(Cast("mirror"))
    game.do(SendImage(game["1"])).do(ALL, 3, 3)
    assert (game.mine.image.at, game.mine.foes[0].life) == (game["1"], 1)
    assert (game.do(ALL, 2, 3).mine.image, game.hero.life) == (None, 6)


def test_an_enemy_chooses_at_random_between_equally_close_targets():
    def lure(choice):
        game = hall("##1 .@. ##g", books=["mirror"]).do(Cast("mirror"))
        return game.do(SendImage(game["1"])).do(ALL, 1, 6, picks=[choice])

    assert (lure("hero").hero.life, lure("hero").told(ImageAttacked)) == (5, [])
    assert (lure("image").hero.life, lure("image").mine.image) == (6, None)
