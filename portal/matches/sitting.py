"""A match in memory: its rows, its engine and its state. Nothing is written until `actions.commit`."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import Any, Self

import msgspec
from django.db.models import QuerySet

from portal.accounts.models import User
from portal.core.prepared import first, prepared
from portal.kit.engine import Action, Applied, Outcome
from portal.kit.realtime import RealTimeEngine
from portal.kit.refusal import Refusal
from portal.kit.simultaneous import AnySimultaneousEngine, SimultaneousEngine
from portal.matches import log
from portal.matches.editions import engine_of
from portal.matches.models import Controller, Match, Seat, Stage, Step, StepKind

MOST_STEPS = 100_000


class Sitting:
    def __init__(self, match: Match, seats: list[Seat]) -> None:
        self.match, self.seats = match, seats
        self.engine = engine_of(match)
        self.dice = match.dice_at(match.dice_counter)
        self.start_afresh()

    def start_afresh(self) -> None:
        """As if it had just been read."""
        self.read_revision = self.match.revision
        self._as_read = [vars(row).copy() for row in self._rows]
        self.steps: list[Step] = []  # taken since
        self.called: set[str] = set()  # the seats whose turn has come since

    @classmethod
    def read(cls, public_id: str, lock: bool = False, without_state: bool = False) -> Self:
        if not (match := first(_match_reader(lock, without_state)(public_id))):
            raise Refusal("There is no such game.")
        seats = _seats_at(match.pk)
        for seat in seats:
            seat.match = match
        return cls(match, seats)

    @cached_property
    def state(self) -> Any:
        return self.engine.load(bytes(self.match.state), self.match.state_version)

    @cached_property
    def options(self) -> Any:
        return msgspec.json.decode(self.match.options, type=self.engine.options_type)

    @property
    def typed_options(self) -> dict[str, str]:
        fields = msgspec.to_builtins(self.options)
        details = fields.pop("details", {})
        return {name: str(value) for name, value in (fields | details).items()}

    @property
    def is_hosted(self) -> bool:
        """Whether its seats give their orders at once."""
        return isinstance(self.engine, SimultaneousEngine)

    @property
    def hosted_engine(self) -> AnySimultaneousEngine:
        if not isinstance(self.engine, SimultaneousEngine):
            raise Refusal("This game is played move by move, and has no host.")
        return self.engine

    @property
    def is_running(self) -> bool:
        """Whether time is passing in it."""
        engine = self.engine
        return (
            self.match.stage == Stage.PLAYING
            and isinstance(engine, RealTimeEngine)
            and engine.running(self.state)
        )

    # Who sits where

    def held_by(self, user: User) -> list[Seat]:
        return [
            each for each in self.seats if each.user_id == user.pk and each.controller != Controller.NOBODY
        ]

    def seat_of(self, user: User) -> Seat | None:
        """Of several at one screen, the one whose turn it is."""
        return max(self.held_by(user), key=lambda seat: seat.to_act, default=None)

    def played_by(self, user: User) -> Seat:
        """The seat in which they are playing for themselves."""
        self.require(Stage.PLAYING)
        if not (seat := self.seat_of(user)) or seat.has_resigned:
            raise Refusal("You are only watching this game.")
        if seat.controller != Controller.PLAYER:
            raise Refusal("The computer is playing for you. Take your seat back first.")
        return seat

    def may_act(self, seat: Seat) -> bool:
        """Perhaps without being awaited."""
        return self.match.stage == Stage.PLAYING and seat.slug in self.engine.to_act(self.state)

    @property
    def players(self) -> set[int | None]:
        """The ids of those who are playing for themselves, and have not been knocked out."""
        seats = [seat for seat in self.seats if seat.controller == Controller.PLAYER]
        if self.is_hosted and self.match.stage == Stage.PLAYING:
            seats = list(filter(self.may_act, seats))
        return {seat.user_id for seat in seats}

    def is_alone(self, user: User) -> bool:
        """Whether nobody else has ever had a seat."""
        return {seat.user_id for seat in self.seats if seat.was_human} == {user.pk}

    @property
    def changes(self) -> list[tuple[Match | Seat, list[str]]]:
        """Each row, and its fields that differ from what was read."""
        return [(row, _changed(row, then)) for row, then in zip(self._rows, self._as_read, strict=True)]

    @property
    def _rows(self) -> list[Match | Seat]:
        return [self.match, *self.seats]

    def require(self, stage: Stage) -> None:
        if self.match.stage != stage:
            raise Refusal(_NOT_NOW[Stage(self.match.stage)])

    # Playing on

    def begin(self, state: Any) -> None:
        self.state, self.match.stage = state, Stage.PLAYING
        for seat in self.seats:
            seat.was_human = seat.controller == Controller.PLAYER
        if self.match.game.is_cooperative and not all(seat.was_human for seat in self.seats):
            self.match.ranked = False
        self.record(StepKind.OPENING)

    def record(
        self, kind: StepKind, seat: str = "", action: Action | None = None, applied: Applied | None = None
    ) -> None:
        """Adds a step that has led to the present state."""
        match, engine = self.match, self.engine
        events, undoable = applied or Applied(())
        stored = engine.store(self.state)
        match.revision += 1
        step = Step(
            match=match,
            number=match.length,
            revision=match.revision,
            kind=kind,
            seat=seat,
            action=msgspec.json.encode(action) if action is not None else b"",
            events=log.pack_events(engine, events, (each.slug for each in self.seats)),
            undoable=undoable and seat in engine.to_act(self.state) and not self.is_running,
            rules_version=engine.rules_version,
            packed_state=log.pack_state(stored, bytes(match.state), match.length),
            state_version=engine.state_version,
            dice_counter=self.dice.counter,
        )
        self.steps.append(step)
        self._stand_at(step, stored)
        self._pass_turn(seat if action is not None else "", restarts_timer=not undoable)

    def go_back(self) -> None:
        """To before the last step, whose row the caller deletes."""
        match, seat = self.match, self.match.undoable_by
        ((step, stored),) = log.span_of(match, match.length - 2, match.length - 2)
        self.state, self.dice.counter = self.engine.load(stored, step.state_version), step.dice_counter
        match.revision += 1
        self._stand_at(step, stored)
        self._pass_turn(seat, restarts_timer=False)

    def end(self, outcome: Outcome) -> None:
        self.match.stage, self.match.outcome = Stage.OVER, msgspec.to_builtins(outcome)
        self.match.undoable_by = ""
        for seat in self.seats:
            seat.to_act, seat.due_at = False, None

    def _stand_at(self, step: Step, stored: bytes) -> None:
        match = self.match
        match.state, match.state_version, match.dice_counter = stored, step.state_version, step.dice_counter
        match.length, match.undoable_by = step.number + 1, step.seat if step.undoable else ""

    def _pass_turn(self, actor: str, restarts_timer: bool) -> None:
        acting = self._awaited()
        for seat in self.seats:
            is_called = seat.slug in acting and not seat.to_act
            seat.to_act = seat.slug in acting
            if is_called:
                self.called.add(seat.slug)
            if is_called or seat.slug == actor:
                seat.revision = self.match.revision
            if not seat.to_act or (seat.slug == actor and restarts_timer):
                seat.due_at = None
        if outcome := self.engine.outcome(self.state):
            self.end(outcome)
        elif self.match.length >= MOST_STEPS:
            self.end(
                self.engine.resigned(self.state, self._busiest_seat()) or self.engine.abandoned(self.state)
            )

    def _awaited(self) -> Sequence[str]:
        """A host waits only for people. The computer gives its orders as the turn is run."""
        acting = self.engine.awaited(self.state)
        if not self.is_hosted:
            return acting
        busy = [seat for seat in self.seats if seat.controller == Controller.PLAYER and not seat.is_ready]
        return [seat.slug for seat in busy if seat.slug in acting and not self.match.is_hosting]

    def _busiest_seat(self) -> str:
        """It loses at the limit, so that nobody can fidget their way to a draw."""
        steps = Step.objects.filter(match=self.match)
        return max((seat.slug for seat in self.seats), key=lambda slug: steps.filter(seat=slug).count())


_NOT_NOW = {
    Stage.OPEN: "That game has not begun.",
    Stage.PLAYING: "That game has already begun.",
    Stage.OVER: "That game is over.",
    Stage.CLOSED: "That table has been closed.",
}


def _changed(row: Match | Seat, as_read: dict[str, object]) -> list[str]:
    now, names = vars(row), (field.attname for field in row._meta.concrete_fields)
    return [name for name in names if now.get(name) != as_read.get(name)]


@cache
def _match_reader(lock: bool, without_state: bool) -> Callable[[str], list[Match]]:
    @prepared
    def match_named(public_id: str) -> QuerySet[Match]:
        matches = Match.objects.select_for_update() if lock else Match.objects.all()
        return (matches.defer("state") if without_state else matches).filter(public_id=public_id)

    return match_named


@prepared
def _seats_at(match_id: int) -> QuerySet[Seat]:
    return Seat.objects.filter(match=match_id).select_related("user")
