"""Each `Conductor` stands for a process. The tests turn them by hand, so no thread or clock is raced."""

from datetime import timedelta

import pytest

from portal.core.models import Realm
from portal.doors import switches
from portal.kit.conformance import examine
from portal.kit.content import Content
from portal.kit.playout import Playout
from portal.kit.simulation import Trial
from portal.live import presence
from portal.matches import follower, records
from portal.matches.actions import seats
from portal.matches.actions.ending import end_unranked
from portal.matches.actions.tables import Company
from portal.matches.models import Command, Lease, Stage, Step
from portal.matches.moments import replay_span
from portal.matches.realtime import inbox
from portal.matches.realtime.conductor import Conductor
from portal.tests.matches.kettle import CONTENT, ROUND, RULEBOOK, Kettle
from portal.tests.matches.tables import Table

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("clock")]
LIGHT, FEED = {"do": "light"}, {"do": "feed"}


class Process(Conductor):
    def __init__(self):
        super().__init__()
        self._thread, self.now = "none is wanted", 0

    def beats(self, count):
        for _ in range(count):
            self.now += 1
            for each in self._runs:
                self._runs[each] = self.now
            for _ in range(max(1, len(self._wanted))):
                self.go_round(self.now)


@pytest.fixture
def process(monkeypatch):
    monkeypatch.setattr(follower, "CONDUCTOR", Process())
    return follower.CONDUCTOR


@pytest.fixture
def kettle(install_game):
    return install_game("kettle", Content, rulebook=RULEBOOK, is_cooperative=True)


def light(table, user, process):
    presence.appear(user.pk, "kettle", table.match.place, timedelta(hours=1))
    table.play(user, LIGHT)
    process.attend(table.id)
    return table


@pytest.fixture
def lit(kettle, alice, bob, process):
    return light(Table.set_by(kettle, alice, company=Company.ANYONE).joined_by(bob), alice, process)


def drawn(frames):
    """The ticks that a screen would show: a view's, as a list of one, and each that an event tells of."""
    return [
        [each["view"]["tick"]] if each["type"] == "match" else event["tick"]
        for each in frames
        if each["type"] in ("match", "frame")
        for event in (each["events"] if each["type"] == "frame" else [None])
    ]


def until_tick(tab, tick):
    while not {tick} & {each for each in drawn(tab.frames) if isinstance(each, int)}:
        tab.next("frame")
    tab.settle()
    return drawn(tab.frames)


def test_the_made_up_game_conforms_with_its_bots_held_to_a_persons_pace():
    trial = Trial("1", None, {})
    playout = Playout.begin(RULEBOOK, CONTENT, trial)
    assert examine(RULEBOOK, CONTENT, trial) == len(list(playout))
    assert playout.state.logs == [7, 7, 11]  # each looks at tick 4, acts at 7 and looks again at 8


def test_a_running_match_is_saved_every_second_and_stops_at_the_end_of_the_round(lit, kettle, process):
    process.beats(19)
    assert lit.state.tick == 10
    process.beats(40)
    assert (lit.state.tick, process._runs, list(records.faults(kettle))) == (ROUND, {}, [])


def test_at_triple_speed_no_more_of_the_game_is_at_risk(lit, alice, process):
    lit.play(alice, {"do": "hurry"})
    process.beats(4)
    assert lit.state.tick == 12


def test_a_tab_gets_one_view_then_every_tick_once_then_a_view(lit, alice, follow, process):
    tab = follow(lit, alice)
    process.beats(ROUND)
    assert until_tick(tab, ROUND) == [[0], *range(1, ROUND + 1), [ROUND]]


def test_a_tab_that_comes_between_checkpoints_picks_up_at_the_next(lit, bob, follow, process):
    process.beats(13)
    tab = follow(lit, bob)
    process.beats(7)
    tab.next("match")
    process.beats(2)
    assert until_tick(tab, 22) == [[10], [20], 21, 22]


def test_a_command_is_stamped_with_its_tick_and_saved_before_it_is_answered(lit, bob, follow, process):
    tab = follow(lit, bob)
    process.beats(3)
    tab.send(type="play", id="a", revision=0, action=FEED)
    assert "played" not in [each["type"] for each in tab.settle()]
    process.beats(1)
    assert tab.next("played", "declined")["type"] == "played"
    assert (lit.state.logs, lit.seen_by(bob)["can_undo"]) == ([3], False)


def test_frames_count_their_ticks_and_a_command_takes_none(lit, bob, follow, process):
    tab = follow(lit, bob)
    process.beats(3)
    tab.send(type="play", id="a", revision=0, action=FEED)
    tab.settle()
    process.beats(1)
    until_tick(tab, 4)
    assert [each["ticks"] for each in tab.frames if each["type"] == "frame"] == [1, 1, 1, 0, 1]


def test_a_refused_command_brings_its_reason(lit, bob, follow, process):
    lit.play(bob, FEED, FEED, FEED)
    tab = follow(lit, bob)
    process.beats(1)
    tab.send(type="play", id="a", revision=0, action=FEED)
    tab.settle()
    process.beats(1)
    assert tab.next("played", "declined")["sentence"] == "There are no more logs."


def test_a_command_sent_again_acts_once_and_is_answered(lit, bob, follow, process):
    process.beats(1)
    for _ in range(2):
        tab = follow(lit, bob)
        tab.send(type="play", id="a", revision=0, action=FEED)
        tab.settle()
        process.beats(1)
    assert {"type": "played", "id": "a"} in tab.frames
    assert lit.state.logs == [1]


def test_a_second_process_takes_over_only_when_the_lease_has_run_out(clock, lit, bob, process):
    other = Process()
    other.attend(lit.id)
    process.beats(15)
    lit.play(bob, FEED)
    other.beats(20)
    assert (lit.state.tick, lit.state.logs) == (10, [])
    clock.shift(3)
    other.beats(1)
    assert (lit.state.logs, Lease.objects.get().number) == ([10], 2)


def test_a_process_that_has_lost_its_lease_commits_nothing(clock, lit, process):
    other = Process()
    other.attend(lit.id)
    process.beats(9)
    clock.shift(3)
    other.beats(1)
    process.beats(30)
    assert (lit.state.tick, process._runs) == (0, {})


def test_a_command_that_nobody_took_is_given_up_and_never_done(clock, lit, bob, follow, process):
    tab = follow(lit, bob)
    process.beats(1)
    tab.send(type="play", id="a", revision=0, action=FEED)
    tab.settle()
    clock.shift(6)
    tab.wire.pulse()
    assert tab.next("played", "declined")["sentence"] == inbox.TOO_LATE
    process.beats(10)
    assert lit.state.logs == []


def test_a_command_that_comes_as_the_round_ends_is_not_stranded(lit, bob, process):
    process.beats(ROUND - 1)
    lit.play(bob, FEED)
    process._inbox_at = process.now + 2
    process.beats(1)
    assert (lit.state.logs, Command.objects.get().is_answered) == ([ROUND], True)


def test_a_change_of_hands_overtakes_the_run_and_the_computer_joins_in(lit, bob, process):
    process.beats(5)
    seats.resign(lit.id, bob)
    process.beats(15)
    assert (lit.state.tick, lit.state.logs) == (10, [7])


def test_a_match_pauses_when_its_players_have_gone(clock, lit, process):
    clock.shift(3600)
    process.beats(ROUND)
    assert (lit.state.tick, lit.state.is_lit, Step.objects.latest("number").kind) == (30, False, "suspension")


def test_past_the_limit_a_match_waits_says_so_and_then_runs(settings, kettle, lit, carol, follow, process):
    settings.LIVE_MATCHES = 1
    process.beats(1)
    second = light(Table.set_by(kettle, carol), carol, process)
    tab = follow(second, carol)
    process.beats(ROUND - 2)
    assert "runs 1 game at once" in tab.next("held")["sentence"]
    assert second.state.tick == 0
    process.beats(12)
    assert second.state.tick == 10


def test_a_faulty_match_stops_no_other(kettle, lit, carol, process, monkeypatch, caplog):
    second = light(Table.set_by(kettle, carol), carol, process)
    second.play(carol, {"do": "hurry"})
    monkeypatch.setattr(Kettle, "speed", lambda self, state: 1 // (3 - state.speed) + 1)
    process.beats(10)
    assert (lit.state.tick, second.state.tick) == (10, 0)
    assert "was interrupted" in caplog.text


def test_allies_are_each_ranked_and_the_replay_runs_the_ticks_again(kettle, lit, alice, process, monkeypatch):
    process.beats(ROUND)
    light(lit, alice, process)
    process.beats(ROUND)
    heat = lit.state.heat
    assert (lit.match.stage, [each.points for each in records.scores(kettle, 5)]) == (
        Stage.OVER,
        [heat, heat],
    )
    events = [each for step in replay_span(lit.match, 0) for each in step["events"]]
    assert ([each.tick for each in events], events[-1].heat) == (list(range(1, 2 * ROUND + 1)), heat)
    monkeypatch.setattr(Kettle, "rules_version", 2)
    assert [each for step in replay_span(lit.match, 0) for each in step["events"]] == []


def test_a_command_left_by_a_crash_is_not_carried_out_later(clock, lit, bob, process):
    process.beats(1)
    lit.play(bob, FEED)
    clock.shift(6)
    other = Process()
    other.attend(lit.id)
    other.beats(10)
    assert (lit.state.logs, Command.objects.get().refusal) == ([], inbox.TOO_LATE)


def test_a_game_with_the_computer_as_an_ally_is_unranked(kettle, alice):
    assert not Table.set_by(kettle, alice).match.ranked


def test_a_match_pauses_at_its_next_checkpoint_when_its_door_is_turned_off(lit, kettle, process):
    switches.turn_off(Realm.current(), kettle.door)
    process.beats(10)
    assert Step.objects.latest("number").kind == "suspension"


def test_a_running_match_that_the_sysop_ends_stays_ended(lit, process):
    length = lit.match.length
    end_unranked(lit.match.pk)
    process.beats(20)
    assert (lit.match.stage, lit.match.length) == (Stage.OVER, length)
