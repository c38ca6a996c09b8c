"""A player's moves. `revision` is the one that they were looking at."""

from collections.abc import Sequence

import msgspec

from portal.accounts.models import User
from portal.kit.dice import Dice
from portal.kit.engine import Action
from portal.kit.refusal import Refusal
from portal.matches import drafts, tries
from portal.matches.actions.commit import commit, holding
from portal.matches.models import Command, Seat, Step, StepKind
from portal.matches.realtime import inbox, leases
from portal.matches.sitting import Sitting


def submit(public_id: str, user: User, revision: int, sent: bytes, request_id: str = "") -> Sitting:
    """While a process is running the match, the action only goes to its inbox, and there are no new steps."""
    with holding(public_id, savepoint=not request_id) as sitting:  # with an id, `once` does any undoing
        seat = _acting_seat(sitting, user, revision)
        if sitting.is_hosted:
            raise Refusal("This game takes orders for its host, and not single moves.")
        action = sitting.engine.read_action(sent)
        if action.is_speech:
            user.refuse_if_muted()
        if sitting.is_running and leases.is_held(public_id):
            key, stored = inbox.key_of(user.pk, request_id), msgspec.json.encode(action)
            Command.objects.create(match=sitting.match, key=key, seat=seat.slug, action=stored)
            return sitting
        applied = sitting.engine.act(sitting.state, seat.slug, action, sitting.dice)
        sitting.record(StepKind.ACTION, seat.slug, action, applied)
        commit(sitting)
        return sitting


def undo(public_id: str, user: User, revision: int) -> Sitting:
    with holding(public_id) as sitting:
        if sitting.match.undoable_by != _acting_seat(sitting, user, revision).slug:
            raise Refusal("There is nothing to take back: not past dice, a discovery or another's move.")
        sitting.go_back()
        Step.objects.filter(match=sitting.match, number=sitting.match.length).delete()
        commit(sitting)
        return sitting


def hint(public_id: str, user: User, revision: int) -> Sequence[Action]:
    """What the usual bot would do, knowing only what the player knows."""
    sitting = Sitting.read(public_id)
    tries.forbid(sitting.match, "hints")
    view = drafts.present_view(sitting, _acting_seat(sitting, user, revision))
    return sitting.match.game.rulebook.usual_bot(sitting.engine.content, view, Dice.seeded(public_id, "hint"))


def _acting_seat(sitting: Sitting, user: User, revision: int) -> Seat:
    seat = sitting.played_by(user)
    tries.require_open(sitting.match)
    if not (seat.revision <= revision <= sitting.match.revision or sitting.is_running):
        raise Refusal("The game had moved on, so that was not done. This is how it stands now.")
    if not sitting.may_act(seat):
        raise Refusal("It is not your turn.")
    return seat
