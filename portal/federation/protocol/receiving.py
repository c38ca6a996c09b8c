"""The half of the state machine that takes in a contact. Any contact may come late, twice or never."""

from collections.abc import Iterator, Sequence

from portal.federation.protocol.books import Books, Broken, Fate, NotYet, Outcome, Undeliverable
from portal.federation.protocol.link import Link, Standing
from portal.federation.protocol.wire import BOUNCE, LARGEST_BODY, PROTOCOL, Bounce, Contact, Packet, decode
from portal.kit.refusal import Refusal


def receive(books: Books, contact: Contact, packets_a_minute: int, now: float) -> None:
    for copies in _batches(contact.copies, books.batch):
        with books.step() as link:
            if not (link.recovering and _is_current(link, contact)):
                break
            _take_copies(books, link, copies)
    with books.step() as link:
        _take_heading(books, link, contact, now)
        fresh = _fresh(books, link, contact) if _is_current(link, contact) else []
    for packets in _batches(fresh, books.batch):
        with books.step() as link:
            if not (link.trading and _is_current(link, contact)) or link.suspended:
                return
            if not _take_packets(books, link, _within_rate(books, link, packets, packets_a_minute, now)):
                return


def dispose_of(books: Books, packet: Packet) -> tuple[Outcome, str]:
    """Applies a packet, or bounces or holds it. The reason is for the sysop."""
    try:
        with books.attempt():
            if packet.type == BOUNCE:
                return _take_bounce(books, packet)
            _apply(books, packet)
    except Refusal as refusal:
        if packet.type == BOUNCE:
            return Outcome.QUARANTINED, refusal.sentence
        advice = refusal.advice if isinstance(refusal, Undeliverable) else ""
        books.bounce(packet, Bounce(refusal.sentence[:500], advice[:500]))
        return Outcome.BOUNCED, refusal.sentence
    except NotYet as delay:
        return Outcome.WAITING, str(delay)
    except Broken as fault:
        return Outcome.QUARANTINED, str(fault)
    return Outcome.APPLIED, ""


def _is_current(link: Link, contact: Contact) -> bool:
    is_of_now = contact.epoch >= link.their_epoch and contact.your_epoch == link.epoch
    return is_of_now and contact.season == link.season and link.standing is not Standing.SEVERED


def _take_copies(books: Books, link: Link, copies: Sequence[Packet]) -> None:
    for copy in copies:
        if copy.sequence == link.sent + 1:
            books.recall(copy)
            link.sent = link.acknowledged = copy.sequence
            link.hurry()
    books.acknowledge(link.acknowledged)


def _take_heading(books: Books, link: Link, contact: Contact, now: float) -> None:
    link.owes |= contact.asks
    if contact.epoch < link.their_epoch:
        return
    link.hear(now)
    link.their_edition, link.confirmed_edition = contact.edition, contact.your_edition
    if contact.epoch > link.their_epoch:
        _note_restore(books, link, contact)
    if _is_current(link, contact):
        link.copies_after = contact.copies_after
        _take_mark(books, link, contact)
    elif contact.packets and link.standing is Standing.SEVERED:
        books.note("Its packets are void, since one of the two realms is struck off.")
    elif contact.packets and contact.season != link.season:
        books.note("Its packets from an earlier season are void.")
    elif contact.your_epoch > link.epoch:
        _diverge(books, link)


def _note_restore(books: Books, link: Link, contact: Contact) -> None:
    """Whatever the peer has forgotten is sent again."""
    remembered = contact.received.sequence if contact.season == link.season else 0
    link.once_acknowledged = max(link.once_acknowledged, link.acknowledged)
    link.their_epoch, link.acknowledged = contact.epoch, min(link.acknowledged, remembered)
    books.acknowledge(link.acknowledged)
    link.copies_after, link.done, link.owes = contact.copies_after, False, True
    link.hurry()


def _take_mark(books: Books, link: Link, contact: Contact) -> None:
    mark = contact.received
    if link.recovering and mark.sequence > link.sent:
        return  # there are more copies to come
    if mark.sequence and books.sent_id(mark.sequence) != mark.id:
        _diverge(books, link)
        return
    if link.recovering:
        link.recovering, link.owes = False, True
        link.hurry()
    if mark.sequence > link.acknowledged:
        link.acknowledged = mark.sequence
        books.acknowledge(mark.sequence)
        link.hurry()
    if link.standing is Standing.CLOSED and mark.sequence == link.sent:
        link.owes |= contact.done and not link.done  # so that the peer can rest too, even if we stop polling
        link.done = contact.done


def _fresh(books: Books, link: Link, contact: Contact) -> list[Packet]:
    """If the peer has used a number twice, taking what follows would acknowledge packets that never came."""
    if any(each.sequence == link.received and each.id != link.received_id for each in contact.packets):
        books.note("It gave two packets one number, as if its database had been put back. Its packets wait.")
        link.owes = True
        return []
    return [packet for packet in contact.packets if packet.sequence > link.received]


def _within_rate(books: Books, link: Link, packets: Sequence[Packet], most: int, now: float) -> list[Packet]:
    if not 0 <= now - link.minute_began < 60:
        link.minute_began, link.taken_this_minute = now, 0
    allowed = list(packets[: max(0, most - link.taken_this_minute)])
    if len(allowed) < len(packets):
        books.note(f"It sent more than {most:,} packets in a minute. The rest wait.")
    link.taken_this_minute += len(allowed)
    return allowed


def _take_packets(books: Books, link: Link, packets: Sequence[Packet]) -> bool:
    """Says whether to go on to the next batch."""
    seen = books.already_dealt_with([packet.id for packet in packets])
    for packet in packets:
        if packet.sequence > link.received + 1:
            _diverge(books, link)
            return False
        if packet.sequence > link.received:
            books.record(packet, *_judge(books, link, packet, seen))
            seen.add(packet.id)
            link.received, link.received_id, link.owes = packet.sequence, packet.id, True
    return bool(packets)


def _judge(books: Books, link: Link, packet: Packet, seen: set[str]) -> tuple[Outcome, str]:
    if packet.id in seen:
        return Outcome.VOID, "It had been dealt with before."
    if (packet.origin, packet.destination, packet.season) != (books.peer, books.me, link.season):
        return Outcome.VOID, "It named another origin, destination or season than its envelope."
    return dispose_of(books, packet)


def _apply(books: Books, packet: Packet) -> None:
    if packet.protocol != PROTOCOL:
        raise Undeliverable("That realm runs an older Doorkeep.", "Its sysop needs to upgrade it.")
    if len(packet.body) > LARGEST_BODY:
        raise Refusal("It is larger than the protocol allows.")
    if packet.answers and books.fate_of(packet.answers) is not Fate.OPEN:
        raise Refusal("It answers something that was never sent, or has been answered already.")
    books.apply(packet)
    if packet.answers:
        books.settle(packet.answers, Fate.ANSWERED)


def _take_bounce(books: Books, packet: Packet) -> tuple[Outcome, str]:
    """The refund comes from our own copy, so a bounce can only ever return what was sent, and only once."""
    if books.fate_of(packet.answers) is not Fate.OPEN:
        return Outcome.VOID, "It bounced something that was never sent, or has been answered already."
    books.refund(packet.answers, _reason_in(packet))
    books.settle(packet.answers, Fate.BOUNCED)
    return Outcome.APPLIED, ""


def _reason_in(bounce: Packet) -> Bounce:
    try:
        return decode(bytes(bounce.body), Bounce, "a bounce")
    except Refusal:
        return Bounce("That realm sent it back, and its reason could not be read.")


def _diverge(books: Books, link: Link) -> None:
    link.diverged = True
    books.note("It remembers trade that this realm does not, as if this realm's database had been put back.")


def _batches(packets: Sequence[Packet], size: int) -> Iterator[Sequence[Packet]]:
    return (packets[start : start + size] for start in range(0, len(packets), size))
