"""A player's draft, in a match whose seats give their orders at once.

A change is worked out on the seat's own view, without the lock or the state, and then saved if the draft is
still the one that the player was looking at: `seen` is its revision.
"""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

import msgspec
from django.db import transaction
from django.db.models import QuerySet
from msgspec import Raw

from portal.accounts.models import User
from portal.core.prepared import prepared, update
from portal.core.throttle import Throttle
from portal.kit.refusal import Refusal
from portal.kit.simultaneous import Change
from portal.matches import drafts
from portal.matches.actions.commit import commit, holding
from portal.matches.models import Draft, Match, Seat, Stage
from portal.matches.sitting import Sitting

LARGEST_DRAFT = 1_000_000  # bytes, or some 15,000 orders
ASKING = Throttle("questions", 90, timedelta(minutes=1), "You can run 90 battles or the like in a minute.")
CLOSED = "The orders have closed, and the host is running the turn."
STALE = "Your orders had moved on, so that was not done. This is how they stand now."


class Amendment(NamedTuple):
    match: Match
    draft: Draft  # as it will be
    changes: Sequence[Change]


def add(public_id: str, user: User, seen: int, sent: Sequence[Raw]) -> Amendment:
    """All of these orders, or none."""
    sitting = Sitting.read(public_id, without_state=True)
    seat, draft = _open_draft(sitting, user, seen)
    engine, view = sitting.hosted_engine, drafts.view_in(sitting, draft, seat)
    orders = drafts.orders_in(sitting, [list(sent)])
    if any(order.is_speech for order in orders):
        user.refuse_if_muted()
    changes = {path: value for order in orders for path, value in engine.amend(view, order)}
    batch = [Raw(msgspec.json.encode(order)) for order in orders]
    drafts.rewrite(draft, sitting, [*drafts.batches_in(draft), batch], view)
    if len(draft.orders) > LARGEST_DRAFT:
        raise Refusal(f"One turn's orders can take {LARGEST_DRAFT:,} bytes at most. Take some back first.")
    return Amendment(sitting.match, draft, [Change(*each) for each in changes.items()])


def retract(public_id: str, user: User, seen: int) -> Amendment:
    """The orders that were added last."""
    sitting = Sitting.read(public_id)
    seat, draft = _open_draft(sitting, user, seen)
    if not (batches := drafts.batches_in(draft)):
        raise Refusal("There is nothing to take back: you have given no orders this turn.")
    drafts.rewrite(draft, sitting, batches[:-1], drafts.view_after(sitting, seat, batches[:-1]))
    return Amendment(sitting.match, draft, ())


@transaction.atomic(savepoint=False)
def save(amendment: Amendment) -> int:
    draft = amendment.draft
    if _locked_stage(amendment.match.pk) != [(Stage.PLAYING, False)]:
        raise Refusal(CLOSED)
    if _revision_of(draft.pk) != [(draft.revision - 1,)]:  # only the match's lock holder changes a draft
        raise Refusal(STALE)
    update(draft, ("revision", "orders", "view", "versions"))
    return draft.revision


@prepared
def _locked_stage(match_id: int) -> "QuerySet[Match, tuple[str, bool]]":
    return Match.objects.select_for_update().filter(pk=match_id).values_list("stage", "is_hosting")


@prepared
def _revision_of(seat_id: int) -> "QuerySet[Draft, tuple[int]]":
    return Draft.objects.filter(pk=seat_id).values_list("revision")


def declare(public_id: str, user: User, seen: int, is_ready: bool) -> Sitting:
    """One who is ready can still change their orders, until the last one is."""
    with holding(public_id) as sitting:
        seat, _ = _open_draft(sitting, user, seen)
        seat.is_ready, seat.to_act = is_ready, not is_ready
        sitting.match.revision += 1
        commit(sitting)
        return sitting


def ask(public_id: str, user: User, sent: bytes) -> object:
    sitting = Sitting.read(public_id)
    engine, seat = sitting.hosted_engine, sitting.seat_of(user)
    question = engine.read_question(sent)
    if not sitting.match.length:
        sitting.require(Stage.PLAYING)
    ASKING.spend(str(user.pk))
    return engine.answer(drafts.present_view(sitting, seat), question)


def _open_draft(sitting: Sitting, user: User, seen: int) -> tuple[Seat, Draft]:
    seat = sitting.played_by(user)
    if not (draft := drafts.draft_of(seat)) or not draft.may_act:
        raise Refusal("You have no orders to give in this game.")
    if sitting.match.is_hosting:
        raise Refusal(CLOSED)
    if draft.revision != seen:
        raise Refusal(STALE)
    return seat, draft
