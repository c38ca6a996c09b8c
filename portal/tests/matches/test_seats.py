import threading
from datetime import timedelta

import pytest
from django.db import OperationalError, connection, transaction

from portal.accounts import actions as accounts
from portal.doors.registry import prepare_doors
from portal.kit.refusal import Refusal
from portal.live import notes
from portal.live.messages import publish
from portal.matches import records, tasks
from portal.matches.actions import seats
from portal.matches.actions.commit import holding
from portal.matches.actions.tables import Company
from portal.matches.models import Controller, Stage, Standing
from portal.tests.matches.fists import Fists
from portal.tests.matches.tables import ADD, CLOSE, Table, notices_to
from testing.parallel import race

pytestmark = pytest.mark.usefixtures("clock")


def after(clock, seconds):
    clock.shift(seconds)
    tasks.sweep()


def ratings():
    return dict(Standing.objects.values_list("user__username", "rating"))


def test_the_computer_takes_over_when_the_timer_runs_out(clock, duel, alice):
    after(clock, 119)
    assert duel.seen_by(alice)["seats"][0]["seconds_left"] == 1
    after(clock, 1)
    with pytest.raises(Refusal, match="Take your seat back"):
        duel.play(alice, ADD)
    assert "time ran out" in notices_to(alice)[-1]
    after(clock, 3)
    assert duel.state.hands["left"].is_closed


def test_moves_that_can_be_undone_buy_no_time(clock, duel, alice):
    clock.shift(100)
    duel.play(alice, ADD)
    duel.undo(alice)
    after(clock, 20)
    assert duel.seats["left"].controller == Controller.COMPUTER


def test_each_turn_has_its_own_time(clock, duel, alice, bob):
    clock.shift(100)
    duel.play(alice, CLOSE)
    assert [each["seconds_left"] for each in duel.seen_by(bob)["seats"]] == [None, 120]


def test_the_last_player_left_keeps_nobody_waiting(clock, fists, alice, bob):
    wishes = {"company": Company.ANYONE, "turn_seconds": 120, "options": {"order": "together"}}
    table = Table.set_by(fists, alice, **wishes).joined_by(bob)
    after(clock, 500)
    after(clock, 500)
    assert [seat.controller for seat in table.seats.values()] == [Controller.COMPUTER, Controller.PLAYER]


def test_without_a_timer_a_seat_is_abandoned_after_a_fortnight(clock, fists, solo, alice, bob):
    table = Table.set_by(fists, alice, company=Company.ANYONE).joined_by(bob)
    after(clock, timedelta(days=14))
    assert [each.seats["left"].controller for each in (table, solo)] == [
        Controller.COMPUTER,
        Controller.PLAYER,
    ]


def test_nobody_runs_out_of_time_while_the_server_is_stopped(clock, duel):
    clock.shift(3600)
    prepare_doors()
    after(clock, 119)
    assert duel.seats["left"].controller == Controller.PLAYER


def test_a_player_can_hand_over_and_come_back_once_the_computer_has_moved(duel, alice):
    seats.hand_over(duel.id, alice)
    with pytest.raises(Refusal, match="making your move"):
        seats.take_back(duel.id, alice)
    duel.computer_plays()
    seats.take_back(duel.id, alice)
    assert duel.seats["left"].controller == Controller.PLAYER
    assert duel.talk[1:] == ["^RAlice^0 lets the computer play for them.", "^RAlice^0 is back."]


def test_the_computer_plays_no_solo_game_for_its_player(solo, alice):
    with pytest.raises(Refusal, match="Nobody is waiting"):
        seats.hand_over(solo.id, alice)


def test_resigning_ends_the_game_once_and_moves_the_ratings(duel, alice, bob, carol):
    with pytest.raises(Refusal, match="no seat"):
        seats.resign(duel.id, carol)
    seats.resign(duel.id, bob)
    with pytest.raises(Refusal, match="over"):
        seats.resign(duel.id, alice)
    assert ratings() == {"Alice": 1016, "Bob": 984}
    assert notices_to(alice)[-1] == "Fists: Right hand gives up."


def test_where_a_game_outlives_a_resignation_the_computer_plays_on(duel, alice, bob, monkeypatch):
    monkeypatch.setattr(Fists, "resigned", lambda *_: None)
    seats.resign(duel.id, alice)
    with pytest.raises(Refusal, match="no seat"):
        seats.take_back(duel.id, alice)
    duel.computer_plays()
    assert duel.seen_by(bob)["can_act"]
    seats.resign(duel.id, bob)
    assert duel.match.outcome["words"] == "Everybody has left."


def test_an_upset_moves_ratings_further(duel, alice, bob):
    Standing.objects.create(user=bob, door="fists", rating=1400)
    duel.win(alice)
    duel.play(bob, CLOSE)
    assert ratings() == {"Alice": 1029, "Bob": 1371}  # 32 × (1 − 1/11)


def test_a_win_with_the_computers_help_is_not_ranked(duel, alice, bob):
    duel.win(alice)
    seats.hand_over(duel.id, alice)
    duel.play(bob, CLOSE)
    assert (duel.match.outcome["winners"], ratings()) == (["left"], {})


def test_walking_away_does_not_dodge_a_loss(duel, alice, bob):
    seats.hand_over(duel.id, alice)
    duel.computer_plays()
    duel.win(bob)
    assert ratings() == {"Alice": 984, "Bob": 1016}


@pytest.mark.parametrize("moves", [[], [ADD]])
def test_running_out_of_time_before_ones_first_move_leaves_the_game_unranked(clock, duel, alice, moves):
    duel.play(alice, *moves)
    after(clock, 120)
    assert duel.match.ranked == bool(moves)


def test_the_best_score_against_the_computer_is_ranked(fists, solo, alice):
    for _ in range(3):
        solo.win(alice)
        solo.computer_plays()
    seats.resign(Table.set_by(fists, alice).id, alice)
    assert records.scores(fists, 5) == [("^RAlice", "won 1 of 2", 30)]


def test_a_game_at_one_screen_is_not_ranked(fists, alice):
    table = Table.set_by(fists, alice, company=Company.ONE_SCREEN)
    table.win(alice)
    table.play(alice, CLOSE)
    assert (table.match.stage, ratings()) == (Stage.OVER, {})


def test_nobody_runs_out_of_time_while_the_database_is_away(clock, duel):
    def refuse(*query):
        raise OperationalError("connection refused")

    with connection.execute_wrapper(refuse), pytest.raises(OperationalError):
        after(clock, 600)
    after(clock, 1)
    assert duel.seats["left"].controller == Controller.PLAYER
    after(clock, 121)
    assert duel.seats["left"].controller == Controller.COMPUTER


def test_deleting_an_account_gives_way_to_a_move_that_is_about_to_write_to_it(transactional_db, duel, alice):
    """The deletion has the inbox and wants the match. The move has the match and wants the inbox."""
    has_match, has_inbox = threading.Event(), threading.Event()
    for callback in (notes.discard_inbox, lambda user: has_inbox.set(), seats.forget):
        accounts.before_account_deletion(callback)
    transaction.atomic(publish)(notes.notice(alice.pk, "Welcome."))

    def move():
        with holding(duel.id):
            has_match.set()
            has_inbox.wait(10 if connection.vendor == "postgresql" else 0)  # SQLite has one lock for all
            publish(notes.notice(alice.pk, "Your turn."))

    race(move, lambda: has_match.wait() and accounts.delete_account(alice))
    assert (duel.match.stage, duel.seats["left"].user) == (Stage.OVER, None)


def test_a_deleted_account_resigns_its_games_and_leaves_them_to_be_seen(fists, duel, solo, alice, bob):
    accounts.before_account_deletion(seats.forget)
    waiting = Table.set_by(fists, alice, company=Company.ANYONE)
    accounts.delete_account(alice)
    assert [each.match.stage for each in (duel, solo, waiting)] == [Stage.OVER, Stage.OVER, Stage.CLOSED]
    assert (duel.seen_by(bob)["seats"][0]["name"], ratings()) == ("A former player", {"Bob": 1016})
