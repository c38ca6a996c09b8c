"""Everything that changes a place on a board. Each runs in a transaction."""

from django.db.models import F, QuerySet

from portal.challenge.models import Result, Verdict
from portal.core.locks import hold
from portal.kit.engine import Outcome


def hold_boards() -> None:
    hold("challenge")


def rank(result: Result, outcome: Outcome, seat: str) -> None:
    """The caller holds the boards, here and below."""
    result.score, result.words = outcome.scores.get(seat, 0), outcome.words
    result.place = _rivals(result).filter(score__gt=result.score).count() + 1
    _rivals(result).filter(score__lt=result.score).update(place=F("place") + 1)
    _settle(result, Verdict.RANKED, "")


def set_aside(result: Result, verdict: Verdict, reason: str) -> None:
    if result.place:
        _rivals(result).filter(score__lt=result.score).update(place=F("place") - 1)
    result.place = None
    _settle(result, verdict, reason)


def _rivals(result: Result) -> QuerySet[Result]:
    return Result.objects.filter(day=result.day, door=result.door, place__isnull=False)


def _settle(result: Result, verdict: Verdict, reason: str) -> None:
    result.verdict, result.reason, result.progress = verdict, reason, b""
    result.save(update_fields=["verdict", "reason", "progress", "score", "words", "place"])
