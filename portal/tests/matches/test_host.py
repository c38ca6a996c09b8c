"""Drafts, and the host that runs them."""

from datetime import UTC, datetime, timedelta

import pytest

from portal.doors.registry import prepare_doors
from portal.kit.refusal import Refusal
from portal.matches import records, tasks
from portal.matches.actions import host, orders, seats, tables
from portal.matches.actions.tables import Company
from portal.matches.models import Controller, Draft, Stage, Step, StepKind
from portal.tests.matches import auction as made_up
from portal.tests.matches.auction import Auction
from portal.tests.matches.tables import HostedTable, bid, notices_to

pytestmark = pytest.mark.usefixtures("clock")


def bids_of_last_turn(table, user):
    return table.seen_by(user)["events"][-1]["bids"]


def after(clock, seconds):
    clock.shift(seconds)
    tasks.sweep()


def test_an_order_changes_the_draft_and_not_the_match(lone_bid, alice):
    before = lone_bid.match
    lone_bid.order(alice, bid(7))
    seen = lone_bid.seen_by(alice)
    assert (seen["view"]["left"], seen["can_undo"]) == (43, True)
    assert (lone_bid.match.revision, bytes(lone_bid.match.state)) == (before.revision, bytes(before.state))


def test_a_batch_is_kept_whole_or_not_at_all(lone_bid, alice):
    with pytest.raises(Refusal, match="does not hold"):
        lone_bid.order(alice, bid(30), bid(30))
    assert lone_bid.seen_by(alice)["view"]["left"] == 50


def test_batches_are_taken_back_one_at_a_time(lone_bid, alice):
    lone_bid.order(alice, bid(1))
    lone_bid.order(alice, bid(2), bid(4))
    lone_bid.retract(alice)
    assert lone_bid.seen_by(alice)["view"]["left"] == 49
    lone_bid.retract(alice)
    with pytest.raises(Refusal, match="nothing to take back"):
        lone_bid.retract(alice)


def test_a_draft_has_a_limit(lone_bid, alice, monkeypatch):
    monkeypatch.setattr(orders, "LARGEST_DRAFT", 40)
    lone_bid.order(alice, bid(1))
    with pytest.raises(Refusal, match="40 bytes at most"):
        lone_bid.order(alice, bid(1))


def test_nobody_else_sees_a_draft_or_writes_one(rival_bids, alice, bob, carol):
    rival_bids.order(alice, bid(7))
    assert [rival_bids.seen_by(each)["view"]["left"] for each in (bob, carol)] == [50, None]
    with pytest.raises(Refusal, match="only watching"):
        orders.add(rival_bids.id, carol, 1, [])


def test_single_moves_are_not_taken(lone_bid, alice):
    with pytest.raises(Refusal, match="takes orders"):
        lone_bid.play(alice, bid(1))


def test_the_host_runs_once_all_are_ready_with_the_orders_as_they_last_stood(rival_bids, alice, bob):
    rival_bids.ready(alice)
    rival_bids.order(alice, bid(7))
    host.run(rival_bids.id)
    assert (rival_bids.state.round, records.status(rival_bids.match.game, bob)) == (1, "Your turn")
    rival_bids.ready(bob)
    tasks.computer_plays(rival_bids.id)
    assert bids_of_last_turn(rival_bids, bob) == {"north": 7, "east": 0, "south": 2}
    seen = rival_bids.seen_by(alice)
    assert (seen["view"]["left"], seen["is_ready"], seen["can_undo"]) == (43, False, False)
    assert notices_to(alice)[-1].endswith("Your turn.")


def test_readiness_can_be_taken_back(rival_bids, alice, bob):
    rival_bids.ready(alice)
    rival_bids.ready(alice, False)
    rival_bids.ready(bob)
    assert not rival_bids.match.is_hosting


def test_an_order_that_crosses_the_closing_is_refused(rival_bids, alice, bob):
    rival_bids.ready(alice)
    amendment = rival_bids.amendment(alice, bid(7))
    rival_bids.ready(bob)
    with pytest.raises(Refusal, match="have closed"):
        orders.save(amendment)


def test_an_order_that_crosses_a_whole_turn_is_refused(lone_bid, alice):
    amendment = lone_bid.amendment(alice, bid(7))
    lone_bid.finish_turn(alice)
    with pytest.raises(Refusal, match="moved on"):
        orders.save(amendment)


def test_of_two_hosts_at_once_only_one_counts(lone_bid, alice, monkeypatch):
    resolve = Auction.resolve

    def overtaken(engine, state, dice):
        monkeypatch.setattr(Auction, "resolve", resolve)
        host.run(lone_bid.id)
        return resolve(engine, state, dice)

    monkeypatch.setattr(Auction, "resolve", overtaken)
    lone_bid.finish_turn(alice)
    assert (lone_bid.state.round, Step.objects.filter(kind=StepKind.HOST).count()) == (2, 1)


def test_a_host_that_fails_is_tried_again_with_the_same_orders(clock, lone_bid, alice, monkeypatch):
    lone_bid.order(alice, bid(7))
    lone_bid.ready(alice)
    with monkeypatch.context() as broken:
        broken.setattr(Auction, "resolve", lambda *_: 1 / 0)
        after(clock, 2)
    after(clock, 299)
    assert lone_bid.seen_by(alice)["is_hosting"]
    after(clock, 1)
    assert bids_of_last_turn(lone_bid, alice)["north"] == 7


def test_a_faulty_bot_holds_nobody_up(lone_bid, alice, monkeypatch):
    monkeypatch.setitem(made_up.RULEBOOK.bots, "steady", lambda *_: 1 / 0)
    lone_bid.finish_turn(alice)
    assert bids_of_last_turn(lone_bid, alice) == {"north": 0, "east": 0, "south": 0}


def test_the_schedule_runs_the_turn_with_whatever_has_been_ordered(clock, rival_bids, alice):
    rival_bids.order(alice, bid(7))
    after(clock, 299)
    assert rival_bids.seen_by(alice)["seats"][0]["seconds_left"] == 1
    after(clock, 1)
    after(clock, 5)
    assert (rival_bids.state.round, bids_of_last_turn(rival_bids, alice)["north"]) == (2, 7)


@pytest.mark.parametrize(("hour", "nights", "day"), [(9, 1, 2), (20, 1, 3), (9, 3, 4)])
def test_a_nightly_host_runs_at_a_dawn_that_leaves_time_to_play(
    clock, auction, alice, bob, hour, nights, day
):
    clock.move_to(datetime(2031, 5, 1, hour, tzinfo=UTC))
    table = HostedTable.for_two(auction, alice, bob, turn_seconds=nights * 86_400)
    assert table.match.host_at == datetime(2031, 5, day, tzinfo=UTC)


def test_a_lone_player_is_never_hurried(clock, auction, alice):
    table = HostedTable.set_by(auction, alice, turn_seconds=300)
    after(clock, timedelta(days=30))
    assert table.state.round == 1


def test_a_stopped_server_costs_nobody_a_turn(clock, rival_bids):
    clock.shift(1000)
    prepare_doors()
    after(clock, 100)
    assert rival_bids.state.round == 1


def test_the_computer_takes_a_seat_at_its_third_missed_turn_until_its_player_is_back(
    clock, rival_bids, alice, bob
):
    for bobs_bid in (0, 0, 2):
        rival_bids.ready(alice)
        after(clock, 300)
        assert bids_of_last_turn(rival_bids, alice)["east"] == bobs_bid
    assert any("time ran out" in each for each in notices_to(bob))
    seats.take_back(rival_bids.id, bob)
    rival_bids.order(bob, bid(9))
    rival_bids.finish_turn(alice, bob)
    assert bids_of_last_turn(rival_bids, alice)["east"] == 9


def test_the_last_player_is_not_dropped(clock, rival_bids):
    for _ in range(4):
        after(clock, 300)
    controllers = [seat.controller for seat in rival_bids.seats.values()]
    assert (rival_bids.state.round, controllers.count(Controller.PLAYER)) == (4, 1)


def test_the_computer_carries_on_from_the_orders_of_one_who_resigns(rival_bids, alice, bob):
    rival_bids.order(bob, bid(7))
    rival_bids.ready(alice)
    seats.resign(rival_bids.id, bob)
    host.run(rival_bids.id)
    assert bids_of_last_turn(rival_bids, alice)["east"] == 9


def test_nobody_waits_for_a_player_who_is_out_and_the_match_ends_with_the_last(rival_bids, alice, bob):
    rival_bids.order(bob, bid(50))
    rival_bids.finish_turn(alice, bob)
    with pytest.raises(Refusal, match="no orders to give"):
        rival_bids.order(bob, bid(1))
    rival_bids.order(alice, bid(50))
    rival_bids.finish_turn(alice)
    assert (rival_bids.match.stage, rival_bids.match.host_at) == (Stage.OVER, None)


def test_a_game_is_played_to_its_end_and_passes_the_audit(lone_bid, alice):
    for _ in range(5):
        assert not list(records.faults(lone_bid.match.game))
        lone_bid.order(alice, bid(3))
        lone_bid.finish_turn(alice)
    assert lone_bid.match.outcome["winners"] == ["north"]


@pytest.mark.parametrize("spoilt", [{"view": b'{"round": "old"}'}, {"versions": "0/0", "view": b""}])
def test_a_draft_outlives_an_upgrade(lone_bid, alice, spoilt):
    lone_bid.order(alice, bid(7))
    Draft.objects.update(**spoilt)
    lone_bid.order(alice, bid(1))
    assert lone_bid.seen_by(alice)["view"]["left"] == 42


def test_it_cannot_be_played_at_one_screen(auction, alice):
    with pytest.raises(Refusal, match="one screen"):
        tables.create(auction, alice, tables.Wishes(company=Company.ONE_SCREEN))
