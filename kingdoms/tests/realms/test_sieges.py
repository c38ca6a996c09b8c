from datetime import timedelta

import pytest

from kingdoms.actions import computer_lords
from kingdoms.actions.realms import orders, warlords
from kingdoms.models import Character, Siege
from kingdoms.rules.estate import Goods, Invasion, Objective, Troop
from kingdoms.rules.realms import invasions, packets, statements
from kingdoms.rules.settings import Settings
from kingdoms.tests.realms.neighbours import do_chores, endow, missives, news
from kingdoms.tests.world import pass_days, set_rules
from portal.api import Realm, now
from portal.kit.refusal import Refusal


def march(ann, cairn, soldiers, days=0):
    endow(ann, 100)
    ann.play(invasions.invade, cairn.id, "Zed", Objective.CASTLE, soldiers, days)


def test_armies_camp_unseen_and_fight_one_battle_at_night(ann, brill, cairn):
    endow(ann, food=1000)
    brill.invades("ann", 30)
    cairn.invades("Ann", 10, name="Yan")
    assert (missives(ann), news(ann), brill.post()) == ([], [], [])
    pass_days()
    homes = [realm.gets(packets.Homecoming).goods for realm in (brill, cairn)]
    assert homes == [Goods(food=300, troop=Troop(30)), Goods(food=100, troop=Troop(10))]
    assert (brill.got.answers, ann.lord.estate.food, Siege.objects.count()) == (brill.last_id, 600, 0)
    assert news()[1:] == ["Armies from Brill and Cairn broke into the stores of Ann."]
    assert len(missives(ann)) == 1


def test_each_target_has_its_own_battle(ann, bob, brill):
    for name in ("Bob", "Ann", "Bob"):
        brill.invades(name, 10)
    pass_days()
    fought = [(home.target, len(home.battle.realms)) for home in brill.gets_all(packets.Homecoming)]
    assert fought == [("Ann", 1), ("Bob", 2), ("Bob", 2)]


def test_the_beaten_are_left_in_peace_for_three_days(ann, brill):
    outcomes = []
    for _ in range(5):
        outcomes.append(brill.invades("Ann", 50))
        pass_days()
    assert outcomes == ["applied", "bounced", "bounced", "bounced", "applied"]


def test_a_master_and_their_agent_cannot_invade_each_other(ann, fox, brill, cairn):
    fox.becomes(level=3)
    cairn.hosts(ann, "Owl")
    cairn.sends(packets.Report(master=ann.lord.who, statement=statements.of(ann.lord, Settings())))
    assert [brill.invades("Fox", 50), cairn.invades("Ann", 50, name="Owl")] == ["bounced", "bounced"]
    assert [cairn.invades("Fox", 50), brill.invades("Ann", 50, name="Owl")] == ["applied", "applied"]


def test_the_vault_is_plundered_through_the_ledger(ann, brill):
    ann.becomes(vault=9800)
    brill.invades("Ann", 100, Objective.CASTLE)
    pass_days()
    assert (brill.gets(packets.Homecoming).goods.gold, ann.lord.vault) == (4000, 5800)


def test_an_agents_master_hears_of_its_battle(fox, brill, cairn):
    fox.becomes(level=3)
    cairn.invades("Fox", 10)
    pass_days()
    assert "broke into the stores" in brill.gets(packets.Forward).text


def test_an_army_comes_home_once(ann, cairn):
    march(ann, cairn, 60)
    army, battle = cairn.gets(packets.Army), packets.Battle(Objective.CASTLE, True, [cairn.id])
    cargo = Goods(gold=900, troop=Troop(45))
    home = packets.Homecoming(
        to=army.sender, key=army.key, target="Zed", goods=cargo, text="Won.", battle=battle
    )
    assert [cairn.answers(home), cairn.answers(home), cairn.bounces()] == ["applied", "bounced", "void"]
    assert (ann.lord.vault, ann.lord.estate.troop.soldiers, ann.lord.estate.campaigns) == (900, 85, [])
    assert (missives(ann), news()[-1]) == (
        [("Your captain", "Won.")],
        "The army of Ann stormed the castle of Zed of Cairn.",
    )


def test_a_dated_army_marches_ten_minutes_into_its_day(ann, cairn, clock):
    march(ann, cairn, 60, days=1)
    clock.move_to("2030-06-02 00:09:59Z")
    do_chores()
    assert cairn.post() == []
    clock.shift(timedelta(seconds=1))
    do_chores()
    assert (cairn.gets(packets.Army).troop.soldiers, ann.row.due_at) == (60, None)


def test_a_dated_army_marches_when_the_sysop_hurries_the_days(ann, cairn):
    march(ann, cairn, 60, days=2)
    pass_days()
    assert cairn.gets_all(packets.Army) == []
    pass_days()
    assert cairn.gets(packets.Army).troop.soldiers == 60


def test_an_agent_marches_on_its_date_and_reports(fox, brill, cairn, clock):
    endow(fox, 70)
    plan = Invasion("1", cairn.id, "Zed", Objective.LAND, 500, int(now().timestamp()) + 3600)
    brill.orders(packets.March, plan=plan)
    clock.shift(timedelta(hours=1))
    do_chores()
    assert (cairn.gets(packets.Army).name, fox.lord.estate.troop.soldiers) == ("Fox", 0)
    assert "70 soldiers marched" in brill.gets_all(packets.Report)[-2].text


def test_the_last_recon_warns_of_protection(realm, cairn):
    cairn.sends(packets.Recon([packets.Sighting("^RZed", 1, "Leper", 0, True, False)]))
    with pytest.raises(Refusal, match="Zed is under Realm Protection"):
        orders.refuse_protected(realm, cairn.id, "zed")


def test_computer_lords_invade_their_own_kind(cairn):
    computer_lords.muster(set_rules(computer_lords=1, rebirth_days=365))
    estate = {"barracks": 2, "land": 3, "troop": {"soldiers": 120}}
    Character.objects.update(level=12, life=2, estate=estate)  # too lately buried to start anew
    abroad = [packets.Sighting(name, 12, "Squire", 0, False, name == "Bot") for name in ("Zed", "Bot")]
    cairn.sends(packets.Recon(abroad))
    pass_days(4)
    assert [army.target for army in cairn.gets_all(packets.Army)] == ["Bot"]


def test_computer_lords_keep_the_peace_with_no_neighbours(realm):
    computer_lords.muster(set_rules(computer_lords=1))
    Character.objects.update(level=12)
    assert warlords.wage_war(Realm.current(), 2, 0) is None
