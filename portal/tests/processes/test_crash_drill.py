"""The crash drill's checks can fail: on a lost action, a doubled one, and a log that does not hold."""

import pytest

from bench._lords import order
from bench.drills._crash import books
from bench.drills._crash.journal import worded
from bench.drills._crash.schedule import TO_THEIRS, Blow, rounds
from bench.drills._crash.townsfolk import is_one_round_on
from bench.drills._crash.verdict import Verdict, compare
from kingdoms.models import LedgerEntry
from kingdoms.rules import colosseum, fights, vault
from kingdoms.tests.world import Visitor
from portal.accounts.models import User
from portal.matches.actions import computer, play, tables
from portal.matches.game import find_game
from portal.matches.models import Match, Seat, Step

DONE = {"do": "done"}


@pytest.fixture
def deposits(db):
    """What Ann was told, having put 5 gold and then 7 in her vault."""
    User.objects.create_user("Ann")
    books.open_up(["Ann"])
    for amount in (5, 7):
        order("Ann", vault.deposit, amount)
    return {"ledger of Ann": ["deposit 5", "deposit 7"]}


@pytest.fixture
def moves(db):
    """What Fay was told, having begun a game of Spiders and ended her first phase."""
    fay = User.objects.create_user("Fay")
    match = tables.create(find_game("spiders"), fay, tables.Wishes()).public_id
    while not Seat.objects.get(user=fay).to_act:
        computer.play(match)
    play.submit(match, fay, Match.objects.get().revision, worded(DONE).encode())
    return {"games of Fay": [match], f"seat of Fay in {match}": [worded(DONE)]}


def test_books_that_agree_pass(deposits, moves):
    assert compare(deposits | moves, books.accounts()) == Verdict([], [], [])
    assert books.faults_in_logs() == []


def test_a_lost_deposit_and_a_doubled_one_are_both_found(deposits):
    LedgerEntry.objects.filter(reason="deposit", amount=5).delete()
    order("Ann", vault.deposit, 7)
    lost, doubled = ["ledger of Ann: deposit 5"], ["ledger of Ann: deposit 7"]
    assert compare(deposits, books.accounts()) == Verdict(lost, doubled, [])


def test_actions_in_another_order_are_found(deposits):
    deposits["ledger of Ann"].reverse()
    assert compare(deposits, books.accounts()) == Verdict([], [], ["ledger of Ann"])


def test_a_lost_round_and_a_doubled_one_are_both_found(db):
    ned = Visitor("Ned", hit_points=5000, max_hit_points=5000)
    ned.play(colosseum.challenge, 10)
    pages = []
    for _ in range(3):
        pages.append(ned.client.get("/kingdoms/fight/").text)
        ned.play(fights.attack)
    assert [is_one_round_on(pages[0], each) for each in pages] == [False, True, False]
    assert [is_one_round_on(pages[1], each) for each in pages] == [False, False, True]


def test_a_lost_move_is_found_in_the_seats_account_and_in_the_log(moves):
    Step.objects.latest("number").delete()
    assert len(compare(moves, books.accounts()).lost) == 1
    assert "its steps are not the" in books.faults_in_logs()[0]


def test_a_step_that_does_not_lead_to_its_state_is_found(moves):
    Step.objects.filter(number=1).update(seat="nobody")
    assert "step 1 is refused" in books.faults_in_logs()[0]


def test_a_seed_gives_one_schedule_in_which_no_kill_can_cure_a_restart():
    schedule = list(rounds(25, "seed", is_embedded=False))
    assert schedule == list(rounds(25, "seed", is_embedded=False)) != list(rounds(25, "other", False))
    assert [len(each) for each in schedule] == [10, 10, 5]
    assert {fault.blow for fault in schedule[0]} == set(Blow)
    assert {fault.blow for fault in schedule[0][-4:]} == set(TO_THEIRS)
