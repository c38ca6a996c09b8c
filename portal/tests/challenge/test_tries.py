"""A try on this realm."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import IntegrityError, connection, transaction

from portal.accounts.actions import delete_account
from portal.accounts.models import User
from portal.challenge import logs, playing, rivals, tasks, upkeep
from portal.challenge.contests import contest_of, contested
from portal.challenge.models import Result
from portal.core.models import Realm, TimeSpent
from portal.doors.switches import turn_off
from portal.kit.conformance import examine
from portal.kit.refusal import Refusal
from portal.kit.simulation import Trial
from portal.matches.actions import ending, exports, play, saves, seats, tables
from portal.matches.models import Match, Standing
from portal.tests.challenge.entrants import TODAY, board, give_up, table_of
from portal.tests.matches.tables import override

END_TURN = {"do": "end-turn"}


@pytest.mark.parametrize("game", contested(), ids=lambda game: game.slug)
@pytest.mark.parametrize("bot", [None, "random"])
def test_a_challenge_conforms(game, bot):
    assert examine(game.challenge.rulebook, contest_of(game).content, Trial("1", bot, {})) > 0


def test_everybody_gets_the_same_game_today_and_another_tomorrow(spiders, alice, bob, clock):
    first, second = table_of(spiders, alice), table_of(spiders, bob)
    first.computer_plays()
    second.computer_plays()
    assert first.state == second.state
    clock.shift(timedelta(hours=12))
    (third := table_of(spiders, alice)).computer_plays()
    assert third.state != first.state


def test_each_game_has_dice_of_its_own(spiders, dungeon, alice):
    assert table_of(spiders, alice).match.dice_key != table_of(dungeon, alice).match.dice_key


def test_there_is_one_try_a_day_even_after_giving_up(dungeon, alice):
    assert give_up(dungeon, alice).id == table_of(dungeon, alice).id
    with pytest.raises(IntegrityError), transaction.atomic():
        Result.objects.create(user=alice, day=TODAY, door="dungeon", verdict="playing")


@pytest.mark.django_db(transaction=True)
def test_tabs_that_begin_at_once_get_one_try(dungeon, alice):
    def begin(_):
        try:
            return table_of(dungeon, alice).id
        finally:
            connection.close()

    Realm.current()
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(begin, range(4)))) == 1
    assert Match.objects.count() == 1


def test_the_sysops_overrides_do_not_reach_it(dungeon, alice, settings, tmp_path, monkeypatch):
    settings.DATA_FOLDER = tmp_path
    monkeypatch.setitem(vars(dungeon.data), "_loaded", None)
    del vars(dungeon.data)["_loaded"]
    contest_of.cache_clear()
    override(dungeon, "heroes", "[wick-fennimore]\nlife = 8\n")
    assert dungeon.data.content.heroes["wick-fennimore"].life == 8
    assert table_of(dungeon, alice).state.hero.life == 7


def test_a_guest_a_closed_door_and_the_time_limit_allow_no_try(dungeon, spiders, alice, bob, carol):
    bob.guest_of = "kingdoms"
    with pytest.raises(Refusal, match="own players"):
        playing.begin(dungeon, bob)
    turn_off(Realm.current(), spiders.door)
    with pytest.raises(Refusal, match="has closed"):
        playing.begin(spiders, alice)
    Realm.objects.update(daily_minutes=1)
    TimeSpent.objects.create(user=carol, day=1, seconds=60, counted_at=carol.joined_at)
    with pytest.raises(Refusal, match="time for today is up"):
        playing.begin(dungeon, carol)
    assert not Result.objects.exists()


def test_there_is_no_way_round_the_one_try(dungeon, alice, bob):
    table = table_of(dungeon, alice)
    for why, deed in {
        "no hints": lambda: play.hint(table.id, alice, table.match.revision),
        "no saves": lambda: saves.save(table.id, alice, 1, ""),
        "copies": lambda: exports.export_match(table.id, alice),
        "Nobody is waiting": lambda: seats.hand_over(table.id, alice),
        "already begun": lambda: tables.join(table.id, bob),
    }.items():
        with pytest.raises(Refusal, match=why):
            deed()
    seats.resign(table.id, alice)
    with pytest.raises(Refusal, match="no second tries"):
        tables.rematch(table.id, alice)


def test_equal_scores_share_a_place_and_the_usual_rankings_are_left_alone(castle, alice, bob, carol):
    give_up(castle, bob)
    give_up(castle, carol)
    rivals.play_out(castle, alice)
    score = table_of(castle, alice).match.outcome["scores"]["blue"]
    assert board(castle) == [(1, "^RAlice", score), (2, "Bob", 0), (2, "Carol", 0)]
    assert not Standing.objects.exists()
    assert list(upkeep.faults()) == []


def test_a_try_has_two_hours_past_midnight_and_then_counts_as_it_stands(dungeon, alice, clock):
    table = table_of(dungeon, alice)
    clock.move_to("2030-06-02 01:59Z")
    tasks.sweep()
    table.play(alice, END_TURN)
    clock.move_to("2030-06-02 02:00Z")
    with pytest.raises(Refusal, match="has closed"):
        table.play(alice, END_TURN)
    tasks.sweep()
    assert (table.match.stage, board(dungeon)) == ("over", [(1, "^RAlice", 0)])


def test_a_try_that_the_sysop_ends_is_spent_and_not_ranked(dungeon, alice):
    ending.end_unranked(table_of(dungeon, alice).match.pk)
    assert (playing.begin(dungeon, alice).verdict, board(dungeon)) == ("refused", [])


def test_a_try_too_long_to_travel_is_not_ranked(dungeon, alice, monkeypatch):
    monkeypatch.setattr(logs, "MOST_ENTRIES", 2)
    table_of(dungeon, alice).play(alice, END_TURN, END_TURN)
    give_up(dungeon, alice)
    assert Result.objects.get().reason == logs.TOO_LONG


def test_a_deleted_account_leaves_its_results_without_a_name(dungeon, spiders, alice):
    give_up(dungeon, alice)
    table_of(spiders, alice)
    delete_account(User.objects.get(pk=alice.pk))
    assert board(dungeon) == board(spiders) == [(1, "A former player", 0)]
    assert list(upkeep.faults()) == []


def test_the_audit_finds_a_score_or_a_place_that_was_tampered_with(dungeon, alice, bob):
    table = give_up(dungeon, alice)
    give_up(dungeon, bob)
    Result.objects.filter(user=alice).update(score=9000)
    assert list(upkeep.faults()) == [
        "the places of 2030-06-01 in dungeon do not follow the scores",
        f"match {table.id} did not score what its result says",
    ]
