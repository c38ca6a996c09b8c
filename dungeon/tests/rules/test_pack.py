from dungeon.rules.actions import Buy, Drop, EndTurn, Equip, Search, Sell, Take, Unequip, Use
from dungeon.rules.state import Loot
from dungeon.tests.rules.scenes import hall, town


def test_there_are_three_slots_and_equipment_takes_one():
    game = hall(".@c", items=["sword", "key", "key"])
    assert game.do(Search(game["c"]), 6).refusal(Take("ore")) == "Your slots are full."
    game.do(Drop("key")).do(Take("ore"))
    assert game.mine.floor == [Loot("key", game["@"])]


def test_a_backpack_takes_a_slot_and_leaves_five():
    game = town(items=["ore", "ore", "ore"]).do(Buy("backpack")).do(Buy("key")).do(Buy("key"))
    assert (game.view.hero.slots, game.refusal(Buy("torch"))) == (6, "Your slots are full.")


def test_the_extra_slots_must_be_emptied_before_the_backpack_goes():
    game = town(items=["backpack", "ore", "ore", "ore", "key"])
    for action in (Sell("backpack"), Drop("backpack")):
        assert game.refusal(action) == "Empty the backpack's extra slots first."
    assert game.do(Sell("key")).do(Sell("backpack")).view.hero.slots == 3


def test_one_weapon_one_simple_rune_and_one_great_rune_are_equipped():
    game = (
        town(items=["backpack", "sword", "axe", "magpie", "adder", "oak"]).do(Equip("axe")).do(Equip("adder"))
    )
    assert (sorted(game.hero.equipped), game.undoable) == (["adder", "axe", "oak"], True)
    assert game.refusal(Equip("backpack")) == "Only weapons and runes are equipped."


def test_only_what_is_equipped_counts():
    game = town(items=["sword", "sword"])
    assert ([held.equipped for held in game.view.hero.items], game.view.hero.attack) == ([True, False], 3)
    assert game.do(Unequip("sword")).view.hero.attack == 2


def test_new_equipment_goes_on_only_if_its_place_is_free():
    assert town(coins=30).do(Buy("sword")).do(Buy("axe")).hero.equipped == ["sword"]


def test_life_recovers_up_to_eight_and_torch_up_to_four():
    game = hall(".@", items=["potion", "torch", "torch"], life=7).do(Use("potion")).do(Use("torch"))
    assert (game.hero.life, game.hero.torch, game.mine.loot.discards) == (8, 4, ["potion", "torch"])
    assert game.refusal(Use("torch")) == "It would do nothing for you now."


def test_life_and_torch_above_the_maximum_go_with_the_equipment():
    game = town(items=["oak"], life=10, torch=5).do(Unequip("oak"))
    assert (game.hero.life, game.hero.torch) == (8, 4)


def test_a_tonic_lasts_one_turn_and_is_of_no_use_in_town():
    game = hall(".@", items=["tonic"]).do(Use("tonic"))
    assert (game.view.hero.attack, game.view.mine.moves) == (3, 7)
    assert (game.do(EndTurn()).view.hero.attack, game.view.mine.moves) == (2, 4)
    assert "nothing" in town(items=["tonic"]).refusal(Use("tonic"))
