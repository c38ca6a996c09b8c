"""One process at a time runs a match. A lease that is not renewed expires, and any other may take it."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet

from portal.core import clock
from portal.core.locks import hold
from portal.core.prepared import prepared
from portal.kit.refusal import Refusal
from portal.kit.text import counted
from portal.matches.models import Lease, Match

LIFE = timedelta(seconds=3)


def _live() -> QuerySet[Lease]:
    return Lease.objects.filter(expires_at__gt=clock.now())


def is_held(public_id: str) -> bool:
    return bool(_holding(public_id, clock.now()))


@prepared
def _holding(public_id: str, now: datetime) -> QuerySet[Lease]:
    return Lease.objects.filter(match__public_id=public_id, expires_at__gt=now)


def take(match: Match) -> int | None:
    """The new lease's number, unless somebody holds one."""
    _require_room()  # first without the lock, since those who wait ask often
    with transaction.atomic():
        hold("leases")
        lease, _ = Lease.objects.select_for_update().get_or_create(match=match)
        if lease.expires_at > clock.now():
            return None
        _require_room()
        lease.number, lease.expires_at = lease.number + 1, clock.now() + LIFE
        lease.save()
        return lease.number


def renew(match: Match, number: int, life: timedelta = LIFE) -> bool:
    """False if another has taken it since. It stays this one's until the transaction ends."""
    return bool(Lease.objects.filter(match=match, number=number).update(expires_at=clock.now() + life))


def release(match: Match, number: int) -> bool:
    return renew(match, number, timedelta())


def _require_room() -> None:
    if _live().count() >= settings.LIVE_MATCHES:
        most = counted(settings.LIVE_MATCHES, "game")
        raise Refusal(f"This realm runs {most} at once. Yours goes on as soon as one has a break.")
