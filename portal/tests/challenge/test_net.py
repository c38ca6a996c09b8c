"""Seeds and results on their way round the net, and the net's rare events."""

import base64
from datetime import timedelta

import pytest

from portal.challenge import playing, sending, tasks
from portal.challenge.models import Result, Seed
from portal.federation import membership, recovery, seasons
from portal.federation.addresses import Policy
from portal.federation.protocol.wire import Status
from portal.kit.refusal import Refusal
from portal.sysop.net import troubles
from portal.tests.challenge.entrants import TODAY, board, exchange, give_up, played_abroad, sent_to, table_of
from portal.tests.federation.cast import HERE, arrived_at, here, later_forgotten, talk

KEY, OTHER_KEY = b"k" * 32, b"o" * 32
GREETING, REPLY = ("challenge.greeting", {"asks": True}), ("challenge.greeting", {"asks": False})


def seeds_packet(key=KEY, days=2):
    seeds = [{"day": TODAY + timedelta(days=ahead), "key": key} for ahead in range(days)]
    return "challenge.seeds", {"seeds": seeds}


def key_for(ahead=0):
    return bytes(Seed.objects.get(day=TODAY + timedelta(days=ahead)).key)


def seeds_at(realm):
    return [
        (each["day"], base64.b64decode(each["key"]))
        for body in sent_to(realm, "challenge.seeds")
        for each in body["seeds"]
    ]


def handles_at(realm):
    return [body["handle"] for body in sent_to(realm, "challenge.result")]


def test_the_coordinator_sends_each_seed_once_three_days_ahead(rival, clock):
    clock.shift(timedelta(days=1))
    exchange(rival)
    exchange(rival)
    assert seeds_at(rival) == [(f"2030-06-0{1 + ahead}", key_for(ahead)) for ahead in range(5)]
    assert len({key for _, key in seeds_at(rival)}) == 5


def test_each_result_goes_out_once(rival, dungeon, alice, bob, carol, monkeypatch):
    monkeypatch.setattr(sending, "MOST_AT_ONCE", 2)
    table_of(dungeon, carol)
    for user in (alice, bob, carol):
        give_up(dungeon, user)
    for _ in range(3):
        exchange(rival)
    assert handles_at(rival) == ["^RAlice", "Bob", "Carol"]


def test_an_older_release_bounces_one_greeting_and_catches_up_when_upgraded(bree, dungeon, alice, clock):
    def know_nothing(*_):
        raise Refusal("That realm does not know this kind of order.")

    bree.door.apply = know_nothing
    give_up(dungeon, alice)
    for _ in range(3):
        exchange(bree)
        clock.shift(timedelta(days=1))
    assert [kind for kind, _ in arrived_at(bree)] == ["challenge.greeting"]
    assert troubles.listings() == []
    del bree.door.apply
    exchange(bree, GREETING)
    assert (handles_at(bree), len(seeds_at(bree))) == (["^RAlice"], 7)


def test_a_member_waits_for_the_coordinators_seed_and_takes_no_other(hub, dale, dungeon, alice, client):
    exchange(dale, seeds_packet())
    with pytest.raises(Refusal, match="has not come"):
        playing.begin(dungeon, alice)
    assert not Seed.objects.exists()
    assert "has not come" in client.get("/challenge/").text
    exchange(hub, seeds_packet())
    assert (table_of(dungeon, alice).match.stage, key_for()) == ("playing", KEY)


def test_a_result_that_outruns_its_seed_waits_for_it(hub, dale, dungeon):
    with later_forgotten():
        Seed.objects.create(day=TODAY, key=KEY, net_id=hub.roster.net)
        report = played_abroad(dungeon)
    exchange(dale, ("challenge.result", report))
    assert Result.objects.get().verdict == "waiting"
    exchange(hub, seeds_packet())
    assert board(dungeon) == [(1, "Tamsin", report["score"])]


def test_a_realm_that_joins_after_a_try_keeps_its_own_seed_for_the_day(new_realm, join, dungeon, alice, bob):
    give_up(dungeon, alice)
    own, hub = key_for(), new_realm("Hub", "https://hub.test")
    hub.found()
    join(hub)
    exchange(hub, GREETING, seeds_packet())
    give_up(dungeon, bob)
    exchange(hub)
    assert (key_for(), key_for(1), len(board(dungeon)), handles_at(hub)) == (own, KEY, 2, [])


def test_a_founder_shares_the_seed_that_it_has_played_on(dungeon, alice):
    give_up(dungeon, alice)
    own, net = key_for(), membership.found("Shire", HERE, Policy(), checked=False)
    tasks.sweep()
    assert (key_for(), Seed.objects.get(day=TODAY).net_id) == (own, net.roster.net)


def test_a_realm_that_has_gone_plays_out_the_day_and_then_uses_its_own(hub, dungeon, alice, bob, clock):
    exchange(hub, seeds_packet())
    give_up(dungeon, alice)
    hub.set_status(here(), Status.LEFT)
    exchange(hub)
    give_up(dungeon, bob)
    clock.shift(timedelta(days=1))
    give_up(dungeon, bob)
    assert key_for() == KEY != key_for(1)


def test_a_new_coordinator_keeps_the_seeds_that_are_out_and_issues_the_rest(hub, dale):
    exchange(hub, seeds_packet())
    hub.amend(coordinator=here())
    exchange(hub)
    exchange(dale, GREETING)
    exchange(dale)
    assert [key == KEY for _, key in seeds_at(dale)[:4]] == [True, True, False, False]


def test_a_new_coordinators_seeds_replace_only_those_not_played_on(hub, dale, dungeon, alice):
    exchange(hub, seeds_packet())
    give_up(dungeon, alice)
    hub.amend(coordinator=dale.id)
    dale.consider(hub.papers)
    exchange(dale, seeds_packet(OTHER_KEY))
    assert (key_for(), key_for(1)) == (KEY, OTHER_KEY)


def test_what_a_new_season_drops_is_sent_again(rival, dungeon, alice):
    give_up(dungeon, alice)
    tasks.sweep()
    seasons.begin_season()
    exchange(rival)
    exchange(rival, REPLY)
    assert (handles_at(rival), len(seeds_at(rival)), len(board(dungeon))) == (["^RAlice"], 4, 1)


def test_a_restore_brings_back_the_same_seeds_and_the_tries_that_the_net_remembers(
    rival, dungeon, alice, clock
):
    with later_forgotten():
        clock.shift(timedelta(days=5))
        give_up(dungeon, alice)
        exchange(rival)
        forgotten = key_for(5)
    recovery.recover()
    talk(rival)
    exchange(rival)
    result = playing.begin(dungeon, alice)
    assert (key_for(5), result.verdict, result.match) == (forgotten, "ranked", None)
    assert [each.key for each in troubles.listings()] == ["incidents"]
