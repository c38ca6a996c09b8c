"""A signature does not prove honesty. The `realm` fixture checks the books and the characters afterwards."""

import msgspec
import pytest

from kingdoms.models import Character, Missive, NewsItem, Recon, Siege
from kingdoms.rules.estate import MOST_SOLDIERS, Estate, Goods, House, Invasion, Objective, Troop
from kingdoms.rules.realms import army, invasions, packets, statements
from kingdoms.rules.settings import Settings
from kingdoms.tests.realms.neighbours import MASTER, charter, do_chores, endow, written_off
from kingdoms.tests.world import pass_days
from portal.api import now
from portal.federation.models import Peer
from portal.kit.amounts import MAX_AMOUNT, All
from portal.kit.refusal import Refusal

FOUL = "\x7f\x9b\u202e"
FOUL_TEXT = f"Ha\0\x1b[2J{FOUL}il"


def junk(batch):
    return {f"junk-{batch}-{number}": MOST_SOLDIERS for number in range(199)} | {"chair-leg": MOST_SOLDIERS}


@pytest.fixture
def uncapped(brill):
    Peer.objects.update(caps=dict.fromkeys(["gold", "soldiers", "gear", "experience"], 10**18))


def test_absurd_gifts_are_cut_to_what_can_be_stored(ann, brill, uncapped):
    for batch in range(3):
        cargo = Goods(MAX_AMOUNT, MAX_AMOUNT, MOST_SOLDIERS, troop=Troop(MOST_SOLDIERS, junk(batch)))
        assert brill.sends(packets.Legacy(agent=MASTER, master=ann.lord.who, goods=cargo)) == "applied"
    estate = ann.lord.estate
    assert (ann.lord.vault, estate.food, estate.troop.soldiers) == (MAX_AMOUNT, MAX_AMOUNT, MOST_SOLDIERS)
    assert ("gold", MAX_AMOUNT) in written_off()
    ann.becomes(gold=10**9)
    with pytest.raises(Refusal, match="0 free beds"):
        ann.play(army.hire, All.ALL)
    for key in ("boar-spear", "quilted-jack"):
        ann.play(army.outfit, key)
    pass_days()


def test_an_agent_loaded_with_absurd_goods_still_reports_and_sleeps(fox, brill, uncapped):
    for batch in range(3):
        cargo = {"gold": MAX_AMOUNT, "food": MAX_AMOUNT, "experience": MAX_AMOUNT, "barracks": 1}
        assert brill.ships(troop=Troop(1, junk(batch)), **cargo) == "applied"
    pass_days()
    brill.post()
    brill.orders(packets.Query)
    assert brill.gets(packets.Report).statement.level == 30


@pytest.mark.parametrize(
    "goods",
    [{"gold": -1}, {"gold": MAX_AMOUNT + 1}, {"food": 1.5}, {"troop": {"gear": {"\0": 1}}}, {"gold": 10**9}],
)
def test_amounts_out_of_range_or_past_the_days_cap_bounce(fox, brill, goods):
    before = fox.lord
    assert (
        brill.sends(packets.Convoy(sender=MASTER, house=brill.house, goods=Goods()), goods=goods) == "bounced"
    )
    assert fox.lord == before


def test_a_realm_without_their_castle_sends_a_lord_no_convoy(realm, ann, brill):
    house = House(realm.public_id, ann.lord.who)
    assert brill.orders(packets.Convoy, house=house, goods=Goods(gold=50_000)) == "bounced"
    assert ann.lord.vault == 0


def test_a_homecoming_larger_than_its_army_or_of_no_army_brings_nothing(ann, brill, cairn):
    endow(ann, 10)
    ann.play(invasions.invade, brill.id, "Zed", Objective.LAND, 10, 0)
    key = brill.gets(packets.Army).key

    def home(soldiers, **changes):
        fields = {"to": ann.lord.who, "key": key, "target": "Zed", "text": "Home."} | changes
        return packets.Homecoming(goods=Goods(troop=Troop(soldiers)), **fields)

    assert brill.answers(home(11)) == "bounced"
    assert brill.answers(home(10, battle=packets.Battle(Objective.LAND, True, []))) == "bounced"
    assert [brill.answers(home(10, key="2")), cairn.sends(home(10))] == ["waiting", "waiting"]
    assert ann.lord.estate.troop.soldiers == 0
    assert brill.answers(home(10)) == "applied"


def test_an_absurd_army_takes_no_more_than_the_cap_on_loot(ann, brill, uncapped):
    endow(ann, 100)
    ann.becomes(vault=800)
    fields = {"key": "", "name": "Zed", "target": "Ann", "objective": Objective.CASTLE}
    assert brill.orders(packets.Army, troop=Troop(), **fields) == "bounced"
    for batch in range(3):
        brill.orders(packets.Army, troop=Troop(MOST_SOLDIERS, junk(batch), 200), **fields)
    pass_days()
    assert sum(home.goods.gold for home in brill.gets_all(packets.Homecoming)) == 400


def test_plans_from_abroad_cannot_stop_the_night_or_the_chores(fox, brill, cairn, clock):
    endow(fox, 50)
    soon = int(now().timestamp()) + 13 * 3600
    plans = [("1", "Zed", 5, soon), ("1", "Zed", 6, soon), ("2", FOUL, 5, soon), ("3", "Zed", 5, 10**11)]
    plans += [("", "Zed", 0, soon)]
    outcomes = [
        brill.orders(packets.March, plan=Invasion(key, cairn.id, target, Objective.LAND, soldiers, at))
        for key, target, soldiers, at in plans
    ]
    assert outcomes == ["applied", "bounced", "bounced", "bounced", "applied"]
    clock.shift(13 * 3600)
    pass_days()
    do_chores()
    assert (cairn.gets(packets.Army).troop.soldiers, fox.lord.estate.plans) == (5, [])


def test_control_characters_are_never_stored(ann, brill):
    brill.hosts(ann)
    endow(ann, 10)
    ann.play(invasions.invade, brill.id, "Zed", Objective.LAND, 10, 0)
    who, key, name = ann.lord.who, brill.gets(packets.Army).key, f"Z{FOUL}ed"
    statement = statements.of(ann.lord, Settings())
    plans = [Invasion("1", "x", name, Objective.LAND, 1, 0)] * 99
    statement = msgspec.structs.replace(statement, estate=Estate(plans=plans, arrears={FOUL_TEXT: 1}))
    lords, battle = (
        [packets.Sighting(name, 0, name, 0, False, False)],
        packets.Battle(Objective.LAND, True, ["x"]),
    )
    bodies = [
        charter(f"Ow{FOUL}l"),
        packets.Missive(sender=MASTER, name=name, to="Ann", text=FOUL_TEXT),
        packets.Forward(master=who, name="\ufb2c" * 99 + "\x9b", realm="nowhere", text=FOUL_TEXT),
        packets.Report(master=who, text=FOUL_TEXT, statement=statement),
        packets.Army(
            sender=MASTER, key="", name=name, target="Ann", objective=Objective.LAND, troop=Troop(1)
        ),
        packets.Recon(lords),
        packets.Scoreboard(1, 1, lords),
    ]
    assert {brill.sends(body) for body in bodies} == {"applied"}
    home = packets.Homecoming(to=who, key=key, target=name, goods=Goods(), text=FOUL_TEXT, battle=battle)
    assert brill.answers(home) == "applied"
    shown = [list(model.objects.values()) for model in (Character, Missive, NewsItem, Recon)]
    shown.append([siege.camp.army.name for siege in Siege.objects.all()])
    assert not any(repr(character)[1:-1] in repr(shown) for character in FOUL + "\0\x1b")
    assert len(ann.lord.agents[brill.id].statement.estate.plans) == 10
