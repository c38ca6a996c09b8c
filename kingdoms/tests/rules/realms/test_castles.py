import pytest

from kingdoms.bots.agent import go_out
from kingdoms.rules import lifetime
from kingdoms.rules.atlas import DAY
from kingdoms.rules.content import Sex
from kingdoms.rules.estate import Estate, Goods, Troop
from kingdoms.rules.lord import Standing
from kingdoms.rules.realms import castles, convoys, discharge, orders, packets, service
from kingdoms.tests.rules.cast import reports
from kingdoms.tests.rules.realms.cast import (
    ANN,
    AVALON,
    BRILL,
    CAIRN,
    HOUSE,
    agent,
    holder,
    letters,
    master,
    play,
    refused,
    rich,
    sent,
    turn_in,
    written_off,
)
from portal.kit.dice import Dice

FOX = ("Fox", Sex.LORD, "a hash")


def test_a_castle_abroad_costs_10000_gold():
    ann = rich(holder(), 9999)
    assert "costs 10,000" in refused(ann, castles.build, BRILL, *FOX)
    charter = sent(play(rich(ann, 10_000), castles.build, BRILL, *FOX), packets.Charter)
    assert (ann.gold, charter.gold, charter.name, charter.sex) == (0, 10_000, "Fox", Sex.LORD)


def test_the_law_allows_one_castle_on_each_realm():
    ann = rich(master(), 10_000)
    assert "the law allows one" in refused(ann, castles.build, BRILL, *FOX)
    assert "not in the net" in refused(ann, castles.build, AVALON, *FOX)
    play(ann, castles.build, CAIRN, *FOX)
    assert list(ann.agents) == [BRILL, CAIRN]


def test_a_recon_comes_first():
    assert "No recon has come from Brill" in refused(holder(), castles.build, BRILL, *FOX, unscouted=[BRILL])


@pytest.mark.parametrize("move", [(castles.build, CAIRN, *FOX), (orders.take_gold, AVALON, 5)])
def test_a_visitor_has_no_authority_beyond_the_agents_castle(move):
    assert refused(rich(agent(), 20_000), *move) == castles.NO_AUTHORITY


def test_a_master_sends_word_only_after_a_day_of_play():
    ann = master()
    assert sent(play(ann, lifetime.dawn, day=2), packets.Query).quiet
    assert play(ann, lifetime.dawn, day=3).dispatches == []


def test_word_from_its_master_brings_an_agent_back_as_a_player_comes_back():
    fox = agent(lordly={"standing": Standing.RETIRED})
    turn = play(fox, service.obey, packets.Query(sender=ANN, quiet=True), "", day=40)
    assert (fox.standing, fox.played_on) == (Standing.ACTIVE, 40)
    assert reports(turn, None) == ["Fox is back from the country."]


def test_an_agent_plans_outings_for_a_week_after_its_masters_last_word():
    fox = agent(heard_on=1)
    play(fox, lifetime.dawn, day=8, hour=0, rolls=[True, 7 * DAY + 5000])
    assert fox.due_at == 7 * DAY + 5000
    play(fox, lifetime.dawn, day=9, hour=0)
    assert fox.due_at is None


def test_an_outing_is_a_few_fights_and_the_takings_are_banked():
    fox = agent()
    assert go_out(turn_in(fox, day=5, dice=Dice.seeded(1)))
    assert fox.today.fights in range(1, 7)
    assert (fox.gold, fox.vault > 0, fox.fighting, fox.played_on) == (0, True, False, 5)


def test_the_graveyard_dismisses_every_agent():
    ann = rich(master(), 10_000)
    play(ann, castles.build, CAIRN, *FOX)
    turn = play(ann, lifetime.start_anew)
    assert [each[:2] for each in turn.dispatches] == [
        (realm, packets.Dismissal(sender=ANN)) for realm in (BRILL, CAIRN)
    ]
    assert (ann.agents, ann.estate) == ({}, Estate())


def test_a_dismissed_agent_goes_without_a_word_and_its_goods_are_written_off():
    fox = rich(agent(soldiers=50, food=70), 100, 900)
    turn = play(fox, discharge.dismiss)
    assert written_off(turn) == {"gold": 1000, "soldiers": 50, "barracks": 1, "food": 70}
    assert (fox.standing, fox.gold, fox.vault, turn.tidings) == (Standing.RETIRED, 0, 0, [])


def test_what_was_on_the_road_for_an_old_life_is_written_off():
    ann, convoy = master(), packets.Convoy(sender=agent().who, house=HOUSE, goods=Goods(gold=700))
    play(ann, lifetime.start_anew)
    assert (written_off(play(ann, convoys.reach_master, BRILL, convoy)), ann.vault) == ({"gold": 700}, 0)


def test_when_realms_part_the_castle_is_refunded_and_the_agent_sends_home_what_it_can():
    ann, fox = master(shipments={BRILL: 9}), rich(agent(soldiers=50, food=70), 100, 900)
    [letter] = letters(play(ann, castles.give_up, BRILL, "Brill", False, closed=[BRILL]))
    assert "refunded: 10,000 gold. Your shipments of food there have stopped." in letter
    legacy = sent(play(fox, discharge.discharge, closed=[AVALON]), packets.Legacy)
    play(ann, convoys.inherit, BRILL, legacy, closed=[BRILL])
    assert (ann.agents, ann.vault) == ({}, 11_000)
    assert ann.estate == Estate(barracks=1, troop=Troop(50), food=70)
    assert (fox.standing, fox.vault, fox.estate.troop.soldiers) == (Standing.RETIRED, 0, 0)
