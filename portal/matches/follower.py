"""One tab's place at a match."""

from collections.abc import Callable

from portal.accounts.models import User
from portal.core.receipts import once
from portal.kit.refusal import Refusal
from portal.live import frames
from portal.live.frames import Outgoing
from portal.live.presence import present_in
from portal.matches.actions import play
from portal.matches.game import installed
from portal.matches.models import Match
from portal.matches.moments import moment
from portal.matches.sitting import Sitting


class Follower:
    def __init__(self, user: User, frame: frames.Follow) -> None:
        if user.guest_of or not Match.objects.filter(public_id=frame.match, door__in=installed()).exists():
            raise Refusal("There is no such game.")
        self.public_id, self.revision = frame.match, frame.revision

    def greet(self, user: User) -> list[Outgoing]:
        sitting = Sitting.read(self.public_id)
        return [self._tell(sitting, user), _audience(sitting)]

    def catch_up(self, user: User) -> list[Outgoing]:
        if Match.objects.filter(public_id=self.public_id, revision=self.revision).exists():
            return []
        return [self._tell(Sitting.read(self.public_id), user)]

    def pulse(self, user: User) -> list[Outgoing]:
        sitting = Sitting.read(self.public_id)
        missed = [self._tell(sitting, user)] if sitting.match.revision != self.revision else []
        return [*missed, _audience(sitting)]

    def answer(self, user: User, frame: frames.AtTable) -> list[Outgoing]:
        try:
            match frame:
                case frames.Play(request, revision, action):
                    return self._once(
                        user, request, lambda: play.submit(self.public_id, user, revision, bytes(action))
                    )
                case frames.Undo(request, revision):
                    return self._once(user, request, lambda: play.undo(self.public_id, user, revision))
                case frames.Hint(request, revision):
                    return [
                        {"type": "hint", "id": request, "actions": play.hint(self.public_id, user, revision)}
                    ]
        except Refusal as refusal:
            return [*self.catch_up(user), {"type": "declined", "id": frame.id, "sentence": refusal.sentence}]

    def _once(self, user: User, request_id: str, move: Callable[[], Sitting]) -> list[Outgoing]:
        made: list[Sitting] = []

        def act() -> int:
            made.append(move())
            return made[0].match.revision

        revision = once(f"match/{self.public_id}/{user.pk}", request_id, int, act)
        is_fresh = made and made[0].match.revision == revision  # a repeat may have run, and been rolled back
        news = [self._tell(made[0], user)] if is_fresh else self.catch_up(user)
        return [*news, {"type": "played", "id": request_id}]

    def _tell(self, sitting: Sitting, user: User) -> Outgoing:
        told = moment(sitting, user, self.revision)
        self.revision = sitting.match.revision
        return told


def _audience(sitting: Sitting) -> Outgoing:
    present = set(present_in(sitting.match.door, sitting.match.place))
    return {
        "type": "audience",
        "watching": len(present - {seat.user_id for seat in sitting.seats}),
        "present": [seat.slug for seat in sitting.seats if seat.user_id in present],
    }
