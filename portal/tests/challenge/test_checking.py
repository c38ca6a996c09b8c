"""Results from another realm, honest and forged."""

import base64
import builtins
import json
import zlib
from pathlib import Path

import msgspec
import pytest

from portal.challenge import arrivals, checking, rerun, rivals, screening, seeds, tasks
from portal.challenge.contests import contest_of, contested
from portal.challenge.models import Result
from portal.kit.dice import Dice
from portal.matches.actions import seats
from portal.matches.actions.commit import commit, holding
from portal.matches.game import find_game
from portal.matches.models import Step, StepKind
from portal.matches.moments import replay_span
from portal.tests.challenge.entrants import (
    TODAY,
    board,
    exchange,
    give_up,
    judged,
    log_in,
    played_abroad,
    report_of,
    table_of,
    with_log,
)
from portal.tests.federation.cast import incidents, outcomes, queue_at, talk

PINNED = json.loads((Path(__file__).parents[3] / "docs" / "protocol" / "challenge.json").read_bytes())
every_game = pytest.mark.parametrize("game", contested(), ids=lambda game: game.slug)


@pytest.fixture(autouse=True)
def pinned_seed(net):
    """So that every run plays the same games."""
    seeds.accept(TODAY, base64.b64decode(PINNED["challenge.seeds"]["seeds"][0]["key"]), net.roster.net)


def last_view(match):
    return replay_span(match, (match.length - 1) // 32)[-1]


@every_game
def test_a_bots_try_replays_to_the_same_end_and_can_be_watched(game, rival, alice):
    rivals.play_out(game, alice)
    own = Result.objects.get()
    theirs = judged(rival, report_of(alice, game) | {"handle": "Tamsin"})
    assert board(game) == [(1, "^RAlice", own.score), (1, "Tamsin", own.score)]
    assert theirs.words == own.words
    copy = screening.replay_of(theirs, alice)
    assert bytes(copy.state) == bytes(own.match.state)
    assert last_view(copy)["view"] == last_view(own.match)["view"]
    assert screening.replay_of(theirs, alice) == copy


@pytest.mark.parametrize("report", PINNED["challenge.result"], ids=lambda report: report["door"])
def test_the_pinned_examples_replay_unless_the_rules_say_that_they_have_changed(report, rival):
    """If one is refused, the rules or the usual bot have changed: raise the engine's `rules_version`."""
    contest, result = contest_of(find_game(report["door"])), judged(rival, report)
    is_alike = (report["rules_version"], report["edition"]) == (contest.engine.rules_version, contest.edition)
    assert (result.verdict, result.score) == ("ranked" if is_alike else "unverified", report["score"])


def test_the_computer_sums_no_floats_since_releases_of_python_round_them_differently(
    spiders, rival, monkeypatch
):
    report, usual = played_abroad(spiders), sum

    def exact(amounts, start=0):
        amounts = list(amounts)
        assert float not in map(type, amounts)
        return usual(amounts, start)

    monkeypatch.setattr(builtins, "sum", exact)
    assert judged(rival, report).verdict == "ranked"


def test_an_undone_move_does_not_change_what_the_computer_does(spiders, rival):
    def dither(game, user):
        (table := table_of(game, user)).computer_plays()
        move = next(iter(game.rulebook.usual_bot(contest_of(game).content, *_look(table))))
        table.play(user, msgspec.to_builtins(move))
        table.undo(user)
        rivals.play_out(game, user)

    assert judged(rival, played_abroad(spiders, play=dither)).verdict == "ranked"


def _look(table):
    return contest_of(table.match.game).engine.view(table.state, "people"), Dice.seeded(1)


def test_a_try_given_up_while_the_computer_thinks_replays(spiders, rival):
    assert judged(rival, played_abroad(spiders, play=give_up)).verdict == "ranked"


def test_a_wave_that_was_suspended_replays(castle, rival):
    def wander_off(game, user):
        (table := table_of(game, user)).play(user, {"do": "go"})
        with holding(table.id) as sitting:
            sitting.engine.suspend(sitting.state)
            sitting.record(StepKind.SUSPENSION)
            commit(sitting)
        table.play(user, {"do": "pause", "paused": False})
        seats.resign(table.id, user)

    report = played_abroad(castle, play=wander_off)
    assert [entry[0] for entry in log_in(report)] == ["move", "suspension", "move", "resignation"]
    assert judged(rival, report).verdict == "ranked"


def test_the_score_is_the_replays_and_not_the_packets(dungeon, rival):
    report = played_abroad(dungeon)
    assert judged(rival, report | {"score": 999_999}).score == report["score"]


@pytest.mark.parametrize(
    ("slug", "forge", "reason"),
    [
        (
            "spiders",
            lambda log: [["move", {"do": "done"}], *log[1:]],
            "entry 1 of its log: It is not your turn",
        ),
        ("spiders", lambda log: [["computer", 1], ["resignation"]], "would have played otherwise"),
        ("spiders", lambda log: [log[0], ["computer", 1]], "not the computer's turn"),
        ("spiders", lambda log: [log[0], ["ticks", 5]], "clock was not running"),
        ("dungeon", lambda log: log[:-1], "ends before the game does"),
        ("dungeon", lambda log: [*log, ["resignation"]], "over already"),
        ("dungeon", lambda log: [["move", {"do": "walk", "to": [40, 40]}], *log], "At entry 1 of its log"),
        ("dungeon", lambda log: [["move", {"do": "\0win"}]], "makes no sense"),
        ("dungeon", lambda log: {"score": 5}, "makes no sense"),
        ("dungeon", lambda log: [["suspension"]] * 10_001, "over 10,000 entries"),
        ("castle_td", lambda log: [["ticks", 10]], "clock was not running"),
        ("castle_td", lambda log: [["move", {"do": "go"}], ["ticks", 10**9]], "makes no sense"),
        ("castle_td", lambda log: [["move", {"do": "advance", "ticks": 5}]], "makes no sense"),
    ],
)
def test_a_forged_log_is_refused_and_the_sysop_is_told(slug, forge, reason, rival):
    report = played_abroad(find_game(slug), play=give_up if slug == "castle_td" else rivals.play_out)
    result = judged(rival, with_log(report, forge(log_in(report))))
    assert (result.verdict, result.place) == ("refused", None)
    assert reason in result.reason
    assert incidents() == ["A result in the daily challenge was refused. Its day's board says why."]


@pytest.mark.parametrize("log", [b"", b"nonsense", zlib.compress(b" " * 50_000_000)], ids=len)
def test_a_log_that_does_not_unpack_is_refused(log, dungeon, rival):
    report = played_abroad(dungeon, play=give_up) | {"log": base64.b64encode(log).decode()}
    assert judged(rival, report).verdict == "refused"


@pytest.mark.parametrize("change", [{"rules_version": 99}, {"edition": "0" * 64}, {"seed_mark": "0" * 16}])
def test_a_result_from_other_rules_content_or_seed_is_unverified(change, dungeon, rival):
    result = judged(rival, played_abroad(dungeon) | change)
    assert (result.verdict, board(dungeon), incidents()) == ("unverified", [], [])


@pytest.mark.parametrize(("module", "limit"), [(checking, "MOST_SECONDS"), (rerun, "MOST_STEPS")])
def test_a_replay_is_bounded_in_time_and_steps(module, limit, dungeon, rival, monkeypatch):
    report = played_abroad(dungeon)
    monkeypatch.setattr(module, limit, -1)
    assert "more than -1" in judged(rival, report).reason


@every_game
def test_a_replay_goes_on_from_slice_to_slice(game, rival, monkeypatch):
    report = played_abroad(game)
    queue_at(rival, report, "challenge.result")
    talk(rival)
    slices = 0
    while result := Result.objects.filter(verdict="waiting").first():
        checking._check(result, stop_at=0)
        slices += 1
    assert (slices, board(game)) == (len(log_in(report)), [(1, "Tamsin", report["score"])])


@pytest.mark.parametrize(("kills", "verdict"), [(4, "ranked"), (5, "refused")])
def test_a_replay_outlives_its_worker_but_not_for_ever(kills, verdict, dungeon, rival, monkeypatch):
    def die(*_):
        raise SystemExit

    queue_at(rival, played_abroad(dungeon), "challenge.result")
    talk(rival)
    with monkeypatch.context() as patch:
        patch.setattr(checking, "_replay", die)
        for _ in range(kills):
            with pytest.raises(SystemExit):
                tasks.sweep()
    exchange(rival)
    assert Result.objects.get().verdict == verdict


def test_a_players_first_result_stands_however_the_name_is_written(dungeon, rival):
    poor, good = played_abroad(dungeon, play=give_up), played_abroad(dungeon)
    exchange(rival, ("challenge.result", poor), ("challenge.result", good | {"handle": "^GTAMSIN"}))
    assert board(dungeon) == [(1, "Tamsin", 0)]
    assert set(outcomes()) == {"applied"}


def test_a_realm_can_enter_only_so_many(dungeon, rival, monkeypatch):
    monkeypatch.setattr(arrivals, "MOST_FROM_A_REALM", 2)
    report = played_abroad(dungeon, play=give_up)
    exchange(rival, *(("challenge.result", report | {"handle": name}) for name in ("Ann", "Ben", "Cat")))
    assert (len(board(dungeon)), outcomes()[-1]) == (2, "bounced")


@pytest.mark.parametrize(
    ("change", "outcome"),
    [
        ({"day": "2030-06-02"}, "bounced"),
        ({"day": "9999-12-31"}, "bounced"),
        ({"handle": "^R\0 "}, "bounced"),
        ({"log": "AAAA" * 30_001}, "bounced"),
        ({"day": "0001-01-01"}, "applied"),
        ({"door": "lurkers"}, "applied"),
    ],
)
def test_a_result_that_has_no_board_here_is_not_kept(change, outcome, dungeon, rival):
    exchange(rival, ("challenge.result", played_abroad(dungeon, play=give_up) | change))
    assert (outcomes()[-1], Result.objects.count(), Step.objects.count()) == (outcome, 0, 0)
