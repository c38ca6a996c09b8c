"""The invader's side."""

import pytest
from msgspec.structs import replace

from kingdoms.rules.atlas import DAY
from kingdoms.rules.estate import Goods, Objective, Troop
from kingdoms.rules.levels import is_protected
from kingdoms.rules.realms import invasions, packets, service, statements
from kingdoms.rules.settings import Settings
from kingdoms.tests.rules.cast import reports
from kingdoms.tests.rules.realms.cast import (
    AVALON,
    BRILL,
    CAIRN,
    agent,
    besiege,
    camp,
    holder,
    letters,
    master,
    play,
    refused,
    sent,
    written_off,
)
from portal.kit import caret

STORES = Objective.STORES


def invade(ann, soldiers, days=0, key=1):
    return play(ann, invasions.invade, CAIRN, "Cat", STORES, soldiers, days, rolls=[key])


def order_invasion(ann, soldiers, days=0, realm=CAIRN):
    turn = play(ann, invasions.invade_by_agent, BRILL, realm, "Cat", STORES, soldiers, days, rolls=[1])
    return sent(turn, packets.March)


def homecoming(army, **goods):
    return packets.Homecoming(to=army.sender, key=army.key, target="Cat", goods=Goods(**goods), text="Home.")


def test_an_army_dated_today_marches_at_once_with_its_gear():
    ann = holder(soldiers=100, gear=["boar-spear"])
    army = sent(invade(ann, 60), packets.Army)
    assert (army.troop, ann.estate.troop) == (Troop(60, {"boar-spear": 60}), Troop(40, {"boar-spear": 40}))


@pytest.mark.parametrize(
    ("realm", "target", "soldiers", "days", "sentence"),
    [
        (AVALON, "Bob", 10, 0, "Realm law forbids"),
        (BRILL, "FOX", 10, 0, "That castle is your own."),
        (CAIRN, "Cat", 11, 0, "You have 10 soldiers"),
        (CAIRN, "Cat", 10, 31, "to 30 days ahead"),
        (CAIRN, "Cat", 10, -1, "to 30 days ahead"),
        ("atlantis", "Cat", 10, 0, "not in the net"),
    ],
)
def test_invasions_that_cannot_be(realm, target, soldiers, days, sentence):
    assert sentence in refused(master(soldiers=10), invasions.invade, realm, target, STORES, soldiers, days)


def test_the_soldiers_stay_home_until_the_date():
    ann = holder(soldiers=100)
    assert invade(ann, 60, days=30).dispatches == []
    assert (ann.estate.troop.soldiers, ann.due_at) == (100, 30 * DAY + 600)
    assert play(ann, invasions.march_those_due, day=31, hour=0).dispatches == []
    turn = play(ann, invasions.march_those_due, day=31, hour=1)
    assert letters(turn) == ["60 soldiers marched on day 31 against the stores of Cat of Cairn."]
    assert (ann.estate.troop.soldiers, ann.due_at) == (40, None)


def test_a_plan_keeps_up_with_a_hurried_calendar():
    ann = holder(soldiers=100)
    invade(ann, 60, days=2)
    ann.estate.plans[0] = replace(ann.estate.plans[0], leaves_at=99 * DAY)
    assert play(ann, invasions.march_those_due, day=2).dispatches == []
    assert sent(play(ann, invasions.march_those_due, day=3), packets.Army).troop.soldiers == 60


def test_an_order_can_be_cancelled_until_the_army_marches():
    ann = holder(soldiers=100)
    invade(ann, 60, days=1)
    play(ann, invasions.cancel, ann.estate.plans[0].key)
    assert play(ann, invasions.march_those_due, day=2).dispatches == []
    assert "has marched already" in refused(ann, invasions.cancel, sent(invade(ann, 60), packets.Army).key)


def test_a_castle_has_ten_invasions_at_most():
    ann = holder(soldiers=100)
    for key in range(10):
        invade(ann, 1, days=key % 2, key=key)
    assert "10 invasions" in refused(ann, invasions.invade, CAIRN, "Cat", STORES, 1, 0, rolls=[10])


def test_marching_ends_protection_and_peace_and_planning_does_not():
    ann = holder(soldiers=10, peace_until=9, lordly={"level": 1})
    invade(ann, 5, days=1)
    assert (is_protected(ann, Settings()), ann.estate.peace_until) == (True, 9)
    invade(ann, 5, key=2)
    assert (is_protected(ann, Settings()), ann.estate.peace_until) == (False, 0)


def test_an_agent_sends_what_it_has_up_to_the_order_and_reports():
    turn = play(agent(soldiers=70), service.obey, order_invasion(master(), 500), "")
    army, report = sent(turn, packets.Army), sent(turn, packets.Report)
    assert (army.name, army.troop.soldiers) == ("Fox", 70)
    assert caret.plain(report.text) == "70 soldiers marched on day 1 against the stores of Cat of Cairn."


def test_an_agent_with_nobody_left_on_the_day_says_so():
    fox = agent()
    play(fox, service.obey, order_invasion(master(), 500, days=1), "")
    assert "There were no soldiers" in sent(play(fox, invasions.march_those_due, day=2), packets.Report).text
    assert fox.estate.plans == []


def test_an_agent_can_invade_its_masters_realm_and_not_its_own():
    ann = master()
    assert order_invasion(ann, 5, realm=AVALON).plan.realm == AVALON
    assert "Realm law" in refused(ann, invasions.invade_by_agent, BRILL, BRILL, "Bob", STORES, 5, 0)
    assert "your own" in refused(ann, invasions.invade_by_agent, BRILL, AVALON, "Ann", STORES, 5, 0)


def test_an_agents_plan_is_cancelled_from_home():
    ann, fox = master(), agent(soldiers=10)
    march = order_invasion(ann, 5, days=3)
    play(ann, statements.take_report, BRILL, sent(play(fox, service.obey, march, ""), packets.Report))
    play(
        fox, service.obey, sent(play(ann, invasions.cancel_by_agent, BRILL, march.plan.key), packets.Halt), ""
    )
    assert fox.estate.plans == []


def test_the_same_order_twice_is_one_invasion():
    fox, march = agent(soldiers=10), order_invasion(master(), 5, days=3)
    play(fox, service.obey, march, "")
    assert "already" in refused(fox, service.obey, march, "")


def test_survivors_and_loot_come_home_and_make_the_news():
    ann = holder(soldiers=100)
    army = sent(invade(ann, 100), packets.Army)
    _, [home] = besiege(holder("Cat", food=1000), camp(0)._replace(army=army))
    turn = play(ann, invasions.come_home, CAIRN, home)
    assert (ann.estate.troop.soldiers, ann.estate.food, ann.estate.campaigns) == (100, 400, [])
    assert "We set out 100 strong, and bring home 100 soldiers and 400 packs of food." in letters(turn)[0]
    assert reports(turn, None) == ["The army of Ann broke into the stores of Cat of Cairn."]


@pytest.mark.parametrize(
    "goods",
    [
        {"troop": Troop(11)},
        {"troop": Troop(10, {"boar-spear": 11})},
        {"gold": 2501},
        {"food": 1001},
        {"barracks": 1},
        {"experience": 1},
    ],
)
def test_no_more_comes_home_than_an_army_could_bring(goods):
    ann = holder(soldiers=10, gear=["boar-spear"])
    army = sent(invade(ann, 10), packets.Army)
    assert "More came home" in refused(ann, invasions.come_home, CAIRN, homecoming(army, **goods))


def test_two_armies_of_one_plan_both_come_home_after_a_restore():
    ann = holder(soldiers=100)
    small = sent(invade(ann, 10), packets.Army)
    play(ann, invasions.set_out, replace(small, troop=Troop(90)), CAIRN)
    for survivors in (80, 10):
        play(ann, invasions.come_home, CAIRN, homecoming(small, troop=Troop(survivors)))
    assert (ann.estate.troop.soldiers, ann.estate.campaigns) == (90, [])


def test_an_army_of_an_old_life_is_written_off():
    ann = holder(soldiers=10)
    army = sent(invade(ann, 10), packets.Army)
    ann.life += 1
    turn = play(ann, invasions.come_home, CAIRN, homecoming(army, gold=50, troop=Troop(8)))
    assert (written_off(turn), ann.vault, turn.letters) == ({"gold": 50, "soldiers": 8}, 0, [])
