"""One input at a time: what it wrote, what went wrong, and putting the realm back afterwards."""

import logging
import re
import shutil
import signal
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from django.db import connection, transaction
from django.test import TestCase

from bench.drills._inputs.findings import Findings, Plan
from bench.drills._inputs.odd import Odd
from portal.doors.loaded import have_read_again
from portal.doors.registry import all_doors

MOST_SECONDS = 20  # of the processor's time, for one input and all that follows from it
FRAMES_SHOWN = 6
FRAMES_OF_A_CAUSE = 12  # from the last of ours. Only the first fault of each cause is printed
_TABLE = re.compile(r'(?:FROM|JOIN|INTO|UPDATE) "(\w+)"')
_BOOKKEEPING = re.compile(r"tally|session|receipt|incident")  # which even a refusal writes

FOUND = Findings()
_context: list[str] = []  # how the present state came about
_logged: list[logging.LogRecord] = []


class Broken(Exception):
    """An invariant is."""


class TooSlow(BaseException):
    """Not an `Exception`, or the handlers under test would catch it."""


@dataclass
class Trial:
    is_accepted: bool = False


class Group(Odd):
    """Each has chance of its own, so that it does the same when it is run alone."""

    def __init__(self, name: str, plan: Plan) -> None:
        super().__init__(f"{plan.seed}/{connection.vendor}/{name}", plan.size)
        self.name = name
        self.again = f"--seed {plan.seed} --size {plan.size:g} --database {connection.vendor} --only {name}"

    @contextmanager
    def guard(self, story: str) -> Iterator[None]:
        """Whatever is raised or logged inside is a fault."""
        _context.append(story)
        signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS)
        try:
            yield
        except (Exception, TooSlow) as error:
            if not _logged:  # which says more than the 500 that came of it
                self._note(error)
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
            while _logged:
                record = _logged.pop(0)
                self._note((record.exc_info and record.exc_info[1]) or Broken(record.getMessage()))
                _logged.clear()
            _context.pop()

    @contextmanager
    def trial(self, story: str, kind: str = "") -> Iterator[Trial]:
        with self.guard(story):
            yield (trial := Trial())
            FOUND.counts[f"{kind or self.name} {'accepted' if trial.is_accepted else 'refused'}"] += 1

    def require_reached(self, noun: str, targets: Iterable[str], reached: Iterable[str]) -> None:
        missed = set(targets := list(targets)) - set(reached)
        FOUND.counts[f"{noun}s reached"] += len(set(targets) - missed)
        FOUND.unreached += [f"the {noun} {each}" for each in sorted(missed)]

    def _note(self, error: BaseException) -> None:
        frames = traceback.extract_tb(error.__traceback__)
        ours = [each for each in frames if not re.search(r"/lib/python|/_inputs/", each.filename)]
        beyond = frames[frames.index(ours[-1]) :][:FRAMES_OF_A_CAUSE] if ours else []
        cause = str([each[:2] for each in beyond] or re.sub(r"\w*\d\w*", "", str(error))[:90])
        lines = [", then ".join(_context), *traceback.format_list((ours or frames)[-FRAMES_SHOWN:])]
        story = "\n".join([*map(str.rstrip, lines), f"{type(error).__name__}: {str(error)[:500]!a}"])
        if cause not in FOUND.faults:
            FOUND.faults.add(cause)
            print(f"\nFAULT. {story}\nAgain: ./run drill inputs {self.again}\n", file=sys.stderr, flush=True)


class _Catcher(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        if not record.name.startswith("django.security."):  # Django's way to note a 400 that it meant
            _logged.append(record)


def begin() -> None:
    def give_up(*_: object) -> None:
        raise TooSlow(f"It took more than {MOST_SECONDS} seconds.")

    logging.getLogger().handlers = [_Catcher(logging.WARNING)]
    signal.signal(signal.SIGPROF, give_up)


@contextmanager
def after(story: str) -> Iterator[None]:
    _context.append(story)
    try:
        yield
    finally:
        _context.pop()


@contextmanager
def undone() -> Iterator[None]:
    """The database and the overrides are put back as they were."""
    with transaction.atomic():
        try:
            yield
        finally:
            transaction.set_rollback(True)
            for folder in (door.data.overrides for door in all_doors()):
                if any(folder.glob("*.toml")):
                    shutil.rmtree(folder)
                    folder.mkdir()
                    have_read_again(folder)


@dataclass
class Traffic:
    """The tables that something read, and those in which it left a change."""

    read: set[str] = field(default_factory=set)
    wrote: set[str] = field(default_factory=set)

    def __call__(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        result, tables = execute(sql, *rest), _TABLE.findall(sql)
        if sql.startswith("SELECT"):
            self.read.update(tables)
        elif tables and not _BOOKKEEPING.search(tables[0]):
            has_changed = sql.startswith("INSERT") or rest[-1]["cursor"].rowcount
            transaction.on_commit(lambda: self.wrote.update(tables[:1] if has_changed else ()))
        return result


@contextmanager
def committing() -> Iterator[Traffic]:
    """Does what a commit would, though it may all be undone later."""
    with TestCase.captureOnCommitCallbacks(execute=True), connection.execute_wrapper(traffic := Traffic()):
        yield traffic
    if traffic.wrote and connection.vendor == "postgresql":
        connection.check_constraints()


def require_none(faults: Iterable[str]) -> None:
    for fault in faults:
        raise Broken(fault)
