"""Discarding what has had its time, the sysop's veto, and the audit."""

from collections.abc import Iterator
from itertools import groupby

from django.db import transaction
from django.db.models import QuerySet

from portal.accounts.models import User
from portal.challenge import ranking
from portal.challenge.contests import KEPT, LATEST_NEWS, today
from portal.challenge.models import Result, Seed, Verdict
from portal.doors.panel import record_deed
from portal.kit import caret
from portal.kit.refusal import Refusal
from portal.matches.models import Match, Seat, Stage

BATCH = 10


def prune() -> bool:
    """Does a little, and says whether it got to the end. A day's seed is the last of it to go."""
    unchecked = Result.objects.filter(verdict=Verdict.WAITING, day__lt=today() - 2 * LATEST_NEWS)
    unchecked.update(verdict=Verdict.UNVERIFIED, reason="That day's seed never reached this realm.")
    unranked = Result.objects.filter(
        verdict__in=(Verdict.UNVERIFIED, Verdict.REFUSED), day__lt=today() - KEPT
    )
    if not _discard_copies(unranked):
        return False
    unranked.exclude(peer=None).delete()
    if not (seed := Seed.objects.filter(day__lt=today() - KEPT).first()):
        return True
    results = Result.objects.filter(day=seed.day)
    if _discard_copies(results):
        results.exclude(peer=None).exclude(place=1).delete()
        results.update(log=b"")
        seed.delete()
    return False


@transaction.atomic
def _discard_copies(results: QuerySet[Result]) -> bool:
    """The matches that were made for watching. Says whether all have gone."""
    copies = list(
        results.filter(match__isnull=False, peer__isnull=False).values_list("match", flat=True)[:BATCH]
    )
    Seat.objects.filter(match__in=copies).delete()
    Match.objects.filter(pk__in=copies).delete()
    return len(copies) < BATCH


@transaction.atomic
def strike(result: Result, sysop: User) -> None:
    """From this realm's board alone."""
    ranking.hold_boards()
    result.refresh_from_db()
    if result.verdict not in (Verdict.RANKED, Verdict.UNVERIFIED):
        raise Refusal("That result is not on the board.")
    ranking.set_aside(result, Verdict.REFUSED, "The sysop struck it from the board.")
    record_deed(
        sysop,
        f"Struck {caret.plain(result.name)} from the daily challenge of {result.day}, in {result.door}.",
    )


def faults() -> Iterator[str]:
    """Of the days whose boards are still whole."""
    recent = Result.objects.filter(day__gte=today() - KEPT)
    ranked = recent.filter(verdict=Verdict.RANKED).order_by("day", "door", "-score")
    for (day, door), rows in groupby(
        ranked.values_list("day", "door", "score", "place"), lambda row: row[:2]
    ):
        places: dict[int, int] = {}
        if any(places.setdefault(score, nth) != place for nth, (*_, score, place) in enumerate(rows, 1)):
            yield f"the places of {day} in {door} do not follow the scores"
    tried = recent.filter(match__isnull=False).values_list(
        "match__public_id", "match__stage", "match__outcome", "verdict", "score"
    )
    for public_id, stage, outcome, verdict, score in tried:
        if (verdict == Verdict.PLAYING) != (stage == Stage.PLAYING):
            yield f"match {public_id} is {stage}, but its result is {verdict}"
        elif verdict == Verdict.RANKED and score and score not in (outcome or {})["scores"].values():
            yield f"match {public_id} did not score what its result says"
    if strays := Match.objects.filter(stage=Stage.PLAYING, challenge_day__isnull=False).exclude(
        pk__in=Result.objects.filter(verdict=Verdict.PLAYING, match__isnull=False).values("match")
    ):
        yield from (f"match {each.public_id} is nobody's try" for each in strays)
