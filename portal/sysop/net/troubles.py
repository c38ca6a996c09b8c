"""Whatever is stuck, refused or dropped, each with its age and reason."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.db.models.functions import Length
from msgspec import Struct

from portal.core import clock
from portal.core.queries import Sifted
from portal.federation.models import CAME_BACK, HELD, Debit, Incident, Net, Peer, Received, Relayed, Sent
from portal.federation.packets import quiet_types
from portal.federation.protocol.books import Fate, Outcome
from portal.federation.protocol.wire import BOUNCE, Bounce, decode
from portal.kit.refusal import Refusal
from portal.kit.text import counted
from portal.sysop.net.wording import goods, plain, span

SHOWN = 20

_DEBITS = {
    Debit.AGAIN: "Sent after the backup, and debited again.",
    Debit.OWED: "Still owed: its sender is not in the restored realm, or could not be debited.",
    Debit.UNPROVEN: "That realm says this one sent it, but cannot prove so. Nobody was debited.",
}


class Item(Struct):
    at: datetime
    what: str
    reason: str
    number: int | None = None  # of a held packet that can be applied
    may_bounce: bool = False


class Listing(Struct):
    key: str
    title: str
    total: int
    items: list[Item]


class _Source(NamedTuple):
    title: str
    rows: QuerySet[Any]
    describe: Callable[[Any], Item]


def listings(peer: Peer | None = None, only: str = "", first: int = 0, most: int = SHOWN) -> list[Listing]:
    """Those that are not empty, for one peer or for all, a former net's included."""
    return [
        Listing(key, title, total, [describe(row) for row in _stretch(rows, first, most)])
        for key, (title, rows, describe) in _sources(peer).items()
        if only in ("", key) and (total := rows.count())
    ]


def _stretch(rows: QuerySet[Any], first: int, most: int) -> QuerySet[Any]:
    """Chosen by their ids, so that no other row is read only to be sorted."""
    return rows.filter(pk__in=list(rows.values_list("pk", flat=True)[first : first + most]))


def _sources(peer: Peer | None) -> dict[str, _Source]:
    """What waits is listed oldest first, and what is over newest first."""
    of_peer, net = [Sifted(peer=peer)] if peer else [], Net.current()
    sent = Sent.objects.filter(*of_peer).select_related("peer").defer("body").order_by("-id")
    received = Received.objects.filter(*of_peer).select_related("peer").defer("body").order_by("-id")
    queue = sent.filter(acknowledged=False, peer__is_current=True).exclude(fate=Fate.UNCONFIRMED)
    queue = queue.order_by("made_at", "id")  # by id alone, SQLite would pass over all that were ever sent
    relayed = Relayed.objects.filter(**{"destination": peer.realm_id} if peer else {}).order_by("at")
    relayed = relayed.annotate(size=Length("envelope")).defer("envelope")
    refused = received.filter(outcome__in=[Outcome.BOUNCED, Outcome.VOID])
    notable = sent.exclude(type__in=quiet_types())
    returned = notable.filter(CAME_BACK)
    debited = notable.filter(debit=Debit.AGAIN).exclude(type__startswith="net.")  # a ping costs nothing
    incidents = Incident.objects.filter(*of_peer).select_related("peer").order_by("-last_at")
    return {
        "held": _Source("Held packets", received.filter(outcome__in=HELD).reverse(), _held),
        "queue": _Source("On the road", queue, lambda row: _queued(row, net.roster.delay if net else 0)),
        "relayed": _Source("Held for relay", relayed, _relayed),
        "owed": _Source(
            "Owed since a restore", sent.filter(debit__in=[Debit.OWED, Debit.UNPROVEN]), _debited
        ),
        "debited": _Source("Debited again after a restore", debited, _debited),
        "returned": _Source("Came back", returned, _returned),
        "refused": _Source("Turned back or void", refused, _refused),
        "incidents": _Source("Incidents", incidents, _incident),
    }


def _what(row: Sent | Received) -> str:
    heading = f"{row.type} {'to' if isinstance(row, Sent) else 'from'} {row.peer.plain_name}"
    return f"{heading}, with {carried}" if (carried := goods(row.goods)) else heading


def _held(row: Received) -> Item:
    if not row.peer.is_current:
        return Item(row.at, _what(row), f"This realm has left that net. It was held for: {plain(row.reason)}")
    state = "Tried again each day" if row.outcome == Outcome.WAITING else "In quarantine"
    return Item(row.at, _what(row), f"{state}: {plain(row.reason)}", row.pk, row.type != BOUNCE)


def _queued(row: Sent, delay: int) -> Item:
    link, left = row.peer.link, (row.made_at - clock.milliseconds()) // 1000 + delay
    if not link.trading:
        reason = "It waits until this realm has recovered."
    elif row.sequence is None and not row.urgent and left > 0:
        reason = f"The couriers' delay holds it for another {span(left, 2)}."
    elif row.peer.trouble:
        reason = plain(row.peer.trouble)
    elif link.heard_at * 1000 < row.made_at or link.attempts > 1:
        reason = "It waits for that realm to answer."
    else:
        reason = "That realm has not taken it yet. It may be busy or recovering, or have suspended this one."
    return Item(row.sent_at, _what(row), reason)


def _relayed(row: Any) -> Item:
    names = {peer.realm_id: peer.plain_name for peer in Peer.objects.current()}
    origin, destination = (names.get(each, each) for each in (row.origin, row.destination))
    what = f"An envelope of {counted(row.size, 'byte')} from {origin} to {destination}"
    return Item(row.at, what, f"It waits for the next contact with {destination}.")


def _debited(row: Sent) -> Item:
    return Item(row.sent_at, _what(row), _DEBITS[Debit(row.debit)])


def _returned(row: Sent) -> Item:
    if row.fate == Fate.UNCONFIRMED:
        return Item(
            row.sent_at, _what(row), "Unconfirmed: refunded when the link was cut, but may have arrived."
        )
    bounces = row.peer.received.filter(type=BOUNCE, answers=row.packet_id, outcome=Outcome.APPLIED)
    if bounce := bounces.first():
        with suppress(Refusal):
            reason = decode(bytes(bounce.body), Bounce, "a bounce").reason
            return Item(bounce.at, _what(row), f"Bounced: {plain(reason)}")
    return Item(row.sent_at, _what(row), "Bounced.")


def _refused(row: Received) -> Item:
    return Item(row.at, _what(row), f"{row.outcome.capitalize()}: {plain(row.reason)}")


def _incident(row: Incident) -> Item:
    what = row.peer.plain_name if row.peer else "This realm"
    if row.times > 1:
        what += f", {row.times:,} times since {row.first_at:%Y-%m-%d %H:%M} UTC"
    return Item(row.last_at, what, plain(row.text))
