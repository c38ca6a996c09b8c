"""Each day's secret. A coordinator or a lone realm issues it, and a member only ever receives it."""

from datetime import date, timedelta
from hashlib import blake2b
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q

from portal.challenge.contests import today
from portal.challenge.models import Result, Seed, Verdict
from portal.core.models import Realm
from portal.federation.models import Net

DAYS_AHEAD = 3


class Source(NamedTuple):
    """Where this realm's seeds come from."""

    net_id: str = ""
    net_name: str = ""
    is_here: bool = True


def source_in(net: Net | None) -> Source:
    if not (net and net.is_member):
        return Source()
    roster = net.roster
    return Source(roster.net, roster.name, net.is_coordinator)


def usable(day: date, source: Source) -> Seed | None:
    """One from before this realm joined or left a net serves out the day, if it has been played on."""
    seed = Seed.objects.filter(day=day).first()
    return seed if seed and (seed.net_id == source.net_id or _is_played(day)) else None


def issue(source: Source) -> None:
    """A new coordinator keeps the seeds that the last one sent."""
    days = [today() + timedelta(days=ahead) for ahead in range(DAYS_AHEAD + 1 if source.net_id else 1)]
    issued = set(Seed.objects.filter(day__in=days, net_id=source.net_id).values_list("day", flat=True))
    for day in days:
        if day not in issued:
            with transaction.atomic():
                if not accept(day, _derived(day, source.net_id), source.net_id):
                    Seed.objects.filter(day=day).update(net_id=source.net_id)


def accept(day: date, key: bytes, net_id: str) -> bool:
    """False if the day has been played on another seed, which then stays."""
    seed, is_new = Seed.objects.select_for_update().get_or_create(
        day=day, defaults={"key": key, "net_id": net_id}
    )
    if bytes(seed.key) != key and _is_played(day):
        return False
    if not is_new:
        Seed.objects.filter(day=day).update(key=key, net_id=net_id)
    return True


def dice_key(seed: Seed, door: str) -> bytes:
    return blake2b(f"dice {door}".encode(), key=bytes(seed.key), digest_size=32).digest()


def mark_of(seed: Seed) -> str:
    """It tells two seeds apart, and gives neither away."""
    return blake2b(b"mark", key=bytes(seed.key), digest_size=8).hexdigest()


def _derived(day: date, net_id: str) -> bytes:
    """Not drawn at random, so that a realm restored from an old backup issues the same ones again."""
    key = bytes(Realm.current().dice_key)
    return blake2b(f"{net_id} {day}".encode(), key=key, person=b"challenge seed", digest_size=32).digest()


def _is_played(day: date) -> bool:
    return Result.objects.filter(Q(peer=None) | Q(verdict=Verdict.RANKED), day=day).exists()
