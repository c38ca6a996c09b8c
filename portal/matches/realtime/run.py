"""One running match, in the process that holds its lease."""

import logging
from collections.abc import Sequence
from contextlib import suppress

from django.db import transaction

from portal.core.locks import in_turn
from portal.doors.switches import closed_sign
from portal.kit.dice import Dice
from portal.kit.engine import Action, Event
from portal.kit.realtime import Advance, RealTimeEngine, Reflexes, intents_due
from portal.kit.refusal import Refusal
from portal.live import frames, push
from portal.live.presence import present_at
from portal.matches.actions.commit import commit, holding, lock_if_unchanged
from portal.matches.models import Command, Controller, StepKind
from portal.matches.realtime import inbox, leases
from portal.matches.sitting import Sitting

log = logging.getLogger(__name__)

ABSENCES_BORNE = 2  # checkpoints without a player, since a tab may not have reported yet


class Overtaken(Exception):
    """The match was changed by another, or its lease was taken. What is in memory is void."""


class Run:
    def __init__(self, sitting: Sitting, lease: int) -> None:
        assert isinstance(sitting.engine, RealTimeEngine)
        self.sitting, self.engine, self.match, self.lease = sitting, sitting.engine, sitting.match, lease
        self.mark = str(
            sitting.read_revision
        )  # where the last frame ended; a bare revision is a stored state
        self.beats = self.unlogged_ticks = self.unsaved_ticks = self.untold_ticks = self.absences = 0
        whims = Dice(sitting.dice.key, f"bot/{sitting.read_revision}")
        computers = [seat.slug for seat in sitting.seats if seat.controller == Controller.COMPUTER]
        self.bots = [Reflexes(seat, self.match.game.rulebook.usual_bot, whims) for seat in computers]

    def beat(self) -> None:
        """The ticks of one frame. A second's worth is a checkpoint."""
        events: list[Event] = []
        for _ in range(self.engine.speed(self.sitting.state)):
            if self.sitting.is_running:
                events += self._tick()
        if self.sitting.is_running and self.unsaved_ticks < self.engine.tick_rate:
            self.beats += 1
            self._tell(events, f"{self.sitting.read_revision}.{self.lease}.{self.beats}")
        else:
            self._suspend_if_deserted()
            self._save(events)

    def obey(self, commands: Sequence[Command]) -> None:
        events: list[Event] = []
        for command in commands:
            try:
                inbox.require_fresh(command)
                events += self._act(command.seat, self.engine.read_action(bytes(command.action)))
            except Refusal as refusal:
                command.refusal = refusal.sentence
        self._save(events, commands)

    def give_up(self) -> None:
        """Releases the lease. With the match locked no more commands can come, so it deals with the last."""
        with holding(self.match.public_id) as sitting:
            if leases.renew(self.match, self.lease):
                if commands := inbox.waiting_for([self.match.pk]):
                    with suppress(Overtaken):
                        Run(sitting, self.lease).obey(commands)
                inbox.forget_old()
                leases.release(self.match, self.lease)

    def _tick(self) -> list[Event]:
        events = list(self.engine.tick(self.sitting.state, self.sitting.dice))
        self.unlogged_ticks += 1
        self.unsaved_ticks += 1
        self.untold_ticks += 1
        for seat, action in self._intents():
            with suppress(Refusal):
                events += self._act(seat, action)
        return events

    def _intents(self) -> list[tuple[str, Action]]:
        try:
            return intents_due(self.engine, self.sitting.state, self.bots)
        except Exception:
            log.exception("The computer sits out the rest of this run of match %s.", self.match.public_id)
            self.bots = []
            return []

    def _act(self, seat: str, action: Action) -> Sequence[Event]:
        self._log_time()
        if self.match.outcome:
            raise Refusal("The game is over.")
        applied = self.engine.act(self.sitting.state, seat, action, self.sitting.dice)
        self.sitting.record(StepKind.ACTION, seat, action, applied)
        return applied.events

    def _log_time(self) -> None:
        if self.unlogged_ticks:
            self.sitting.record(StepKind.ADVANCE, action=Advance(self.unlogged_ticks))
            self.unlogged_ticks = 0

    def _suspend_if_deserted(self) -> None:
        is_attended = self.sitting.players & present_at(self.match.door, self.match.place)
        self.absences = 0 if is_attended else self.absences + 1
        if (self.absences > ABSENCES_BORNE or closed_sign(self.match.door)) and self.sitting.is_running:
            self._log_time()
            self.engine.suspend(self.sitting.state)
            self.sitting.record(StepKind.SUSPENSION)

    @in_turn()
    @transaction.atomic
    def _save(self, events: Sequence[Event], commands: Sequence[Command] = ()) -> None:
        self._log_time()
        is_ours = lock_if_unchanged(self.sitting) and leases.renew(self.match, self.lease)
        if not (is_ours and inbox.store_answers(commands)):
            raise Overtaken
        answers = {each.key: each.refusal for each in commands}
        if self.sitting.steps:
            self._tell(events, str(self.match.revision), answers)  # before the commit's own push
            commit(self.sitting)
            self.sitting.start_afresh()
        else:
            self._tell(events, self.mark, answers)
        self.unsaved_ticks = 0

    def _tell(self, events: Sequence[Event], upto: str, answers: dict[str, str] | None = None) -> None:
        public = [seen for each in events if (seen := self.engine.visible(each, None)) is not None]
        revision = int(upto.partition(".")[0])
        push.push(
            push.match_group(self.match.public_id),
            "on_frame",
            text=frames.encode(
                {"type": "frame", "revision": revision, "ticks": self.untold_ticks, "events": public}
            ),
            after=self.mark,
            upto=upto,
            revision=revision,
            is_last=not self.sitting.is_running,
            answers=answers or {},
        )
        self.mark, self.untold_ticks = upto, 0
