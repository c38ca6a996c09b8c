"""A seat's orders for the coming turn, and its view as they leave it."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import msgspec
from django.db.models import QuerySet
from msgspec import Raw

from portal.core.prepared import first, prepared
from portal.kit.engine import Action
from portal.kit.refusal import Refusal
from portal.matches.models import Draft, Seat
from portal.matches.sitting import Sitting


def draft_of(seat: Seat | None) -> Draft | None:
    return first(_draft_at(seat.pk)) if seat else None


@prepared
def _draft_at(seat_id: int) -> QuerySet[Draft]:
    return Draft.objects.filter(seat=seat_id)


def batches_in(draft: Draft) -> list[list[Raw]]:
    return msgspec.json.decode(bytes(draft.orders), type=list[list[Raw]])


def orders_in(sitting: Sitting, batches: Iterable[list[Raw]]) -> list[Action]:
    return [sitting.engine.read_action(bytes(each)) for batch in batches for each in batch]


def view_in(sitting: Sitting, draft: Draft, seat: Seat) -> Any:
    """The stored view is only a short cut, which an upgrade may have spoilt."""
    if draft.versions == _versions(sitting):
        with suppress(msgspec.ValidationError):
            return sitting.hosted_engine.load_view(bytes(draft.view))
    return view_after(sitting, seat, batches_in(draft))


def present_view(sitting: Sitting, seat: Seat | None) -> Any:
    """In any kind of match."""
    if seat and sitting.is_hosted and (draft := draft_of(seat)):
        return view_in(sitting, draft, seat)
    return sitting.engine.view(sitting.state, seat.slug if seat else None)


def view_after(sitting: Sitting, seat: Seat, batches: Iterable[list[Raw]]) -> Any:
    engine, match = sitting.engine, sitting.match
    state = engine.load(bytes(match.state), match.state_version)
    for order in orders_in(sitting, batches):
        with suppress(Refusal):
            engine.act(state, seat.slug, order, sitting.dice)
    return engine.view(state, seat.slug)


def rewrite(draft: Draft, sitting: Sitting, batches: list[list[Raw]], view: object) -> None:
    """In memory."""
    draft.revision += 1
    draft.orders, draft.view = msgspec.json.encode(batches), msgspec.json.encode(view)
    draft.versions = _versions(sitting)


def start_afresh(sitting: Sitting) -> None:
    """An empty draft for each person, as a turn begins."""
    old = {each.pk: each for each in Draft.objects.filter(seat__in=sitting.seats).defer("orders", "view")}
    for seat in sitting.seats:
        if seat.user_id or seat.pk in old:
            draft = old.get(seat.pk) or Draft(seat=seat)
            rewrite(draft, sitting, [], sitting.engine.view(sitting.state, seat.slug))
            draft.may_act = sitting.may_act(seat)
            draft.save()


def _versions(sitting: Sitting) -> str:
    return f"{sitting.engine.state_version}/{sitting.engine.rules_version}"
