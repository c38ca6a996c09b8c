"""Founding a castle, giving orders, and an Agent's days."""

from datetime import timedelta

import pytest
from django.contrib.auth import authenticate
from django.contrib.auth.hashers import make_password

from kingdoms.models import Character
from kingdoms.rules import vault
from kingdoms.rules.content import Sex
from kingdoms.rules.estate import Goods, Who
from kingdoms.rules.realms import castles, orders, packets, statements
from kingdoms.rules.settings import Settings
from kingdoms.tests.realms.neighbours import MASTER, charter, do_chores, missives
from kingdoms.tests.world import pass_days
from portal.api import User
from portal.federation.protocol.wire import Bounce
from portal.live import presence


def test_a_charter_makes_a_newcomer_whose_master_can_sign_in(brill):
    brill.sends(charter("^RFox"))
    report, agent = brill.gets(packets.Report), Character.objects.get()
    assert (report.master, report.statement.gold, report.statement.protected) == (MASTER, 200, True)
    assert (agent.handle, authenticate(username="fox", password="turnip")) == ("^RFox", agent.user)


@pytest.mark.parametrize("name", ["ANN", "Your captain", "?"])
def test_a_name_that_cannot_be_had_is_sent_back(ann, brill, name):
    assert brill.sends(charter(name)) == "bounced"
    assert Character.objects.count() == User.objects.count() == 1


def test_a_taken_name_comes_back_with_the_gold_once_and_another_can_be_tried(ann, brill):
    brill.hosts(ann)
    assert [brill.bounces("Owl is taken."), brill.bounces()] == ["applied", "void"]
    assert (ann.lord.vault, ann.lord.agents) == (10_000, {})
    assert "Returned to your vault: 10,000 gold.\nSuggestion: Choose another name" in missives(ann)[0][1]
    ann.play(vault.withdraw, 10_000)
    ann.play(castles.build, brill.id, "Bat", Sex.LADY, "a hash")
    assert brill.gets(packets.Charter).name == "Bat"


def test_a_second_charter_of_one_house_makes_no_second_agent_and_loses_no_gold(fox, brill):
    brill.sends(charter("Owl"))
    assert (Character.objects.count(), fox.lord.vault) == (1, 10_000)
    assert "your castle here already" in brill.gets(packets.Report).text


def test_an_order_is_carried_out_and_reported(fox, brill):
    brill.ships(gold=3000)
    brill.orders(packets.BuyLand, units=2)
    assert (fox.lord.estate.land, fox.lord.gold + fox.lord.vault) == (2, 800)
    assert brill.gets_all(packets.Report)[-1].statement.estate.land == 2


def test_a_refused_order_changes_nothing(fox, brill):
    brill.ships(gold=20_000_000)
    before = fox.lord
    assert brill.orders(packets.BuyLand, units=10_001) == "bounced"
    assert (fox.lord, brill.gets(Bounce).reason) == (before, "No estate passes 10,000 units.")


def test_only_its_master_commands_an_agent(fox, brill, cairn):
    for realm, sender in ((cairn, MASTER), (brill, Who("someone", 1)), (brill, Who(MASTER.id, 2))):
        assert realm.sends(packets.Recall(sender=sender, amount=None)) == "bounced"
    assert fox.lord.gold == 200


def test_a_call_for_gold_is_answered_with_a_convoy(fox, brill):
    brill.orders(packets.Recall, amount=150)
    assert (brill.gets(packets.Convoy).goods, brill.got.answers) == (Goods(gold=150), brill.last_id)
    assert (brill.got.goods, fox.lord.gold) == ({"gold": 150}, 50)


def test_a_fellow_agent_can_ship_food_and_nothing_else(fox, brill, cairn):
    assert cairn.orders(packets.Convoy, house=brill.house, goods=Goods(food=9), nightly=True) == "applied"
    assert cairn.orders(packets.Convoy, house=brill.house, goods=Goods(gold=50_000)) == "bounced"
    assert (fox.lord.estate.food, fox.lord.vault) == (9, 0)


def test_the_master_changes_the_password(fox, brill):
    brill.orders(packets.NewPassword, password=make_password("parsnip"))
    assert [authenticate(username="Fox", password=each) for each in ("turnip", "parsnip")] == [None, fox.user]


def test_gold_goes_out_and_a_report_and_a_convoy_come_home(ann, bob, brill):
    brill.hosts(ann)
    ann.play(orders.send_gold, brill.id, 200)
    out, statement = brill.gets(packets.Convoy), statements.of(bob.lord, Settings())
    brill.sends(packets.Report(master=out.sender, text="Well.", by_courier=True, statement=statement))
    brill.orders(packets.Convoy, house=out.house, goods=Goods(gold=70))
    assert (ann.lord.gold, ann.lord.vault, ann.lord.agents[brill.id].statement) == (0, 70, statement)
    assert missives(ann) == [("Owl", "From your Agent on Brill:\nWell.")]


def test_a_new_agent_looks_in_and_then_fights_a_little_and_goes(fox, clock):
    assert presence.roster() == [("Fox", "Kingdoms")]
    clock.shift(timedelta(minutes=2))
    do_chores()
    assert presence.roster() == [("Fox", "the Colosseum")]
    assert (fox.lord.today.fights in range(1, 7), fox.lord.fighting, fox.row.due_at) == (True, False, None)
    clock.shift(timedelta(minutes=11))
    assert presence.roster() == []


def test_an_outing_leaves_a_visiting_master_alone(fox, clock):
    fox.goes_upstairs()
    clock.shift(timedelta(minutes=2))
    do_chores()
    assert (fox.lord.room, fox.lord.today.fights, fox.row.due_at) == (7, 0, None)


def test_an_agent_stays_while_its_master_plays_and_retires_30_days_after(fox, brill):
    for _ in range(2):
        pass_days(20)
        brill.orders(packets.Query, quiet=True)
    pass_days(30)
    assert fox.row.standing == "active"
    pass_days()
    assert fox.row.standing == "retired"


def test_outings_do_not_keep_a_forgotten_agent_from_retiring(fox, clock):
    for _ in range(9):
        pass_days()
        clock.shift(timedelta(hours=13))
        do_chores()
    last_seen = fox.lord.played_on
    assert last_seen in range(2, 9)
    pass_days(last_seen + 30 - 10)
    assert fox.row.standing == "active"
    pass_days()
    assert fox.row.standing == "retired"


def test_a_master_who_plays_sends_word_each_night(ann, brill):
    brill.hosts(ann)
    pass_days(3)
    assert [query.quiet for query in brill.gets_all(packets.Query)] == [True]
