"""What is left over from delivery: packets in quarantine or waiting out a cap, and debts from a restore."""

from collections.abc import Callable

from portal.federation import handling
from portal.federation.books import PeerBooks
from portal.federation.models import HELD, Debit, Net, Received, Sent
from portal.federation.protocol import receiving
from portal.federation.protocol.books import Outcome
from portal.federation.protocol.link import Standing
from portal.federation.protocol.wire import BOUNCE, Bounce, Packet
from portal.kit.refusal import Refusal
from portal.kit.text import clean_line

_BY_SYSOP = Bounce("That realm's sysop sent it back.", "Try again, or ask your own sysop to find out why.")


def apply_held(row_id: int, capped: bool = False) -> Received:
    """Tries a held packet again. The sysop's say-so overrides the day's caps."""

    def dispose(books: PeerBooks, packet: Packet) -> tuple[Outcome, str]:
        books.capped = capped
        return receiving.dispose_of(books, packet)

    return _release(row_id, dispose)


def bounce_held(row_id: int) -> Received:
    def dispose(books: PeerBooks, packet: Packet) -> tuple[Outcome, str]:
        if packet.type == BOUNCE:
            raise Refusal("A bounce cannot be bounced. It can only be applied.")
        if books.row.link.standing is Standing.SEVERED:
            return Outcome.VOID, "The sysop wrote it off: nothing can be sent back to that realm."
        books.bounce(packet, _BY_SYSOP)
        return Outcome.BOUNCED, "The sysop sent it back."

    return _release(row_id, dispose)


def retry_yesterdays(books: PeerBooks) -> None:
    link = books.row.link
    if not (link.recovering or link.diverged or link.suspended):
        waiting = Received.objects.filter(outcome=Outcome.WAITING, tried_on__lt=books.net.realm.day)
        for row_id in waiting.filter(peer=books.row).order_by("id").values_list("id", flat=True):
            apply_held(row_id, capped=True)


def collect_debts(net: Net) -> None:
    """The sender of a forgotten packet may come to exist again, as the peer's packets are applied anew."""
    for owed in Sent.objects.filter(debit=Debit.OWED).select_related("peer").order_by("id"):
        books = PeerBooks(net, owed.peer)
        with books.step():
            if Sent.objects.filter(pk=owed.pk, debit=Debit.OWED).exists():
                handling.debit_again(net.realm, books.row, owed)


def _release(row_id: int, dispose: Callable[[PeerBooks, Packet], tuple[Outcome, str]]) -> Received:
    if not (found := Received.objects.filter(pk=row_id, peer__is_current=True).first()):
        raise Refusal("There is no such packet.")
    books = PeerBooks(Net.required(), found.peer)
    with books.step() as link:
        if link.recovering or link.diverged:
            raise Refusal("That must wait until this realm has recovered what it sent to that one.")
        if not (row := books.received.filter(pk=row_id, outcome__in=HELD).first()):
            raise Refusal("That packet has been dealt with already.")
        if books.sent.filter(answers=row.packet_id).exists():
            row.outcome, row.reason = Outcome.VOID, "It was answered before this realm was restored."
        else:
            row.outcome, row.reason = dispose(books, books.as_received(row))
        row.tried_on, row.reason = books.net.realm.day, clean_line(row.reason)
        row.save(update_fields=["outcome", "reason", "tried_on"])
    return row
