from dataclasses import replace
from unittest.mock import patch

import pytest
from django.db import OperationalError

from portal.kit.refusal import Refusal
from portal.matches import editions, log, records, sitting, tasks
from portal.matches.actions import play, seats
from portal.matches.actions.tables import Company
from portal.matches.models import Match, Step
from portal.tests.matches.fists import RULEBOOK, Add, Close, Fists, frugal
from portal.tests.matches.tables import ADD, CLOSE, Table, override
from testing.parallel import race


def test_a_move_is_saved_and_logged(solo, alice):
    solo.play(alice, ADD, ADD)
    assert solo.state.hands["left"].pebbles == 2
    steps = Step.objects.order_by("number").values_list("number", "kind", "seat")
    assert list(steps) == [(0, "opening", ""), (1, "action", "left"), (2, "action", "left")]


@pytest.mark.parametrize(
    ("who", "action", "reason"),
    [
        ("alice", {"do": "add", "pebbles": 101}, "Your bag is empty"),
        ("alice", {"do": "add", "pebbles": "1"}, "makes no sense: Expected `int`"),
        ("alice", {"do": "add", "sleeve": 1}, "makes no sense: .* unknown field `sleeve`"),
        ("alice", {"do": "cheat"}, "makes no sense"),
        ("alice", [], "makes no sense"),
        ("bob", ADD, "It is not your turn"),
        ("carol", ADD, "only watching"),
    ],
)
def test_a_refused_move_changes_nothing(duel, request, who, action, reason):
    before = list(Match.objects.values())
    with pytest.raises(Refusal, match=reason):
        duel.play(request.getfixturevalue(who), action)
    assert list(Match.objects.values()) == before


@pytest.mark.parametrize("revision", [1, 3])
def test_a_tab_that_is_behind_or_ahead_cannot_act(solo, alice, revision):
    solo.play(alice, ADD)
    with pytest.raises(Refusal, match="had moved on"):
        solo.play(alice, ADD, revision=revision)


def test_a_move_made_before_ones_turn_came_is_stale(duel, alice, bob):
    duel.play(alice, CLOSE)
    with pytest.raises(Refusal, match="had moved on"):
        duel.play(bob, ADD, revision=1)


def test_seats_that_act_together_do_not_make_each_other_stale(fists, alice, bob):
    table = Table.set_by(fists, alice, company=Company.ANYONE, options={"order": "together"}).joined_by(bob)
    table.play(alice, ADD, ADD)
    table.play(bob, ADD, revision=1)
    assert [hand.pebbles for hand in table.state.hands.values()] == [2, 1]


def test_nobody_moves_in_a_finished_game(duel, alice, bob):
    duel.win(alice)
    duel.play(bob, CLOSE)
    with pytest.raises(Refusal, match="over"):
        duel.play(alice, ADD)


@pytest.mark.django_db(transaction=True)
def test_of_eight_tabs_at_one_revision_one_acts(solo, alice):
    race(*[lambda: solo.play(alice, ADD, revision=1)] * 8)
    assert solo.state.hands["left"].pebbles == 1


def test_undo_goes_back_a_step_and_raises_the_revision(solo, alice):
    solo.play(alice, ADD, ADD)
    solo.undo(alice)
    assert (solo.state.hands["left"].pebbles, solo.match.revision, Step.objects.count()) == (1, 4, 2)


def test_undo_reaches_the_opening_across_whole_states_and_stops(solo, alice, fists):
    solo.play(alice, *[ADD] * (log.SPAN + 2))
    for pebbles in reversed(range(log.SPAN + 2)):
        solo.undo(alice)
        assert solo.state.hands["left"].pebbles == pebbles
    with pytest.raises(Refusal, match="nothing to take back"):
        solo.undo(alice)
    assert list(records.faults(fists)) == []


def test_undo_never_crosses_a_roll_though_the_engine_allows_it(fists, alice):
    table = Table.set_by(fists, alice, options={"rounds": "3", "order": "together"})
    table.computer_plays()
    table.play(alice, CLOSE)
    assert (table.state.round, table.seen_by(alice)["can_undo"]) == (2, False)
    with pytest.raises(Refusal, match="nothing to take back"):
        table.undo(alice)


def test_undo_never_crosses_another_seats_move(fists, alice, bob):
    table = Table.set_by(fists, alice, company=Company.ANYONE, options={"order": "together"}).joined_by(bob)
    table.play(alice, ADD)
    table.play(bob, ADD)
    with pytest.raises(Refusal, match="nothing to take back"):
        table.undo(alice)


def test_each_sees_only_their_own_pebbles(duel, alice, bob, carol):
    duel.play(alice, ADD)
    told = [(seen["view"]["pebbles"], seen["events"]) for seen in map(duel.seen_by, (alice, bob, carol))]
    assert told == [(1, [{"type": "added", "seat": "left", "pebbles": 1}]), (0, []), (None, [])]


def test_a_tab_is_told_only_what_followed_its_revision(solo, alice):
    solo.play(alice, ADD, {"do": "add", "pebbles": 2})
    solo.undo(alice)
    solo.play(alice, {"do": "add", "pebbles": 3})
    assert [each["pebbles"] for each in solo.seen_by(alice, after=3)["events"]] == [3]


def test_at_one_screen_the_view_follows_the_turn(fists, alice):
    table = Table.set_by(fists, alice, company=Company.ONE_SCREEN)
    table.play(alice, ADD, CLOSE)
    seen = table.seen_by(alice)
    assert (seen["seat"], seen["can_act"], seen["view"]["pebbles"], table.match.ranked) == (
        "right",
        True,
        0,
        False,
    )


def test_a_hint_is_the_usual_bots_plan_and_changes_nothing(solo, alice):
    assert play.hint(solo.id, alice, 1) == [Add(), Close()]
    assert solo.match.revision == 1


def test_the_computer_takes_its_whole_turn(solo, alice):
    solo.play(alice, CLOSE)
    solo.computer_plays()
    assert (solo.state.round, solo.seen_by(alice)["can_act"], solo.match.dice_counter) == (2, True, 2)


def test_the_sweep_finds_a_computers_turn_whose_task_was_lost(clock, solo, alice):
    solo.play(alice, CLOSE)
    clock.shift(3)
    tasks.sweep()
    assert solo.state.round == 2


def test_the_computers_turn_is_dropped_if_the_match_changed_while_it_thought(solo, alice, monkeypatch):
    def slow(content, view, dice):
        seats.resign(solo.id, alice)
        return frugal(content, view, dice)

    monkeypatch.setitem(RULEBOOK.bots, "frugal", slow)
    solo.play(alice, CLOSE)
    solo.computer_plays()
    assert (solo.state.round, solo.match.outcome["words"]) == (1, "Left hand gives up.")


def test_the_random_bot_moves_for_one_that_fails(solo, alice, monkeypatch, caplog):
    monkeypatch.setitem(RULEBOOK.bots, "frugal", lambda *_: [Add(5), Add(1000)])
    monkeypatch.setitem(RULEBOOK.bots, "random", lambda *_: [Add()])
    solo.play(alice, CLOSE)
    solo.computer_plays()
    assert "could not choose" in caplog.text
    assert solo.state.hands["right"].pebbles == 1


def test_a_match_that_cannot_be_read_rests_and_holds_up_no_other(clock, duel, solo, alice):
    Match.objects.filter(public_id=duel.id).update(state_version=99)
    clock.shift(120)
    solo.play(alice, CLOSE)
    clock.shift(3)
    tasks.sweep()
    assert solo.state.round == 2
    assert duel.seats["left"].due_at - solo.match.moved_at == tasks.REST_AFTER_A_FAULT


def test_a_match_does_not_rest_because_the_database_was_restarted(clock, solo, alice):
    solo.play(alice, CLOSE)
    clock.shift(3)
    lost = OperationalError("the connection is lost")
    with patch.object(tasks.computer, "play", side_effect=lost), pytest.raises(OperationalError):
        tasks.sweep()
    tasks.sweep()
    assert solo.state.round == 2


def test_a_match_keeps_the_content_that_it_began_with(fists, solo, alice):
    override(fists, "bags", "[usual]\npebbles = 1\n")
    solo.play(alice, ADD, ADD)
    with pytest.raises(Refusal, match="bag is empty"):
        Table.set_by(fists, alice).play(alice, ADD, ADD)


def test_an_old_state_is_upgraded_to_play_on_and_to_undo(fists, solo, alice, monkeypatch):
    class Doubled(Fists):
        state_version = 2
        upgrades = {
            1: lambda fields: fields["hands"]["left"].update(pebbles=fields["hands"]["left"]["pebbles"] * 2)
        }

    solo.play(alice, ADD, ADD)
    monkeypatch.setitem(vars(fists), "rulebook", replace(RULEBOOK, engine=Doubled))
    editions._engine.cache_clear()
    solo.play(alice, ADD)
    seen = [solo.state.hands["left"].pebbles]
    for _ in range(2):
        solo.undo(alice)
        seen.append(solo.state.hands["left"].pebbles)
    assert seen == [5, 4, 2]


def test_at_the_limit_of_steps_whoever_took_most_loses(duel, alice, bob, monkeypatch):
    monkeypatch.setattr(sitting, "MOST_STEPS", 5)
    duel.play(alice, ADD, ADD, CLOSE)
    duel.play(bob, ADD)
    assert duel.match.outcome["winners"] == ["right"]


def test_the_audit_finds_a_broken_state(fists, solo):
    Match.objects.update(state=bytes(solo.match.state).replace(b'"pebbles":0', b'"pebbles":999'))
    assert [fault.partition(": ")[2] for fault in records.faults(fists)] == [
        "a fist holds more than its bag",
        "its log ends elsewhere",
    ]


@pytest.mark.parametrize(("model", "column"), [(Match, "state"), (Step, "packed_state")])
def test_the_audit_names_a_match_that_cannot_be_read(fists, solo, model, column):
    model.objects.update(**{column: b"noise"})
    assert list(records.faults(fists)) == [f"match {solo.match.public_id}: it is damaged, and cannot be read"]
