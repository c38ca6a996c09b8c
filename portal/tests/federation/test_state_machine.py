"""Turns of events too rare to leave to the simulation's dice."""

import pytest

from portal.federation.protocol.link import Link
from portal.federation.protocol.wire import Status
from portal.tests.federation.coins import CoinDoor, Coins
from portal.tests.federation.memory import MemoryRealm


@pytest.fixture
def pair():
    realms = [MemoryRealm(name, lambda: 1000, CoinDoor) for name in "AB"]
    realms[0].found(realms[1])
    talk(*realms)
    return realms


def say(realm, other):
    other.take_bundle(realm.bundle_for(other.id))


def talk(realm, other):
    for _ in range(5):
        say(realm, other)
        say(other, realm)


def give(realm, other, coins):
    realm.door.send(realm.books[other.id], "gift", Coins(coins))


def test_a_number_once_acknowledged_survives_the_restores_of_both_realms(pair):
    a, b = pair
    a_at_first, b_at_first = a.backup(), b.backup()
    give(a, b, 1)
    talk(a, b)
    a.restore(a_at_first)
    give(a, b, 20)  # made before the 1 is recalled, and so filed before it, though numbered after
    talk(a, b)
    both_acknowledged = a.backup()
    b.restore(b_at_first)
    say(b, a)
    a.restore(a.backup())
    talk(a, b)
    a.restore(both_acknowledged)
    talk(a, b)

    assert a.books[b.id].link.trading
    assert (a.door.purse, b.door.purse) == (979, 1021)


def test_a_copy_acknowledges_the_packets_before_it(pair):
    a, b = pair
    b_at_first = b.backup()
    give(a, b, 1)
    talk(a, b)
    one_sent = a.backup()
    b.restore(b_at_first)
    early_word = b.bundle_for(a.id)
    give(a, b, 20)
    talk(a, b)
    a.restore(one_sent)
    a.take_bundle(early_word)  # that B has nothing, so the 1 counts as unacknowledged again
    talk(a, b)

    assert a.books[b.id].is_clear()


def test_a_realm_that_has_left_says_that_it_is_done_before_it_falls_silent(pair):
    hub, leaver = pair
    give(leaver, hub, 5)
    say(leaver, hub)
    hub.set_status(leaver.id, Status.LEFT)
    leaver.consider(hub.papers)
    hub.compose(leaver.id)  # each asks the other, and both contacts are lost
    leaver.compose(hub.id)
    say(hub, leaver)
    assert leaver.books[hub.id].link.done
    assert leaver.is_due(hub.id)
    say(leaver, hub)
    assert hub.books[leaver.id].link.done


def test_the_back_off_doubles_from_ten_seconds_to_an_hour():
    link, waits = Link(season=1), []
    for _ in range(11):
        link.back_off(0, jitter=0)
        waits.append(link.retry_at)
    assert waits == [10, 20, 40, 80, 160, 320, 640, 1280, 2560, 3600, 3600]


def test_hearing_from_a_peer_ends_a_wait_even_if_the_clock_has_been_set_back():
    link = Link(season=1)
    link.back_off(1_000_000, jitter=1)
    assert link.retry_at == 1_000_012.5
    link.hear(500)
    assert link.retry_at == 510
