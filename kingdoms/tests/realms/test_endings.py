"""Realms that part, lives that end, and a new season."""

import pytest

from kingdoms.actions import computer_lords
from kingdoms.actions.characters import create_character
from kingdoms.models import Character, Missive, Recon, Siege
from kingdoms.rules import lifetime
from kingdoms.rules.content import Sex
from kingdoms.rules.estate import Estate, Goods, House, Invasion, Objective, Troop
from kingdoms.rules.realms import castles, invasions, orders, packets
from kingdoms.tests.realms.neighbours import endow, missives, news, written_off
from kingdoms.tests.world import pass_days, set_rules
from portal.api import Realm, User, delete_account, new_request_id
from portal.federation import coordination, membership


def homecoming(army, **goods):
    return packets.Homecoming(to=army.sender, key=army.key, target="Zed", goods=Goods(**goods), text="Home.")


def march(player, realm, days=0):
    player.play(invasions.invade, realm.id, "Zed", Objective.LAND, 40, days)


def test_a_castle_is_refunded_once_though_its_realm_leaves_and_is_then_struck_off(ann, brill):
    brill.hosts(ann)
    brill.leaves()
    brill.is_struck_off()
    assert (ann.lord.vault, ann.lord.agents, Recon.objects.count()) == (10_000, {}, 0)
    assert len(missives(ann)) == 1


@pytest.mark.parametrize("ending", [["leaves", "bounces"], ["leaves", "is_struck_off"], ["is_struck_off"]])
def test_a_charter_on_the_road_is_refunded_once(ann, brill, ending):
    ann.becomes(gold=10_000)
    ann.play(castles.build, brill.id, "Owl", Sex.LADY, "a hash")
    brill.gets(packets.Charter)
    for event in ending:
        getattr(brill, event)()
    assert (ann.lord.vault, ann.lord.agents) == (10_000, {})


def test_the_agents_of_a_realm_that_leaves_go_and_send_their_goods_home(fox, brill):
    endow(fox, 50, food=70)
    brill.leaves()
    assert brill.gets(packets.Legacy).goods == Goods(gold=200, food=70, barracks=1, troop=Troop(50))
    assert (fox.row.standing, fox.row.house, fox.lord.vault, User.objects.count()) == ("retired", "", 0, 0)
    assert news() == ["Fox came to the realm and took an empty castle."]
    brill.bounces()
    assert (fox.lord.vault, fox.lord.estate.troop.soldiers, brill.post()) == (200, 50, [])


def test_what_an_agent_sent_home_reaches_its_master_after_the_parting(ann, brill):
    brill.hosts(ann)
    brill.leaves()
    brill.sends(packets.Legacy(agent=ann.lord.who, master=ann.lord.who, goods=Goods(gold=5, barracks=2)))
    assert (ann.lord.vault, ann.lord.estate.barracks) == (10_005, 2)


def test_a_discharged_agents_army_is_sent_on_to_its_master(fox, brill, cairn):
    endow(fox, 40)
    brill.orders(packets.March, plan=Invasion("1", cairn.id, "Zed", Objective.LAND, 40, 0))
    brill.leaves()
    brill.post()
    cairn.answers(homecoming(cairn.gets(packets.Army), gold=90, troop=Troop(30)))
    assert brill.gets(packets.Legacy).goods == Goods(gold=90, troop=Troop(30))


def test_armies_go_home_both_ways_when_a_realm_leaves(ann, brill):
    endow(ann, 100)
    march(ann, brill, days=5)
    march(ann, brill)
    army = brill.gets(packets.Army)
    brill.invades("Ann", 10)
    brill.leaves()
    brill.answers(homecoming(army, troop=Troop(40)))
    assert (ann.lord.estate, ann.row.due_at) == (Estate(barracks=1, troop=Troop(100)), None)
    assert (brill.gets(packets.Homecoming).goods.troop, Siege.objects.count()) == (Troop(10), 0)


def test_striking_off_returns_what_was_unconfirmed_and_writes_off_the_rest(ann, fox, brill):
    endow(ann, 100)
    march(ann, brill)
    brill.acknowledges()
    march(ann, brill)
    brill.invades("Ann", 10)
    brill.is_struck_off()
    assert ann.lord.estate == Estate(barracks=1, troop=Troop(60))
    assert written_off() == [("soldiers", 40), ("soldiers", 10)]
    assert (fox.row.standing, fox.row.user) == ("retired", None)
    pass_days()


def test_loot_that_has_no_home_to_go_to_is_given_back(ann, brill):
    endow(ann, food=1000)
    brill.invades("Ann", 10)
    pass_days()
    brill.is_struck_off()
    assert (ann.lord.estate.food, written_off()) == (1000, [("soldiers", 10)])


def test_a_realm_that_abandons_its_net_settles_with_every_neighbour(ann, fox, brill, cairn):
    for realm in (brill, cairn):
        realm.hosts(ann)
    membership.abandon()
    pass_days()
    assert (ann.lord.vault, ann.lord.agents, fox.row.standing) == (20_000, {}, "retired")


@pytest.mark.parametrize(
    "end",
    [lambda ann: ann.play(lifetime.start_anew), lambda ann: delete_account(ann.user)],
    ids=["grave", "deleted"],
)
def test_the_end_of_a_life_dismisses_its_agents_and_writes_off_what_is_on_the_road(
    realm, ann, brill, cairn, end
):
    brill.hosts(ann)
    endow(ann, 40)
    march(ann, cairn)
    ann.play(orders.send_gold, brill.id, 150)
    old = brill.gets(packets.Convoy).sender
    end(ann)
    brill.bounces()
    cairn.answers(homecoming(cairn.gets(packets.Army), troop=Troop(30)))
    brill.orders(packets.Convoy, house=House(realm.public_id, old), goods=Goods(food=7))
    brill.sends(packets.Forward(master=old, name="Zed", realm=cairn.id, text="Hail"))
    assert brill.gets(packets.Dismissal).sender == old
    assert written_off() == [("gold", 150), ("soldiers", 30), ("food", 7)]
    assert (ann.lord.vault, ann.lord.estate, Missive.objects.count()) == (0, Estate(), 0)


def test_a_dismissed_agent_is_gone_with_its_account_and_its_besiegers_go_home(fox, brill, cairn):
    fox.becomes(level=3)
    cairn.invades("Fox", 10)
    assert brill.orders(packets.Dismissal) == "applied"
    assert (fox.row.standing, User.objects.count(), written_off()) == ("retired", 0, [("gold", 200)])
    assert (brill.orders(packets.Query), len(news())) == ("bounced", 1)
    pass_days()
    assert cairn.gets(packets.Homecoming).goods.troop == Troop(10)


def test_an_agent_whose_account_is_deleted_still_gives_up_its_gold(fox, brill):
    delete_account(fox.user)
    brill.orders(packets.Recall, amount=None)
    assert brill.gets(packets.Convoy).goods == Goods(gold=200)


def test_a_new_season_keeps_names_and_computer_lords_and_nothing_else(ann, fox, brill):
    computer_lords.muster(set_rules(computer_lords=2))
    handles = set(Character.objects.exclude(computer="").values_list("handle", flat=True))
    brill.invades("Ann", 10)
    coordination.begin_season()
    realm = Realm.current()
    assert set(Character.objects.active(realm).values_list("handle", flat=True)) == handles
    assert (Siege.objects.count(), Recon.objects.count(), list(User.objects.all())) == (0, 0, [ann.user])
    create_character(realm, ann.user, "Ann", Sex.LADY, new_request_id())
    pass_days()
    assert Character.objects.of(realm).get(user=ann.user).level == 1
    assert brill.orders(packets.Query) == "bounced"
