import pytest

from dungeon.rules.actions import Attack, Camp, Disarm, EndTurn, Force, Pick, Search, Take, Unlock, Walk
from dungeon.rules.events import TurnBegan
from dungeon.rules.rolls import Odds
from dungeon.rules.state import Loot
from dungeon.rules.table import Phase
from dungeon.tests.rules.scenes import hall

BESIDE = (13, 3)  # in a sketch that starts ".@"


@pytest.mark.parametrize(("sketch", "least"), [(".@c", 2), (".@b", 3), ("#.. .@TT #...", 5)])
def test_a_loot_roll_adds_the_torch_and_needs_five_six_or_eight(sketch, least):
    assert hall(sketch, torch=3).do(Search(BESIDE), least).mine.floor == [Loot("ore", (12, 3))]
    assert hall(sketch, torch=3).do(Search(BESIDE), least - 1).mine.floor == []


@pytest.mark.parametrize(("torch", "win"), [(0, 33), (2, 67), (4, 100)])
def test_torches_make_looting_easier(torch, win):
    assert hall(".@c", torch=torch).offer(Search(BESIDE)).odds == Odds(win, 0, 100 - win)


def test_a_rune_adds_to_the_loot_roll():
    assert hall(".@c", items=["magpie"]).do(Search(BESIDE), 1).mine.floor  # 1 + 3 + 1


def test_the_hero_must_stand_beside_a_container():
    game = hall(".@.c")
    assert game.refusal(Search(game["c"])) == "Stand beside it first."


def test_a_container_is_searched_once_even_on_failure():
    assert hall(".@c").do(Search(BESIDE), 1).refusal(Search(BESIDE)) == "That has been searched."


def test_a_tomb_is_one_container_that_is_searched_from_either_end():
    game = hall("""
        #....
        .1TT@
        #####""")
    game.do(Search((14, 3)), 6)
    assert game.do(Walk(game["1"])).refusal(Search((13, 3))) == "That has been searched."


def test_loot_stays_on_the_floor_until_it_is_picked_up():
    game = hall("1@c").do(Search(BESIDE), 6).walk("1").do(EndTurn())
    assert game.refusal(Take("ore")) == "That does not lie on your square."
    game.walk("@").do(Take("ore"))
    assert (game.hero.items, game.mine.floor) == (["ore"], [])


def test_coin_cards_convert_at_once():
    game = hall(".@c").do(Search(BESIDE), 6, picks=["coppers"])
    assert (game.hero.coins, game.mine.floor, game.mine.loot.discards) == (23, [], ["coppers"])


def test_the_discards_come_back_when_the_pile_runs_out():
    game = hall(".@c")
    deck = game.mine.loot
    deck.pile, deck.discards = [], deck.pile
    assert game.do(Search(BESIDE), 6).mine.floor == [Loot("ore", game["@"])]


def test_a_chest_needs_a_key_or_tools():
    game = hall(".@$", items=["ore"])
    assert game.offer(Unlock(BESIDE, "key")).obstacle == "You need a key or Tools."
    assert game.refusal(Unlock(BESIDE, "ore")) == "You need a key or Tools."
    assert game.refusal(Search(BESIDE)) == "There is no crate or barrel or tomb there."


@pytest.mark.parametrize("opener", ["key", "tools"])
def test_a_chest_offers_two_cards_and_the_other_is_discarded(opener):
    game = hall(".@$", items=[opener]).do(Unlock(BESIDE, opener), picks=["oak", "axe"])
    assert (game.view.phase, game.view.mine.chest, game.hero.items) == (Phase.CHEST, ["oak", "axe"], [])
    assert game.refusal(Pick("silver")) == "That card is not in the chest."
    game.do(Pick("axe"))
    assert (game.mine.floor, game.mine.chests.discards) == ([Loot("axe", game["@"])], ["oak"])


def test_a_chest_opens_once():
    game = hall(".@$", items=["key", "key"]).do(Unlock(BESIDE, "key")).do(Pick("axe"))
    assert game.refusal(Unlock(BESIDE, "key")) == "That has been searched."


def test_a_key_opens_a_door():
    game = hall(".@+1", items=["key"]).do(Unlock(BESIDE, "key")).walk("1")
    assert (game.mine.at, game.hero.items) == (game["1"], [])


def test_a_door_is_forced_by_a_die_and_attack():
    game = hall(".@+1").do(Force(BESIDE), 4)  # 4 + 2 reaches 6
    assert game.walk("1").mine.at == game["1"]


def test_a_door_that_holds_jams_but_a_key_still_opens_it():
    game = hall(".@+1", items=["key"]).do(Force(BESIDE), 3)
    assert "jammed" in game.refusal(Force(BESIDE))
    assert game.do(Unlock(BESIDE, "key")).walk("1").mine.at == game["1"]


def test_stepping_on_a_trap_springs_it_once():
    game = hall(".@^")
    assert game.offer(Walk(BESIDE)).warning == "This springs the Spikes."
    game.do(Walk(BESIDE))
    assert (game.hero.life, game.mine.traps, game.undoable) == (5, [], False)


@pytest.mark.parametrize(("die", "life"), [(4, 6), (3, 5)])
def test_a_trap_is_disarmed_from_beside_it_and_failure_springs_it(die, life):
    game = hall(".@^").do(Disarm(BESIDE), die)
    assert (game.hero.life, game.mine.traps) == (life, [])


def test_tools_disarm_a_trap_without_a_roll_and_a_key_does_not():
    game = hall(".@^", items=["key", "tools"])
    assert game.refusal(Unlock(BESIDE, "key")) == "You need Tools."
    assert (game.do(Unlock(BESIDE, "tools")).mine.traps, game.hero.items) == ([], ["key"])


def test_a_snare_costs_the_rest_of_this_turn_and_the_next():
    game = hall(".@^", trap="snare").do(Walk(BESIDE))
    assert game.told(TurnBegan) == [TurnBegan(2, lost=True), TurnBegan(3, lost=False)]


def test_a_campfire_restores_life_and_torch_to_the_maximum_once():
    game = hall(".@*", life=1, torch=0).do(Camp(BESIDE))
    assert (game.hero.life, game.hero.torch) == (8, 4)
    assert game.refusal(Camp(BESIDE)) == "That fire has burnt out."


def test_equipment_raises_what_a_campfire_restores():
    game = hall(".@*", items=["oak"]).do(Camp(BESIDE))
    assert (game.hero.life, game.hero.torch) == (10, 5)


def test_a_campfire_needs_its_hall_cleared():
    game = hall(".g1@*")
    assert game.refusal(Camp(game["*"])) == "Clear this hall of its enemies first."
    assert game.walk("1").do(Attack(1), 6, 1).walk("@").do(Camp(game["*"])).hero.life == 8


def test_luring_an_enemy_out_does_not_clear_its_hall():
    game = hall(".g.@*")
    game.mine.foes[0].at = (5, 3)
    assert "Clear this hall" in game.refusal(Camp(game["*"]))
    assert "Clear this hall" in game.view.mine.fixtures[-1].obstacle


def test_an_enemy_elsewhere_does_not_spoil_the_fire():
    game = hall(".g.@*")
    game.mine.foes[0].at, game.mine.foes[0].home = (5, 3), None
    assert game.do(Camp(game["*"])).hero.life == 8


def test_a_hero_who_needs_nothing_is_warned_off_the_campfire():
    def warning(**hero):
        game = hall(".@*", **hero)
        return game.offer(Camp(game["*"])).warning

    assert "only once" in warning(life=8, torch=4)
    assert warning(life=7, torch=4) is warning(life=8, torch=3) is None
