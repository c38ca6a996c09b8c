"""Actions on their way from any process to the one that runs their match, and its answers."""

from collections.abc import Collection, Sequence
from datetime import timedelta

from django.db.models import QuerySet

from portal.core import clock
from portal.core.prepared import prepared
from portal.kit.refusal import Refusal
from portal.matches.models import Command

PATIENCE = timedelta(seconds=5)
KEPT = timedelta(days=2)  # as long as a receipt
TOO_LATE = "The game was interrupted, so that was not done."


def key_of(user_id: int, request_id: str) -> str:
    return f"{user_id}/{request_id}"


def waiting_for(match_ids: Collection[int]) -> list[Command]:
    return sorted((each for each in _unanswered() if each.match_id in match_ids), key=lambda each: each.pk)


@prepared
def _unanswered() -> QuerySet[Command]:
    """They are few, and have an index of their own."""
    return Command.objects.filter(is_answered=False)


def store_answers(commands: Sequence[Command]) -> bool:
    """False if one has been given up meanwhile. Then none of them may be committed."""
    unanswered = Command.objects.filter(is_answered=False)
    return all(
        unanswered.filter(pk=each.pk).update(is_answered=True, refusal=each.refusal) for each in commands
    )


def answers_to(public_id: str, keys: Collection[str]) -> dict[str, str]:
    """Each refusal, or "" for one that was done. Those that have waited too long are given up."""
    theirs = Command.objects.filter(match__public_id=public_id, key__in=keys)
    found = list(theirs.defer("action"))
    if late := [each.pk for each in found if not each.is_answered and each.at < clock.now() - PATIENCE]:
        theirs.filter(pk__in=late, is_answered=False).update(is_answered=True, refusal=TOO_LATE)
        found = list(theirs.all())
    return {each.key: each.refusal for each in found if each.is_answered}


def require_fresh(command: Command) -> None:
    """One left by a crash is no longer what its player wants, and may have been the cause."""
    if command.at < clock.now() - PATIENCE:
        raise Refusal(TOO_LATE)


def forget_old() -> None:
    Command.objects.filter(at__lt=clock.now() - KEPT).delete()
