from datetime import timedelta

import pytest

from portal.accounts.models import User
from portal.kit.refusal import Refusal
from portal.live import presence, topics
from portal.matches import records
from portal.matches.actions import seats, tables
from portal.matches.actions.tables import Company
from portal.matches.models import Match, Stage
from portal.tests.matches.tables import CLOSE, Table, notices_to
from testing.parallel import race


def names(table):
    return [seat.name for seat in table.seats.values()]


def test_a_quick_start_begins_at_once_against_the_computer(fists, alice):
    table = Table.set_by(fists, alice)
    assert (table.match.stage, table.match.ranked) == (Stage.PLAYING, True)
    assert names(table) == ["^RAlice", "The computer"]


@pytest.mark.parametrize(
    ("wishes", "reason"),
    [
        ({"options": {"rounds": "2"}}, "rounds must be one of: 1, 3"),
        ({"options": {"cheat": "1"}}, "no option called cheat"),
        ({"seat": "foot"}, "no such seat"),
        ({"turn_seconds": 1}, "no such timer"),
    ],
)
def test_odd_wishes_make_no_table(fists, alice, wishes, reason):
    with pytest.raises(Refusal, match=reason):
        Table.set_by(fists, alice, **wishes)
    assert not Match.objects.exists()


def test_an_open_table_is_listed_and_begins_when_it_is_full(fists, alice, bob):
    table = Table.set_by(fists, alice, company=Company.ANYONE, seat="right")
    assert records.status(fists, bob) == "1 open table"
    table.joined_by(bob)
    assert (table.match.stage, names(table)) == (Stage.PLAYING, ["Bob", "^RAlice"])
    assert [records.status(fists, each) for each in (alice, bob)] == ["1 game under way", "Your turn"]
    assert (notices_to(alice), notices_to(bob)) == (["Fists: Bob^0 sits down."], [])


def test_an_invited_table_is_unlisted_and_needs_its_link(fists, alice, bob):
    table = Table.set_by(fists, alice, company=Company.INVITED)
    assert not records.listed_matches(fists, bob, Stage.OPEN)
    with pytest.raises(Refusal, match="invitation link"):
        tables.join(table.id, bob, "a guess")
    tables.join(table.id, bob, table.match.invitation)
    assert table.match.stage == Stage.PLAYING


def test_nobody_takes_a_second_seat_by_joining(fists, alice):
    table = Table.set_by(fists, alice, company=Company.ANYONE).joined_by(alice)
    assert names(table) == ["^RAlice", "Nobody yet"]


@pytest.mark.django_db(transaction=True)
def test_of_six_who_reach_for_one_seat_one_gets_it(fists, alice):
    table = Table.set_by(fists, alice, company=Company.ANYONE)
    crowd = [User.objects.create_user(name) for name in ("Ben", "Cat", "Dan", "Eve", "Fay", "Gus")]
    race(*[lambda user=user: table.joined_by(user) for user in crowd])
    assert (len(table.talk), table.match.length) == (1, 1)


def test_the_computer_fills_empty_seats_only_for_a_player(fists, alice, bob):
    table = Table.set_by(fists, alice, company=Company.ANYONE)
    with pytest.raises(Refusal, match="Only a player"):
        tables.fill_with_computers(table.id, bob)
    tables.fill_with_computers(table.id, alice)
    assert (table.match.stage, names(table)[1]) == (Stage.PLAYING, "The computer")


def test_a_table_closes_when_its_last_player_leaves(fists, alice, bob):
    table = Table.set_by(fists, alice, company=Company.ANYONE)
    tables.leave(table.id, alice)
    with pytest.raises(Refusal, match="closed"):
        table.joined_by(bob)


def test_unfinished_games_are_limited(fists, solo, alice, monkeypatch):
    monkeypatch.setattr(tables, "MOST_UNFINISHED", 1)
    with pytest.raises(Refusal, match="1 unfinished games"):
        Table.set_by(fists, alice)
    seats.resign(solo.id, alice)
    assert Table.set_by(fists, alice).match.stage == Stage.PLAYING


def test_a_player_who_is_away_gets_a_notice_of_their_turn(duel, alice, bob):
    duel.play(alice, CLOSE)
    assert notices_to(bob) == ["Fists: Your turn."]


def test_a_player_at_the_table_needs_no_notice(duel, alice, bob):
    presence.appear(bob.pk, "fists", duel.match.place, timedelta(minutes=1))
    duel.play(alice, CLOSE)
    assert notices_to(bob) == []


def test_a_game_against_the_computer_sends_no_notices(solo, alice):
    solo.play(alice, CLOSE)
    solo.computer_plays()
    assert notices_to(alice) == []


def test_a_rematch_against_the_computer_begins_with_the_same_options(solo, alice):
    seats.resign(solo.id, alice)
    again = Table(tables.rematch(solo.id, alice))
    assert (again.state.options.rounds, names(again)) == (3, ["^RAlice", "The computer"])


def test_a_rematch_changes_sides_and_keeps_the_seat_for_the_other_player(fists, duel, alice, bob, carol):
    seats.resign(duel.id, alice)
    again = Table(tables.rematch(duel.id, alice))
    assert notices_to(bob)[-1] == "Fists: ^RAlice^0 offers a rematch."
    assert records.status(fists, bob) == "A seat is being kept for you"
    with pytest.raises(Refusal, match="invitation"):
        tables.join(again.id, carol, again.match.invitation)
    assert tables.rematch(duel.id, bob).public_id == again.id
    assert (again.match.stage, again.match.turn_seconds, names(again)) == (
        Stage.PLAYING,
        120,
        ["Bob", "^RAlice"],
    )


def test_a_rematch_is_for_the_players_of_a_finished_game(duel, alice, carol):
    with pytest.raises(Refusal, match="already begun"):
        tables.rematch(duel.id, alice)
    seats.resign(duel.id, alice)
    with pytest.raises(Refusal, match="Only its players"):
        tables.rematch(duel.id, carol)


def test_a_player_who_declined_a_rematch_can_think_again(duel, alice, bob):
    seats.resign(duel.id, alice)
    again = Table(tables.rematch(duel.id, alice))
    tables.leave(again.id, bob)
    tables.rematch(duel.id, bob)
    assert again.match.stage == Stage.PLAYING


def test_only_its_players_hear_an_invited_table(fists, alice, bob):
    table = Table.set_by(fists, alice, company=Company.INVITED)
    assert [topics.hears_after(user, table.match.channel) for user in (alice, bob)] == [0, None]
