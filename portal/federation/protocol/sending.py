"""The half of the state machine that decides when to make contact, and what to say."""

from collections.abc import Sequence

from portal.federation.protocol.books import Books
from portal.federation.protocol.link import Link, Standing
from portal.federation.protocol.wire import Contact, Mark, Packet

WINDOW = 200  # packets numbered and not yet acknowledged
WINDOW_BYTES = 384 * 1024


def is_due(books: Books, link: Link, edition: int, now: float) -> bool:
    return link.owes or _is_time_to_ask(link, edition, now) or _has_room_for_fresh(books, link)


def compose(books: Books, edition: int, now: float, jitter: float) -> Contact:
    """Numbers are stored before they leave, so that a crash cannot give one out twice."""
    with books.step() as link:
        if link.trading and (room := WINDOW - (link.sent - link.acknowledged)) > 0:
            link.sent += books.number_fresh(link.sent, room)
        if asks := _is_time_to_ask(link, edition, now):
            link.back_off(now, jitter)
        link.owes = False
        is_copying = link.copies_after is not None and link.standing is not Standing.SEVERED
        return Contact(
            season=link.season,
            epoch=link.epoch,
            your_epoch=link.their_epoch,
            edition=edition,
            your_edition=link.their_edition,
            received=Mark(link.received, link.received_id),
            asks=asks,
            done=link.standing is Standing.CLOSED and link.trading and books.is_clear(),
            copies_after=link.sent if link.recovering else None,
            copies=_fitted(books.received_after(link.copies_after or 0, WINDOW)) if is_copying else [],
            packets=_fitted(books.sent_after(link.acknowledged, WINDOW)) if link.trading else [],
        )


def begin_recovery(books: Books, epoch: int) -> None:
    """After a restore. What the peer has not acknowledged may since have left under another number."""
    with books.step() as link:
        link.sent, link.epoch = max(link.acknowledged, link.once_acknowledged), epoch
        books.unnumber(link.sent)
        link.recovering, link.diverged, link.done = link.standing is not Standing.SEVERED, False, False
        link.greet()


def _is_time_to_ask(link: Link, edition: int, now: float) -> bool:
    if link.standing is Standing.SEVERED or link.retry_at > now:
        return False
    if link.recovering or (link.trading and link.sent > link.acknowledged):
        return True
    return not link.done if link.standing is Standing.CLOSED else link.confirmed_edition != edition


def _has_room_for_fresh(books: Books, link: Link) -> bool:
    return link.trading and link.sent - link.acknowledged < WINDOW and books.has_fresh()


def _fitted(packets: Sequence[Packet]) -> list[Packet]:
    size = 0
    return [packet for packet in packets if (size := size + len(packet.body)) <= WINDOW_BYTES]
