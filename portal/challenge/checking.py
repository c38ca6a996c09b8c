"""Replays the results that have come in, a slice at a time, with no lock held."""

import logging
import time

import msgspec
from django.db import DatabaseError, transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet

from portal.challenge import logs, ranking, seeds
from portal.challenge.contests import Contest, contest_of, contested
from portal.challenge.models import Result, Seed, Verdict
from portal.challenge.rerun import Bookmark, Rerun
from portal.federation.models import Incident
from portal.kit.engine import Outcome
from portal.kit.refusal import Refusal
from portal.kit.text import clean_line
from portal.matches.models import Match

log = logging.getLogger(__name__)

SLICE_SECONDS = 0.5
MOST_SECONDS = 10  # of the processor's time for one log, so that a busy machine refuses nobody
MOST_ATTEMPTS = 5  # at one slice, in case it is what kills the worker


def check_some(source: seeds.Source) -> bool:
    """Says whether any were waiting. A long log goes on only when no new one waits."""
    stop_at, waiting = time.monotonic() + SLICE_SECONDS, _waiting(source)
    found = False
    while time.monotonic() < stop_at and (result := waiting.first()):
        found = True
        _check(result, stop_at)
    return found


def mismatch(result: Result, contest: Contest, seed: Seed | None) -> str | None:
    """Why this realm cannot play it again."""
    if result.rules_version != contest.engine.rules_version:
        return "It was played under another version of the rules."
    if result.edition != contest.edition:
        return "It was played on another release's content."
    if not seed or result.seed_mark != seeds.mark_of(seed):
        return "It was played on another seed than this realm's."
    return None


def _waiting(source: seeds.Source) -> QuerySet[Result]:
    """Those whose seed has come."""
    played_here = Result.objects.filter(day=OuterRef("day"), peer=None)
    days = Seed.objects.filter(Q(net_id=source.net_id) | Exists(played_here)).values("day")
    found = Result.objects.filter(
        verdict=Verdict.WAITING, day__in=days, door__in=[each.slug for each in contested()]
    )
    return found.alias(is_begun=~Q(progress=b"")).order_by("is_begun", "pk")


def _check(result: Result, stop_at: float) -> None:
    assert result.game
    contest, seed = contest_of(result.game), Seed.objects.get(day=result.day)
    if reason := mismatch(result, contest, seed):
        _set_aside(result, Verdict.UNVERIFIED, reason)
        return
    try:
        _go_on(result, contest, seed, stop_at)
    except Refusal as refusal:
        _set_aside(result, Verdict.REFUSED, refusal.sentence)
    except DatabaseError:
        raise  # no fault of the log's
    except Exception:
        log.exception("The rules failed on result %s of the daily challenge.", result.pk)
        _set_aside(result, Verdict.REFUSED, "The rules failed on it. The server's log says how.")


def _go_on(result: Result, contest: Contest, seed: Seed, stop_at: float) -> None:
    if result.attempts >= MOST_ATTEMPTS:
        raise Refusal("The worker stopped each time that it replayed this.")
    unchanged = Result.objects.filter(pk=result.pk, verdict=Verdict.WAITING, progress=result.progress)
    unchanged.update(attempts=F("attempts") + 1)
    reached = _replay(result, contest, seed, stop_at)
    if isinstance(reached, Bookmark):
        unchanged.update(progress=msgspec.json.encode(reached), attempts=0)
    else:
        _rank(result, reached, contest.seats[0])


def _replay(result: Result, contest: Contest, seed: Seed, stop_at: float) -> Outcome | Bookmark:
    mark = msgspec.json.decode(result.progress, type=Bookmark) if result.progress else None
    began = time.thread_time() - (mark.seconds if mark else 0)
    entries = logs.unpack(bytes(result.log))
    rerun = Rerun(contest, Match(dice_key=seeds.dice_key(seed, result.door)).dice_at(0), mark)
    for entry in entries[rerun.entries :]:
        _follow(rerun, entry, give_up_at=began + MOST_SECONDS)
        if time.monotonic() > stop_at and not rerun.outcome:
            return rerun.bookmark(time.thread_time() - began)
    if not (outcome := rerun.outcome):
        raise Refusal("Its log ends before the game does.")
    return outcome


def _follow(rerun: Rerun, entry: logs.Entry, give_up_at: float) -> None:
    try:
        for _ in rerun.follow(entry):
            if time.thread_time() > give_up_at:
                raise Refusal(f"It takes more than {MOST_SECONDS} seconds to replay.")
    except Refusal as refusal:
        raise Refusal(f"At entry {rerun.entries + 1:,} of its log: {refusal.sentence}") from None


def _is_still_waiting(result: Result) -> bool:
    ranking.hold_boards()
    return Result.objects.filter(pk=result.pk, verdict=Verdict.WAITING).exists()


@transaction.atomic
def _rank(result: Result, outcome: Outcome, seat: str) -> None:
    if _is_still_waiting(result):
        ranking.rank(result, outcome, seat)


@transaction.atomic
def _set_aside(result: Result, verdict: Verdict, reason: str) -> None:
    if _is_still_waiting(result):
        ranking.set_aside(result, verdict, clean_line(reason))
        if verdict is Verdict.REFUSED:
            Incident.note(
                "A result in the daily challenge was refused. Its day's board says why.", result.peer
            )
