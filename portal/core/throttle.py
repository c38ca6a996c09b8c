"""Limits on how often something may be tried. They live in the database, so every process agrees."""

import math
from dataclasses import dataclass
from datetime import timedelta
from hashlib import sha256

from django.db import transaction
from django.db.models import F

from portal.core import clock
from portal.core.models import Tally
from portal.kit.refusal import Refusal
from portal.kit.text import counted


@dataclass(frozen=True)
class Throttle:
    name: str
    most: int
    period: timedelta
    complaint: str

    def spend(self, who: str) -> None:
        """Uses one try, or refuses and says how long to wait."""
        now = clock.now()
        fresh_until = now + self.period
        with transaction.atomic():
            tallies = Tally.objects.select_for_update()
            tally, _ = tallies.get_or_create(key=self._key(who), defaults={"expires_at": fresh_until})
            if tally.expires_at <= now:
                tally.used, tally.expires_at = 0, fresh_until
            if tally.used >= self.most:
                raise Refusal(f"{self.complaint} Try again in {_in_words(tally.expires_at - now)}.")
            tally.used += 1
            tally.save()

    def refund(self, who: str) -> None:
        """Gives back a try that proved honest. Spending first stops parallel guesses slipping through."""
        Tally.objects.filter(key=self._key(who), used__gt=0).update(used=F("used") - 1)

    def _key(self, who: str) -> str:
        return sha256(f"{self.name}\0{who}".encode()).hexdigest()


def _in_words(wait: timedelta) -> str:
    seconds = math.ceil(wait.total_seconds())
    return counted(seconds, "second") if seconds < 60 else counted(math.ceil(seconds / 60), "minute")
