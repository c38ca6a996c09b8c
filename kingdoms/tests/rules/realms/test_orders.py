"""Each order leaves Ann and is carried out by Fox."""

from copy import deepcopy

import pytest

from kingdoms.rules.content import Slot
from kingdoms.rules.estate import Deployment, Troop
from kingdoms.rules.levels import is_protected
from kingdoms.rules.realms import convoys, orders, packets, service, statements
from kingdoms.rules.settings import Settings
from kingdoms.rules.training import Attribute
from kingdoms.tests.rules.cast import purses, reports
from kingdoms.tests.rules.realms.cast import (
    AVALON,
    BRILL,
    CAIRN,
    agent,
    carried,
    letters,
    master,
    play,
    refused,
    rich,
    sent,
)
from portal.kit import caret
from portal.kit.amounts import All
from portal.kit.refusal import Refusal


def command(ann, fox, rule, *arguments):
    [(_, order, _)] = play(ann, rule, BRILL, *arguments).dispatches
    if isinstance(order, packets.Convoy):
        return play(fox, convoys.reach_agent, carried(order))
    return play(fox, service.obey, carried(order), "the order")


def declined(ann, fox, rule, *arguments):
    with pytest.raises(Refusal) as refusal:
        command(deepcopy(ann), deepcopy(fox), rule, *arguments)
    return refusal.value.sentence


def answer(turn):
    return caret.plain(sent(turn, packets.Report).text)


def test_orders_need_a_castle():
    assert refused(master(), orders.query, CAIRN) == "You have no castle on that realm."


def test_a_query_is_answered_by_courier():
    ann, fox = master(), rich(agent(soldiers=40, gear=["boar-spear"], land=1), 5, 1234)
    report = sent(command(ann, fox, orders.query), packets.Report)
    [letter] = letters(play(ann, statements.take_report, BRILL, report))
    assert "Gold: 5 in hand and 1,234 in the vault." in letter
    assert "40 soldiers of might 1,040, keen at 100% morale" in letter
    assert ann.agents[BRILL].statement.estate.land == 1


def test_the_agent_pays_for_its_arms_and_sells_the_old_at_half():
    ann, fox = master(), rich(agent(lordly={"gear": {Slot.WEAPON: "butchers-cleaver"}}), vault=849)
    assert declined(ann, fox, orders.arm, "boar-spear") == "That costs 850 gold, and Fox has 849."
    command(ann, rich(fox, 50, 800), orders.arm, "boar-spear")
    assert (fox.gear, purses(fox), purses(ann)) == ({Slot.WEAPON: "boar-spear"}, (0, 0), (0, 0))


def test_the_agent_outfits_its_soldiers_or_sells_their_gear():
    fox = rich(agent(soldiers=100, gear=["boar-spear"]), vault=6000)
    command(master(), fox, orders.outfit, "watchmans-mace")
    assert (fox.estate.troop.gear, purses(fox)) == ({"watchmans-mace": 100}, (0, 6000 + 2750 - 8000))
    command(master(), fox, orders.sell_kit, Slot.WEAPON)
    assert (fox.estate.troop.gear, purses(fox)) == ({}, (4000, 750))
    assert "nothing else" in refused(master(), orders.outfit, BRILL, "pot-lid")


def test_barracks_are_built_at_home_and_sent_empty():
    ann, fox = master(soldiers=101, barracks=3), agent()
    assert "You have 1 empty barracks" in refused(ann, orders.send_barracks, BRILL, 2)
    command(ann, fox, orders.send_barracks, All.ALL)
    assert (ann.estate.barracks, fox.estate.barracks) == (2, 1)
    assert "room for 100" in declined(master(barracks=1), agent(barracks=100), orders.send_barracks, 1)


def test_soldiers_who_find_no_bed_desert_and_the_garrison_keeps_its_gear():
    ann, fox = master(soldiers=150), agent(soldiers=80, gear=["boar-spear"])
    assert "100 soldiers found no bed, and deserted." in answer(command(ann, fox, orders.send_soldiers, 120))
    assert (ann.estate.troop, fox.estate.troop) == (Troop(30), Troop(100, {"boar-spear": 80}))


def test_a_monster_of_level_10_sets_its_master_back_4000_gold():
    ann, fox = rich(master(), 4400), agent()
    command(ann, fox, orders.send_monster, 9, 10)
    assert (ann.gold, fox.guards) == (400, [0] * 8 + [10])
    assert declined(ann, fox, orders.send_monster, 9, 1) == "Room 9 already has a guard of level 10."
    assert "rooms 1 to 9" in refused(ann, orders.send_monster, BRILL, 10, 1)


def test_gold_goes_to_the_agents_vault_and_comes_back_to_the_masters():
    ann, fox = rich(master(), 300, 500), agent(lordly={"level": 1})
    command(ann, fox, orders.send_gold, 600)
    assert (purses(ann), purses(fox), is_protected(fox, Settings())) == ((200, 0), (0, 600), True)
    assert declined(ann, fox, orders.take_gold, 601) == "Fox has 600 gold to send."
    turn = command(ann, fox, orders.take_gold, All.ALL)
    home = play(ann, convoys.reach_master, BRILL, sent(turn, packets.Convoy))
    assert (purses(ann), purses(fox), turn.dispatches[0].answers) == ((200, 600), (0, 0), "the order")
    assert reports(home, ann) == ["A convoy from Brill brought 600 gold."]


def test_borrowed_gold_does_not_travel():
    assert "100 gold at most" in refused(rich(master(), 500, -400), orders.send_gold, BRILL, 101)


def test_calling_for_no_gold_is_not_calling_for_all():
    assert "1 or more" in refused(master(), orders.take_gold, BRILL, 0)


def test_protection_ends_on_holding_more_than_20000_gold():
    ann, fox = rich(master(), 20_001), agent(lordly={"level": 1})
    command(ann, fox, orders.send_gold, 20_000)
    assert is_protected(fox, Settings())
    turn = command(ann, fox, orders.send_gold, 1)
    assert not is_protected(fox, Settings())
    assert reports(turn, fox) == ["Your Realm Protection has ended, for holding more than 20,000 gold."]


def test_experience_raises_the_agent_and_never_costs_the_master_a_level():
    ann, fox = master(lordly={"experience": 1300}), agent(lordly={"level": 1})  # level 3 begins at 600
    assert "700 experience at most" in refused(ann, orders.send_experience, BRILL, 701)
    assert "risen to level 3" in answer(command(ann, fox, orders.send_experience, All.ALL))
    assert (ann.level, ann.experience, fox.experience, fox.max_hit_points) == (3, 600, 700, 20 + 2 * 5)


def test_experience_never_lifts_an_agent_above_its_master():
    ann, fox = master(lordly={"experience": 1300}), agent(lordly={"experience": 1000})  # level 4 at 1,400
    assert "399 experience at most" in declined(ann, fox, orders.send_experience, 400)
    command(ann, fox, orders.send_experience, 399)
    assert (fox.level, fox.experience) == (3, 1399)


def test_the_agent_trains_at_its_own_cost():
    fox = rich(agent(), vault=200)
    turn = command(master(), fox, orders.train, Attribute.STRENGTH, 3)
    assert (answer(turn), fox.vault) == ("My Strength is now 13, for 165 gold.", 35)


def test_the_agent_buys_and_improves_land_and_never_borrows():
    fox = rich(agent(), vault=2417)
    command(master(), fox, orders.buy_land, 2)
    command(master(), fox, orders.invest, 1)  # 2 units at 8 gold, by 1.01 squared
    assert (fox.estate.land, fox.estate.destination, purses(fox)) == (2, 101, (0, 0))
    assert "Fox has 0" in declined(master(), fox, orders.invest, 1)


def test_the_agent_takes_standing_orders():
    fox = agent()
    command(master(), fox, orders.set_rations, 7)
    command(master(), fox, orders.deploy, Deployment(0, 0, 90))
    command(master(), fox, orders.ship, AVALON, 250)
    estate = fox.estate
    assert (estate.rations, estate.deployment, estate.shipments) == (7, Deployment(0, 0, 90), {AVALON: 250})
    assert "another of your castles" in refused(master(), orders.ship, BRILL, CAIRN, 5)


def test_food_can_be_sent_once():
    ann, fox = master(food=10), agent()
    assert answer(command(ann, fox, orders.send_food, 1)) == "Your convoy has brought 1 pack of food."
    assert (ann.estate.food, fox.estate.food) == (9, 1)
