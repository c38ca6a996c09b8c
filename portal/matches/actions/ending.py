"""The sysop's ending of a match. It never asks the engine, since the engine may be why it is stuck."""

import msgspec
from django.db import transaction

from portal.core import clock
from portal.kit.engine import Outcome
from portal.kit.refusal import Refusal
from portal.live import push
from portal.live.messages import event, publish
from portal.live.notes import notice
from portal.live.presence import present_in
from portal.matches import tries
from portal.matches.models import Match, Stage

WORDS = "The sysop has ended this game. It counts for nobody."


@transaction.atomic
def end_unranked(match_id: int) -> None:
    """The new revision voids whatever a computer, a host or a lease's holder is working out."""
    playing = Match.objects.filter(pk=match_id, stage=Stage.PLAYING)
    if not (match := playing.defer("state").select_for_update().first()):
        raise Refusal("That game is already over.")
    match.stage, match.outcome = Stage.OVER, msgspec.to_builtins(Outcome((), {}, WORDS, drawn=True))
    match.ranked, match.undoable_by, match.is_hosting, match.host_at = False, "", False, None
    match.revision, match.moved_at = match.revision + 1, clock.now()
    match.save()
    match.seats.update(to_act=False, due_at=None)
    match.note_end_on_seats()
    tries.note_ending(match)
    players = {seat.user_id for seat in match.seats.filter(has_resigned=False) if seat.user_id}
    absent = players - set(present_in(match.door, match.place))
    notices = (notice(each, f"{match.game.door.title}: {WORDS}", match.address) for each in absent)
    publish(event(match.channel, WORDS), *notices)
    push.push(push.match_group(match.public_id), "on_match", revision=match.revision)
