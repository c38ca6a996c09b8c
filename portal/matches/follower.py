"""One tab's place at a match."""

import logging
from collections.abc import Callable, Mapping
from typing import Any

from django.db import DatabaseError
from django.db.models import QuerySet

from portal.accounts.models import User
from portal.core.locks import in_turn
from portal.core.prepared import prepared
from portal.core.receipts import once, was_done
from portal.doors.switches import closed_sign
from portal.kit.realtime import RealTimeEngine
from portal.kit.refusal import Refusal, refuse
from portal.live import frames, push
from portal.live.frames import Outgoing
from portal.live.presence import present_at
from portal.matches import tries
from portal.matches.actions import orders, play
from portal.matches.game import installed
from portal.matches.models import Draft, Match
from portal.matches.moments import moment
from portal.matches.overtime import cannot_wait
from portal.matches.realtime import inbox
from portal.matches.realtime.conductor import CONDUCTOR
from portal.matches.sitting import Sitting

log = logging.getLogger(__name__)

IN_THE_INBOX = 0  # a receipt's answer, in place of the revision that the move led to


class Follower:
    def __init__(self, user: User, frame: frames.Follow) -> None:
        found = Match.objects.filter(public_id=frame.match, door__in=installed())
        if user.guest_of or not (match := found.only("door", "challenge_day").first()):
            raise Refusal("There is no such game.")
        refuse(closed_sign(match.door))
        if tries.is_hidden(match, user.pk):
            raise Refusal(tries.NO_PEEKING)
        self.door = match.door
        self.is_real_time = issubclass(match.game.rulebook.engine, RealTimeEngine)
        self.public_id, self.revision = frame.match, frame.revision
        self.draft: int | None = None  # the revision of its seat's, as the tab has it
        self.mark = ""  # where the last view or frame left the tab, as a `Run` names it
        self.pending: dict[str, str] = {}  # the request ids of its commands in the inbox, by key

    def greet(self, user: User) -> list[Outgoing]:
        sitting = Sitting.read(self.public_id)
        return [self._tell(sitting, user), _audience(sitting)]

    def catch_up(self, user: User) -> list[Outgoing]:
        if _at_revision(self.public_id, self.revision) and self._has_draft(user):
            return []
        return [self._tell(Sitting.read(self.public_id), user)]

    def pulse(self, user: User) -> list[Outgoing]:
        sitting = Sitting.read(self.public_id, without_state=not self.is_real_time)
        is_current = sitting.match.revision == self.revision and self._has_draft(user)
        missed = [] if is_current else [self._tell(Sitting.read(self.public_id), user)]
        if sitting.is_running:
            CONDUCTOR.attend(self.public_id)
        return [*missed, *self._stored_answers(), _audience(sitting)]

    def answer(self, user: User, frame: frames.AtTable) -> list[Outgoing]:
        try:
            refuse(closed_sign(self.door))
            match frame:
                case frames.Play(request, revision, action):
                    return self._once(
                        user,
                        request,
                        lambda: play.submit(self.public_id, user, revision, bytes(action), request),
                    )
                case frames.Undo(request, revision):
                    return self._once(user, request, lambda: play.undo(self.public_id, user, revision))
                case frames.Hint(request, revision):
                    return [
                        {"type": "hint", "id": request, "actions": play.hint(self.public_id, user, revision)}
                    ]
                case _:
                    return self._drafting(user, frame)
        except Refusal as refusal:
            return [*self.catch_up(user), _answer(frame.id, refusal.sentence)]
        except DatabaseError:
            raise  # the socket closes, and the tab sends it again
        except Exception:  # a fault in the game, which sending it again would only repeat
            log.exception("Match %s could not answer %r.", self.public_id, frame)
            return [
                _answer(
                    frame.id, "Something went wrong in the game, and that was not done. It has been logged."
                )
            ]

    def cannot_wait(self, user: User) -> bool:
        return cannot_wait(self.public_id, user)

    def follows_on(self, pushed: Mapping[str, Any]) -> bool:
        """Whether the frame starts where the tab is. If so, the tab is taken to have it."""
        if pushed["after"] != self.mark:
            return False
        self.mark, self.revision = pushed["upto"], pushed["revision"]
        return True

    def needs_view_after(self, pushed: Mapping[str, Any]) -> bool:
        """One that has missed a frame gets the next checkpoint, by the commit's own push."""
        return bool(pushed["is_last"] and pushed["upto"] == self.mark)

    def answers_among(self, answers: Mapping[str, str]) -> list[Outgoing]:
        return [_answer(self.pending.pop(key), answers[key]) for key in answers if key in self.pending]

    def _stored_answers(self) -> list[Outgoing]:
        return self.answers_among(inbox.answers_to(self.public_id, self.pending)) if self.pending else []

    def _has_draft(self, user: User) -> bool:
        """Another of the player's tabs may have changed it."""
        return self.draft is None or bool(_draft_at_revision(self.public_id, user.pk, self.draft))

    def _drafting(self, user: User, frame: frames.Drafting) -> list[Outgoing]:
        match frame:
            case frames.Try(request, seen, sent):
                changes = orders.add(self.public_id, user, seen, sent).changes
                return [{"type": "tried", "id": request, "changes": changes}]
            case frames.Order(request, seen, sent):
                return self._amend(user, request, lambda: orders.add(self.public_id, user, seen, sent))
            case frames.Retract(request, seen):
                return self._amend(user, request, lambda: orders.retract(self.public_id, user, seen))
            case frames.Ready(request, seen, is_ready):
                return self._once(user, request, lambda: orders.declare(self.public_id, user, seen, is_ready))
            case frames.Ask(request, question):
                answer = orders.ask(self.public_id, user, bytes(question))
                return [{"type": "answer", "id": request, "answer": answer}]

    def _amend(self, user: User, request_id: str, prepare: Callable[[], orders.Amendment]) -> list[Outgoing]:
        try:
            amendment = prepare()
        except Refusal:
            if not was_done(self._scope(user), request_id):
                raise
            return [*self.catch_up(user), _answer(request_id)]
        with in_turn():
            saved = once(self._scope(user), request_id, int, lambda: orders.save(amendment))
        if not amendment.changes or not saved == amendment.draft.revision == (self.draft or 0) + 1:
            return [*self.catch_up(user), _answer(request_id)]
        self.draft = saved
        return [{"type": "amended", "draft": saved, "changes": amendment.changes}, _answer(request_id)]

    def _scope(self, user: User) -> str:
        return f"match/{self.public_id}/{user.pk}"

    def _once(self, user: User, request_id: str, move: Callable[[], Sitting]) -> list[Outgoing]:
        made: list[Sitting] = []

        def act() -> int:
            made.append(move())
            return made[0].match.revision if made[0].match.revision > made[0].read_revision else IN_THE_INBOX

        with push.together(), in_turn():
            revision = once(self._scope(user), request_id, int, act)
        if revision == IN_THE_INBOX:
            self.pending[inbox.key_of(user.pk, request_id)] = request_id
            CONDUCTOR.wake()
            return self._stored_answers()  # it may be a repeat
        is_fresh = made and made[0].match.revision == revision  # a repeat may have run, and been rolled back
        news = [self._tell(made[0], user)] if is_fresh else self.catch_up(user)
        return [*news, _answer(request_id)]

    def _tell(self, sitting: Sitting, user: User) -> Outgoing:
        told = moment(sitting, user, self.revision, self.draft)
        self.draft = told.get("draft")
        self.revision, self.mark = sitting.match.revision, str(sitting.match.revision)
        if sitting.is_running:
            CONDUCTOR.attend(self.public_id)
        return told


@prepared
def _at_revision(public_id: str, revision: int) -> "QuerySet[Match, tuple[int]]":
    return Match.objects.filter(public_id=public_id, revision=revision).values_list("pk")


@prepared
def _draft_at_revision(public_id: str, user_id: int, revision: int) -> "QuerySet[Draft, tuple[int]]":
    theirs = Draft.objects.filter(seat__match__public_id=public_id, seat__user=user_id)
    return theirs.filter(revision=revision).values_list("pk")


def _answer(request_id: str, refusal: str = "") -> Outgoing:
    if refusal:
        return {"type": "declined", "id": request_id, "sentence": refusal}
    return {"type": "played", "id": request_id}


def _audience(sitting: Sitting) -> Outgoing:
    present = present_at(sitting.match.door, sitting.match.place)
    return {
        "type": "audience",
        "watching": len(present - {seat.user_id for seat in sitting.seats}),
        "present": [seat.slug for seat in sitting.seats if seat.user_id in present],
    }
