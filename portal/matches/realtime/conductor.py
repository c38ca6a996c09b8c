"""A thread in each web process that runs the matches which its sockets follow. With none, it ends."""

import logging
import threading
import time
from collections.abc import Callable
from functools import partial

from django.db import connection

from portal.kit.refusal import Refusal
from portal.live import push
from portal.live.presence import LIFE
from portal.matches.realtime import inbox, leases
from portal.matches.realtime.run import Overtaken, Run
from portal.matches.sitting import Sitting

log = logging.getLogger(__name__)

INBOX_SECONDS = 0.04  # how often it looks for commands from other processes; its own wake it
CLAIM_SECONDS = 0.25
MOST_LATE_SECONDS = 0.5  # a match further behind than this slows down, rather than rushing


class Conductor:
    def __init__(self) -> None:
        self._guard = threading.Lock()
        self._wanted: dict[str, float] = {}  # public id: until when
        self._thread: threading.Thread | None = None
        self._bell = threading.Event()
        self._runs: dict[Run, float] = {}  # when its next beat is due
        self._claim_at = self._inbox_at = 0.0

    def attend(self, public_id: str) -> None:
        """A socket here follows this running match. Say so again at each pulse."""
        with self._guard:
            if public_id not in self._wanted:
                self._claim_at = 0
            self._wanted[public_id] = time.monotonic() + LIFE.total_seconds()
            if not self._thread:
                self._thread = threading.Thread(target=self._conduct, name="conductor", daemon=True)
                self._thread.start()
        self.wake()

    def wake(self) -> None:
        self._inbox_at = 0
        self._bell.set()

    def _conduct(self) -> None:
        while self._has_work():
            try:
                self._bell.clear()
                self.go_round(time.monotonic())
            except Exception:  # the database is down, most likely
                log.exception("The running matches were interrupted.")
                self._runs.clear()
                connection.close()
                time.sleep(CLAIM_SECONDS)
            wake_at = min([self._claim_at, *([self._inbox_at, *self._runs.values()] if self._runs else [])])
            self._bell.wait(wake_at - time.monotonic())
        connection.close()

    def _has_work(self) -> bool:
        with self._guard:
            now = time.monotonic()
            self._wanted = {each: until for each, until in self._wanted.items() if until > now}
            if not (self._wanted or self._runs):
                self._thread = None
            return self._thread is not None

    def go_round(self, now: float) -> None:
        if now >= self._claim_at:
            self._claim_at = now + CLAIM_SECONDS
            for public_id in set(self._wanted.copy()) - {run.match.public_id for run in self._runs}:
                self._claim(public_id, now)
        if self._runs and now >= self._inbox_at:
            self._inbox_at = now + INBOX_SECONDS
            waiting = inbox.waiting_for([run.match.pk for run in self._runs])
            for run in list(self._runs):
                if commands := [each for each in waiting if each.match_id == run.match.pk]:
                    self._do(run, partial(run.obey, commands))
        # Only the most pressing, so that commands are looked for between any two.
        if self._runs and self._runs[run := min(self._runs, key=self._runs.__getitem__)] <= now:
            self._runs[run] = max(self._runs[run], now - MOST_LATE_SECONDS) + 1 / run.engine.tick_rate
            self._do(run, run.beat)

    def _claim(self, public_id: str, now: float) -> None:
        if leases.is_held(public_id):
            return
        asked_until = self._wanted.get(public_id)
        try:
            if (sitting := Sitting.read(public_id)).is_running:
                self._take(sitting, now)
                return
        except Exception:  # its followers ask again at their next pulse
            log.exception("Match %s could not be run.", public_id)
        with self._guard:
            if self._wanted.get(public_id) == asked_until:  # or it has just started again
                self._wanted.pop(public_id, None)

    def _take(self, sitting: Sitting, now: float) -> None:
        public_id = sitting.match.public_id
        try:
            lease = leases.take(sitting.match)
        except Refusal as refusal:
            with push.together():
                push.push(push.match_group(public_id), "on_held", sentence=refusal.sentence)
            return
        if lease:
            self._runs[Run(Sitting.read(public_id), lease)] = now  # an action may have come before the lease

    def _do(self, run: Run, work: Callable[[], None]) -> None:
        try:
            with push.together():
                try:
                    work()
                    if run.sitting.is_running:
                        return
                except Overtaken:
                    self._claim_at = 0
                run.give_up()
        except Exception:  # its lease runs out, and it is tried again from its last checkpoint
            log.exception("Match %s was interrupted.", run.match.public_id)
        del self._runs[run]


CONDUCTOR = Conductor()
