from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import pytest
from django.db import OperationalError, connection
from msgspec import ValidationError

from portal.api import PacketType, Return, in_flight, neighbours, register_packet_type, send
from portal.federation import coordination, exchange, held, packets, pings, tasks
from portal.federation.models import Net, Peer, Received, Sent
from portal.federation.protocol.wire import BOUNCE, LARGEST_BODY, Bounce
from portal.kit.refusal import Refusal
from portal.tests.federation.cast import (
    Gift,
    Homecoming,
    arrived_at,
    fault,
    give,
    hear,
    here,
    incidents,
    next_day,
    outcomes,
    peer,
    purse,
    queue_at,
    step_with,
    talk,
    tell,
)


def has_news_for(realm):
    return exchange.has_news_for(Net.required(), peer(realm))


def test_gifts_cross_both_ways_and_then_nothing_is_due(bree):
    give(bree, 30)
    queue_at(bree, Gift(5))
    talk(bree)
    assert (purse(), arrived_at(bree)) == (975, [("toy.gift", {"coins": 30, "to": "anyone"})])
    assert not has_news_for(bree)
    assert not bree.is_due(here())


def test_a_packet_is_in_flight_and_sent_again_until_it_is_acknowledged(bree, clock):
    send(bree.id, Gift(3), tag="alice")
    exchange.bundle_for(peer(bree))
    assert not has_news_for(bree)
    clock.shift(13)
    assert has_news_for(bree)
    tell(bree)
    assert [each.body for each in in_flight("alice", 5)] == [Gift(3)]
    hear(bree)
    assert in_flight("alice", 5) == []


def test_two_packets_alike_both_count(bree):
    queue_at(bree, Gift(5))
    queue_at(bree, Gift(5))
    hear(bree)
    assert purse() == 1010


def test_one_bad_packet_blocks_no_other(bree):
    queue_at(bree, Gift(1))
    queue_at(bree, Gift(20, to="Nob\0"))
    queue_at(bree, Gift(300, to="a bug"))
    queue_at(bree, {"coins": "many"})
    queue_at(bree, Gift(40), "toy.unheard_of")
    queue_at(bree, Gift(50, to="x" * LARGEST_BODY))
    queue_at(bree, Gift(60), answers="0" * 32)
    queue_at(bree, {"coins": 2, "colour": "from a later release"})
    talk(bree)
    assert outcomes() == ["applied", "bounced", "quarantined", *["bounced"] * 4, "applied"]
    assert purse() == 1003
    assert arrived_at(bree)[0] == (BOUNCE, {"reason": "There is no Nob\0 here.", "advice": "Check the name."})
    assert bree.books[here()].is_clear()


def test_a_door_that_cannot_count_a_packets_goods_blocks_no_other(bree):
    class Share(Gift):
        pass

    register_packet_type(PacketType(name="toy.share", body=Share, apply=print, goods=lambda body: fault()))
    queue_at(bree, Gift(0), "toy.share")
    queue_at(bree, Gift(7))
    hear(bree)
    assert (outcomes(), purse()) == (["quarantined", "applied"], 1007)


def test_a_failing_database_leaves_the_packet_to_come_again(bree, door):
    def fail():
        raise OperationalError

    queue_at(bree, Gift(5))
    door.before_each = fail
    with pytest.raises(OperationalError):
        hear(bree)
    assert (outcomes(), purse()) == ([], 1000)
    del door.before_each
    hear(bree)
    assert purse() == 1005


def test_a_batch_that_gives_way_to_a_lock_is_applied_again_singly_and_once(bree, door):
    met = iter([False, False, True])

    def meet_a_lock():
        if next(met, False):
            raise OperationalError

    for coins in (1, 10, 100):
        queue_at(bree, Gift(coins))
    door.before_each = meet_a_lock
    hear(bree)
    assert (outcomes(), purse()) == (["applied"] * 3, 1111)


def test_a_bounce_refunds_from_our_own_copy_once(bree, door):
    gift = give(bree, 30)
    talk(bree)
    for _ in range(2):
        queue_at(bree, {"reason": "No.\x1b[2J", "coins": 9999}, BOUNCE, gift)
    queue_at(bree, Bounce("Never sent."), BOUNCE, "0" * 32)
    queue_at(bree, Homecoming(30), "toy.homecoming", gift)
    hear(bree)
    assert (purse(), door.returns) == (1000, [Return("No.")])
    assert outcomes() == ["applied", "void", "void", "bounced"]


def test_a_packet_that_has_been_answered_can_be_neither_answered_again_nor_bounced(bree):
    army = give(bree, 30)
    tell(bree)
    for _ in range(2):
        queue_at(bree, Homecoming(25), "toy.homecoming", army)
    queue_at(bree, Bounce("No."), BOUNCE, army)
    hear(bree)
    assert (purse(), outcomes()) == (995, ["applied", "bounced", "void"])


def test_a_realm_cannot_bounce_what_was_sent_to_another(bree, crick):
    queue_at(bree, Bounce("Mine."), BOUNCE, give(crick, 30))
    hear(bree)
    assert purse() == 970


def test_a_bounce_whose_reason_cannot_be_read_still_refunds(bree):
    gift = give(bree, 30)
    tell(bree)
    queue_at(bree, ["no", "reason"], BOUNCE, gift)
    hear(bree)
    assert purse() == 1000


def test_a_bounce_waits_in_quarantine_while_its_door_is_missing(bree, door):
    gift = give(bree, 30)
    tell(bree)
    del packets._by_name["toy.gift"]
    queue_at(bree, Bounce("No."), BOUNCE, gift)
    hear(bree)
    with pytest.raises(Refusal, match="cannot be bounced"):
        held.bounce_held(Received.objects.get(outcome="quarantined").pk)
    register_packet_type(door.packet_types()[0])
    held.apply_held(Received.objects.get().pk)
    assert purse() == 1000


@pytest.fixture
def quarantined(bree, door):
    door.before_each = fault
    queue_at(bree, Gift(40))
    talk(bree)
    del door.before_each
    return Received.objects.get(outcome="quarantined", goods={"coins": 40}, reason="KeyError('a bug')")


def test_the_sysop_applies_a_quarantined_packet_once(quarantined):
    assert purse() == 1000
    held.apply_held(quarantined.pk)
    for release in (held.apply_held, held.bounce_held):
        with pytest.raises(Refusal, match="dealt with already"):
            release(quarantined.pk)
    assert purse() == 1040


def test_the_sysop_bounces_a_quarantined_packet(quarantined, bree):
    held.bounce_held(quarantined.pk)
    talk(bree)
    assert (purse(), bree.books[here()].fate_of(quarantined.packet_id)) == (1000, "bounced")


@pytest.mark.parametrize(
    ("release", "after"), [(held.apply_held, (1040, "applied")), (held.bounce_held, (1000, "void"))]
)
def test_a_struck_off_realms_quarantined_packet_is_applied_or_written_off(quarantined, bree, release, after):
    coordination.strike_off(bree.id)
    outcome = release(quarantined.pk).outcome
    assert (purse(), outcome) == after
    assert not Sent.objects.exists()


def test_a_gift_over_the_days_cap_bounces(bree, crick):
    for coins in (400, 101, 100):
        queue_at(bree, Gift(coins))
    queue_at(crick, Gift(500))
    talk(bree, crick)
    next_day()
    queue_at(bree, Gift(500))
    hear(bree)
    assert (outcomes(), purse()) == (["applied", "bounced", "applied", "applied", "applied"], 2500)


def test_negative_goods_make_no_room_under_the_cap(bree):
    for coins in (500, -100, 100):
        queue_at(bree, Gift(coins))
    hear(bree)
    assert outcomes() == ["applied", "applied", "bounced"]


def test_a_homecoming_over_the_cap_waits_for_tomorrow_and_for_a_suspension_to_end(bree):
    queue_at(bree, Gift(400))
    queue_at(bree, Homecoming(200), "toy.homecoming")
    hear(bree)
    tasks.keep_up()
    assert (outcomes(), purse()) == (["applied", "waiting"], 1400)
    next_day()
    for suspended, coins in ((True, 1400), (False, 1600)):
        with step_with(bree) as link:
            link.suspended = suspended
        tasks.keep_up()
        assert purse() == coins


def test_a_bounce_is_never_capped(bree):
    Peer.objects.update(caps={"coins": 0})
    gift = give(bree, 900)
    tell(bree)
    queue_at(bree, Bounce("No."), BOUNCE, gift)
    hear(bree)
    assert purse() == 1000


def test_a_suspended_peers_packets_wait_unacknowledged(bree):
    queue_at(bree, Gift(5))
    for suspended, after in ((True, (1000, False)), (False, (1005, True))):
        with step_with(bree) as link:
            link.suspended = suspended
        talk(bree)
        assert (purse(), bree.books[here()].is_clear()) == after


def test_packets_over_the_rate_wait_for_the_next_minute(bree, clock):
    Net.objects.update(packets_a_minute=2)
    for coins in (1, 20, 300):
        queue_at(bree, Gift(coins))
    talk(bree)
    assert (purse(), incidents()) == (1021, ["It sent more than 2 packets in a minute. The rest wait."])
    clock.shift(60)
    hear(bree)
    assert purse() == 1321


def test_the_couriers_delay_holds_all_but_urgent_packets(bree, clock):
    coordination.set_delay(3600)
    give(bree, 5)
    pings.ping(peer(bree))
    clock.shift(3599)
    talk(bree)
    assert [name for name, _ in arrived_at(bree)] == ["net.ping"]
    assert not has_news_for(bree)
    clock.shift(1)
    tell(bree)
    assert [name for name, _ in arrived_at(bree)] == ["net.ping", "toy.gift"]


def test_a_ping_measures_each_way(bree, clock):
    ping = pings.ping(peer(bree))
    clock.shift(3)
    tell(bree)
    queue_at(bree, {}, "net.pong", ping)
    clock.shift(2)
    hear(bree)
    assert [(each.there, each.back) for each in neighbours()] == [
        (timedelta(seconds=3), timedelta(seconds=2))
    ]


def test_the_largest_packets_travel_and_a_larger_is_refused_by_its_sender(bree):
    room = LARGEST_BODY - len('{"coins":1,"to":""}')
    with pytest.raises(Refusal, match="the limit is 128 KB"):
        send(bree.id, Gift(1, "x" * (room + 1)))
    for _ in range(4):
        send(bree.id, Gift(1, "x" * room))
    tell(bree)
    assert len(arrived_at(bree)) == 3
    talk(bree)
    assert len(arrived_at(bree)) == 4


def test_a_send_that_is_refused_takes_its_debit_with_it(bree, dale):
    with pytest.raises(Refusal, match="not in the net"):
        give(dale, 30)
    assert purse() == 1000


def test_a_door_cannot_queue_what_no_realm_could_read(bree):
    with pytest.raises(ValidationError):
        give(bree, 30, answers="army 7")
    with pytest.raises(ValidationError):
        register_packet_type(PacketType(name="Toy.Gift", body=Gift, apply=print))
    assert not Sent.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_a_bundle_that_comes_by_three_wires_at_once_counts_once(bree):
    def take(data):
        with closing(connection):
            exchange.take_bundle(data)

    for _ in range(30):
        queue_at(bree, Gift(1))
    with ThreadPoolExecutor(3) as wires:
        list(wires.map(take, [bree.bundle_for(here())] * 3))
    assert (purse(), outcomes()) == (1030, ["applied"] * 30)
