"""Whether each part of the realm is well, in words, with the fix for whatever is not."""

import shutil
from collections.abc import Iterator
from datetime import timedelta
from typing import NamedTuple

from django.conf import settings
from django.db import connection
from django.urls import reverse

from portal.backup import shelf
from portal.backup.models import Rota
from portal.core import clock
from portal.core.models import Realm
from portal.core.templatetags.wording import ago, countdown
from portal.doors.registry import all_doors
from portal.federation.models import Net
from portal.kit.text import counted
from portal.nightly.models import NightlyRun
from portal.sysop.dashboard import pulses
from portal.sysop.net.report import PeerReport, net_report

LEAST_FREE_MB = 500
LATE = timedelta(minutes=15)
STALE_BACKUP = timedelta(days=2)
STARTING_UP = timedelta(seconds=30)
_STARTED = clock.now()


class Finding(NamedTuple):
    part: str
    words: str
    fix: str = ""  # blank if all is well
    link: str = ""


def findings(realm: Realm) -> Iterator[Finding]:
    yield _database()
    yield from _jobs()
    yield _nights(realm)
    yield _backups(realm)
    if net := Net.current():
        yield from map(_link, net_report(net, with_ledgers=False).peers)


def _database() -> Finding:
    free = shutil.disk_usage(settings.DATA_FOLDER).free // 10**6
    words = f"{connection.display_name} answers, and the data folder's disk has {free:,} MB free."
    return Finding("Database", words, "Free some space: a full disk stops all play." * (free < LEAST_FREE_MB))


def _jobs() -> Iterator[Finding]:
    """A worker shows life only by running what the beat sends it."""
    for name in ("beat", "worker"):
        part, last = name.title(), pulses.last_sign(name)
        if pulses.is_alive(name):
            yield Finding(part, "Running.")
        elif clock.now() - _STARTED < STARTING_UP:
            yield Finding(part, "The server has only just started. Look again in a moment.")
        elif name == "worker" and not pulses.is_alive("beat"):
            yield Finding(part, "It cannot be checked without the beat.", "Mend the beat first.")
        else:
            start = f"Start `doorkeep {name}`, and check that it reaches Redis."
            fix = "Restart `doorkeep serve`, and read its log." if settings.EMBEDDED else start
            silence = f"Last heard {ago(last)}" if last else "Never heard"
            yield Finding(part, f"{silence}. Days, timers and the net stand still without it.", fix)


def _nights(realm: Realm) -> Finding:
    titles, link = {door.slug: door.title for door in all_doors()}, reverse("sysop:nights")
    waiting = NightlyRun.objects.filter(finished_at=None, door__in=titles).order_by("day")
    if failed := waiting.exclude(failed_at=None).first():
        fix = "Read the error, mend its cause and retry. That door's later nights wait for it."
        return Finding("Nights", f"Day {failed.day} of {titles[failed.door]} failed.", fix, link)
    if realm.day_ends_at < clock.now() - LATE or waiting.filter(due_at__lt=clock.now() - LATE).exists():
        return Finding("Nights", "A night is overdue.", "Run what is due, and check the worker.", link)
    return Finding(
        "Nights", f"It is day {realm.day}. The next begins in {countdown(realm.day_ends_at)}.", "", link
    )


def _backups(realm: Realm) -> Finding:
    rota, kept, link = Rota.current(), shelf.contents(), reverse("sysop:backups")
    if rota.error:
        return Finding("Backups", f"The last one failed. {rota.error}", "Mend that, then back up now.", link)
    fix = "Back up now, and check the worker." + " It must share this data folder." * (not settings.EMBEDDED)
    if kept:
        words = f"{counted(len(kept), 'backup')} kept. The newest was made {ago(kept[0].at)}."
        return Finding("Backups", words, fix * (kept[0].at < clock.now() - STALE_BACKUP), link)
    if realm.day == 1 or (rota.day == 1 and clock.now() < realm.day_began_at + LATE):
        return Finding("Backups", "The first is made as day 2 begins.", "", link)
    return Finding("Backups", "There is none in the data folder.", fix, link)


def _link(peer: PeerReport) -> Finding:
    words, fix = f"{peer.standing.capitalize()}, with {counted(peer.queue, 'packet')} waiting.", ""
    if peer.trouble:
        words, fix = peer.trouble, "Ask its sysop whether it is running, then ping it. Packets wait safely."
    elif peer.held:
        words, fix = f"{counted(peer.held, 'packet')} held here.", "Apply or bounce each."
    elif peer.standing in ("diverged", "recovering", "suspended"):
        fix = peer.advice
    elif peer.oldest_at and peer.oldest_at < clock.now() - timedelta(days=1):
        fix = "One has waited for over a day. Unless that is the couriers' delay, ping it and ask its sysop."
    return Finding(peer.name, words, fix, reverse("sysop:peer", args=[peer.id]))
