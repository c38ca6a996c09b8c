"""Discards what has had its time, in batches that leave the database to the players in between."""

import time
from datetime import timedelta
from typing import Any

from django.contrib.sessions.models import Session
from django.db.models import F, QuerySet

from portal.core import clock
from portal.core.models import Receipt, Tally
from portal.core.receipts import RECEIPT_LIFE
from portal.live.models import Kind, Message

CHAT_LIFE = timedelta(days=90)
NOTE_LIFE = timedelta(days=365)
BATCH = 500
PAUSE_SECONDS = 0.05
SLICE_SECONDS = 1


def prune() -> bool:
    """Works for a moment, and says whether it got to the end."""
    stop_at = time.monotonic() + SLICE_SECONDS
    for rows in _expired():
        while keys := list(rows.values_list("pk", flat=True)[:BATCH]):
            rows.filter(pk__in=keys).delete()
            if len(keys) < BATCH:
                break
            if time.monotonic() > stop_at:
                return False
            time.sleep(PAUSE_SECONDS)
    return True


def _expired() -> list[QuerySet[Any]]:
    now = clock.now()
    old = Message.objects.filter(at__lt=now - NOTE_LIFE)
    return [
        Receipt.objects.filter(at__lt=now - RECEIPT_LIFE),
        Tally.objects.filter(expires_at__lt=now),
        Session.objects.filter(expire_date__lt=now),
        Message.objects.filter(at__lt=now - CHAT_LIFE, kind__in=(Kind.LINE, Kind.EVENT)),
        old.exclude(kind=Kind.NOTE, number__gt=F("channel__read_number")),
    ]
