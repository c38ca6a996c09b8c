"""Plays a log again, believing nothing of it but the player's own choices."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from portal.challenge import logs
from portal.challenge.contests import Contest
from portal.kit.dice import Dice
from portal.kit.engine import Action, Applied, Outcome
from portal.kit.playout import play_plan
from portal.kit.realtime import Advance, AnyRealTimeEngine, RealTimeEngine
from portal.kit.refusal import Refusal
from portal.matches.actions.computer import whims_at
from portal.matches.models import StepKind

MOST_STEPS = 20_000  # of the player, the computer, and seconds of a real-time game


class Taken(NamedTuple):
    """A step, as `Sitting.record` takes it."""

    kind: StepKind
    seat: str = ""
    action: Action | None = None
    applied: Applied | None = None


class Bookmark(Struct):
    """Between two entries."""

    entries: int
    steps: int
    dice_counter: int
    state: bytes
    state_version: int
    seconds: float  # of work so far


class Rerun:
    """Whatever could not have happened raises a `Refusal`."""

    def __init__(self, contest: Contest, dice: Dice, mark: Bookmark | None = None) -> None:
        self.engine, self.bot, self.dice = contest.engine, contest.bot, dice
        self.seat, *self.others = contest.seats
        self._resignation: Outcome | None = None
        if mark:
            self.entries, self.steps, dice.counter = mark.entries, mark.steps, mark.dice_counter
            self.state = self.engine.load(mark.state, mark.state_version)
        else:
            self.entries, self.steps = 0, 1  # the opening is a step
            self.state = self.engine.setup(contest.options, dice)

    @property
    def outcome(self) -> Outcome | None:
        return self._resignation or self.engine.outcome(self.state)

    def bookmark(self, seconds: float) -> Bookmark:
        stored, version = self.engine.store(self.state), self.engine.state_version
        return Bookmark(self.entries, self.steps, self.dice.counter, stored, version, seconds)

    def follow(self, entry: logs.Entry) -> Iterator[Taken]:
        if self.outcome:
            raise Refusal("The game was over already.")
        for taken in self._steps_of(entry):
            self.steps += 1
            if self.steps > MOST_STEPS:
                raise Refusal(f"It has more than {MOST_STEPS:,} steps.")
            yield taken
        self.entries += 1

    def _steps_of(self, entry: logs.Entry) -> Iterator[Taken]:
        engine, state = self.engine, self.state
        match entry:
            case logs.Move(sent):
                action = engine.read_action(bytes(sent))
                yield Taken(
                    StepKind.ACTION, self.seat, action, engine.act(state, self.seat, action, self.dice)
                )
            case logs.Computer(steps):
                yield from self._computer_plays(self.steps + steps)
            case logs.Ticks(ticks):
                yield from self._time_passes(ticks)
            case logs.Suspension():
                self._running().suspend(state)
                yield Taken(StepKind.SUSPENSION)
            case logs.Resignation():
                self._resignation = engine.resigned(state, self.seat) or engine.abandoned(state)
                yield Taken(StepKind.RESIGNATION, self.seat)

    def _computer_plays(self, until: int) -> Iterator[Taken]:
        """In whole plans, so that a log cannot cut one short."""
        while self.steps < until:
            awaited = self.engine.awaited(self.state)
            if not (seat := next((each for each in self.others if each in awaited), None)):
                raise Refusal("It was not the computer's turn.")
            whims = whims_at(self.dice.key, self.steps)
            for played in play_plan(self.engine, self.state, seat, self.bot, self.dice, whims):
                yield Taken(StepKind.ACTION, *played)
        if self.steps != until:
            raise Refusal("The computer would have played otherwise.")

    def _time_passes(self, ticks: int) -> Iterator[Taken]:
        while ticks:
            engine = self._running()
            second = min(ticks, engine.tick_rate)
            engine.advance(self.state, second, self.dice)
            ticks -= second
            yield Taken(StepKind.ADVANCE, action=Advance(second))

    def _running(self) -> AnyRealTimeEngine:
        if not (isinstance(self.engine, RealTimeEngine) and self.engine.running(self.state)):
            raise Refusal("The clock was not running.")
        return self.engine
