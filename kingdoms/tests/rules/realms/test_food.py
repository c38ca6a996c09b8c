import pytest

from kingdoms.rules import lifetime
from kingdoms.rules.estate import Goods
from kingdoms.rules.realms import convoys, food, morale, packets
from kingdoms.tests.rules.cast import reports
from kingdoms.tests.rules.realms.cast import BRILL, CAIRN, HOUSE, agent, holder, master, play, refused, sent


def test_rations_are_for_each_soldier():
    ann = holder(soldiers=100, food=2500)
    play(ann, food.set_rations, 10)
    play(ann, lifetime.dawn, day=2)
    assert ann.estate.food == 1500


@pytest.mark.parametrize("packs", [-1, 11])
def test_rations_run_from_0_to_10(packs):
    assert "from 0 to 10 packs" in refused(holder(), food.set_rations, packs)


def test_the_warehouses_never_go_below_zero():
    ann = holder(soldiers=100, food=450)
    turn = play(ann, food.night)
    assert (ann.estate.food, ann.estate.troop.morale) == (0, 90)
    assert reports(turn, ann) == ["The warehouses ran out. Your soldiers' morale is 90%."]


@pytest.mark.parametrize(
    ("packs", "nights"), [(5, [100, 100]), (4, [80, 80]), (0, [80, 60]), (6, [120, 120]), (10, [120, 140])]
)
def test_morale_heads_for_20_a_pack_by_20_a_night(packs, nights):
    ann = holder(soldiers=10, food=999, rations=packs)
    for expected in nights:
        play(ann, food.night)
        assert ann.estate.troop.morale == expected


@pytest.mark.parametrize(
    ("spirit", "strength", "mood"),
    [
        (0, 24, "starving"),
        (80, 88, "hungry"),
        (94, 99, "hungry"),
        (95, 100, "keen"),
        (105, 100, "keen"),
        (106, 99, "overfed"),
        (120, 89, "overfed"),
        (200, 33, "bloated"),
    ],
)
def test_soldiers_fight_best_from_95_to_105_and_worse_on_both_sides(spirit, strength, mood):
    assert (morale.efficiency(spirit), morale.mood(spirit)) == (strength, mood)


def test_the_night_harvests_then_feeds_then_ships():
    ann = master(soldiers=100, land=2)
    play(ann, food.ship, BRILL, 400)
    forecast = food.tonight(ann.estate)
    convoy = sent(play(ann, food.night), packets.Convoy)
    assert (convoy.goods, ann.estate.food, ann.estate.troop.morale) == (Goods(food=600 - 500), 0, 100)
    assert forecast == food.Supper(600, 500, 500, {BRILL: 100}, 0, 100)


def test_nothing_is_shipped_from_empty_warehouses_and_the_order_stands():
    ann = master(shipments={BRILL: 400})
    assert (play(ann, food.night).dispatches, ann.estate.shipments) == ([], {BRILL: 400})


def test_shipments_chain_through_an_agent():
    ann, fox = master(land=3, shipments={BRILL: 900}), agent(soldiers=100, shipments={CAIRN: 900})
    play(fox, convoys.reach_agent, sent(play(ann, food.night), packets.Convoy))
    [(realm, onward, _)] = play(fox, food.night).dispatches
    assert (realm, onward.house, onward.goods) == (CAIRN, HOUSE, Goods(food=900 - 500))


def test_food_goes_only_to_ones_own_castles_and_0_stops_it():
    ann = master(shipments={BRILL: 5})
    assert refused(ann, food.ship, CAIRN, 5) == "You have no castle on that realm."
    assert "from 0 to" in refused(ann, food.ship, BRILL, -5)
    play(ann, food.ship, BRILL, 0)
    assert ann.estate.shipments == {}


def test_soldiers_without_beds_desert_before_supper():
    ann = holder(soldiers=130, barracks=1, food=500)
    assert reports(play(ann, food.night), ann) == ["30 soldiers had no bed, and deserted."]
    assert (ann.estate.troop.soldiers, ann.estate.troop.morale) == (100, 100)
