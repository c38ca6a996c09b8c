"""The state machine's books, kept in the database."""

import hmac
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from hashlib import blake2b

import msgspec
from django.db import OperationalError, connection, transaction
from django.db.models import Q, QuerySet

from portal.core import clock
from portal.federation import handling, outbox
from portal.federation.models import HELD, Debit, Incident, Net, Peer, Received, Sent
from portal.federation.packets import Return
from portal.federation.protocol.books import Fate, Outcome
from portal.federation.protocol.link import Link
from portal.federation.protocol.wire import BOUNCE, LARGEST_BODY, Bounce, Packet, encode
from portal.kit.text import clean_line

BATCH = 20
PATIENCE = "20ms"


class PeerBooks:
    """`protocol.books.Books` says what each method promises. The peer's row is locked before any door's."""

    def __init__(self, net: Net, peer: Peer) -> None:
        self.net, self.row = net, peer
        self.me, self.peer = net.realm.public_id, peer.realm_id
        self.batch = 1
        self.capped = True

    @contextmanager
    def step(self) -> Iterator[Link]:
        with transaction.atomic():
            row = self.row = Peer.objects.select_for_update(no_key=True).get(pk=self.row.pk)
            if self.batch > 1 and connection.vendor == "postgresql":
                with connection.cursor() as cursor:
                    cursor.execute(f"SET LOCAL lock_timeout = '{PATIENCE}'")
            link, before = row.link, (row.stored_link, row.taken_on, row.taken)
            yield link
            row.stored_link = msgspec.to_builtins(link)
            if (row.stored_link, row.taken_on, row.taken) != before:
                row.save(update_fields=["stored_link", "taken_on", "taken"])

    def in_batches(self, work: Callable[[], None]) -> None:
        """For work that is safe to repeat.

        Several packets in one transaction lock a door's rows out of order. So on PostgreSQL a batch gives
        way long before a deadlock could be declared, and the work is done again a packet at a time.
        """
        try:
            self.batch = BATCH
            work()
        except OperationalError:
            self.batch = 1
            work()
        finally:
            self.batch = 1

    def attempt(self) -> AbstractContextManager[None]:
        return handling.attempt()

    def note(self, text: str) -> None:
        Incident.note(text, self.row)

    # Packets sent

    @property
    def sent(self) -> QuerySet[Sent]:
        return Sent.objects.filter(peer=self.row, season=self.row.stored_link["season"])

    def has_fresh(self) -> bool:
        return self._fresh().exists()

    def number_fresh(self, after: int, most: int) -> int:
        ids = self._fresh().order_by("id").values_list("id", flat=True)[:most]
        numbered = [(sequence, pk) for sequence, pk in enumerate(ids, after + 1)]
        with connection.cursor() as cursor:  # bulk_update spends far longer on its CASE than on the rows
            cursor.executemany(f"UPDATE {Sent._meta.db_table} SET sequence = %s WHERE id = %s", numbered)
        return len(numbered)

    def unnumber(self, after: int) -> None:
        self.sent.filter(sequence__gt=after).update(sequence=None)

    def sent_after(self, sequence: int, most: int) -> list[Packet]:
        epoch, rows = self.row.link.epoch, self.sent.filter(sequence__gt=sequence).order_by("sequence")
        return [_packet(row, self.me, self.peer, epoch, self._proof(row)) for row in rows[:most]]

    def sent_id(self, sequence: int) -> str | None:
        return self.sent.filter(sequence=sequence).values_list("packet_id", flat=True).first()

    def acknowledge(self, upto: int) -> None:
        Sent.objects.filter(peer=self.row, acknowledged=False, sequence__lte=upto).update(acknowledged=True)
        self.sent.filter(acknowledged=True, sequence__gt=upto).update(acknowledged=False)

    def recall(self, copy: Packet) -> None:
        if self.sent.filter(packet_id=copy.id).update(sequence=copy.sequence, acknowledged=True):
            return
        row = Sent(acknowledged=True, **self._columns(copy))
        row.debit = Debit.OWED if hmac.compare_digest(copy.proof, self._proof(row)) else Debit.UNPROVEN
        row.save()
        if row.debit == Debit.OWED:
            handling.debit_again(self.net.realm, self.row, row)

    def fate_of(self, packet_id: str) -> Fate | None:
        fate = self.sent.filter(packet_id=packet_id).values_list("fate", flat=True).first()
        return Fate(fate) if fate else None

    def settle(self, packet_id: str, fate: Fate) -> None:
        self.sent.filter(packet_id=packet_id).update(fate=fate)

    def refund(self, packet_id: str, bounce: Bounce) -> None:
        why = Return(clean_line(bounce.reason), clean_line(bounce.advice))
        handling.refund(self.net.realm, self.row, self.sent.get(packet_id=packet_id), why)

    # Packets received

    @property
    def received(self) -> QuerySet[Received]:
        return Received.objects.filter(peer=self.row, season=self.row.stored_link["season"])

    def already_dealt_with(self, packet_ids: Sequence[str]) -> set[str]:
        """The peer is sifted out here, or SQLite would sooner walk all its packets than look up the ids."""
        received = Received.objects.filter(packet_id__in=packet_ids).values_list("packet_id", "peer")
        answered = Sent.objects.filter(answers__in=packet_ids).values_list("answers", "peer")
        return {packet_id for packet_id, peer in (*received, *answered) if peer == self.row.pk}

    def apply(self, packet: Packet) -> None:
        handling.apply(self.net.realm, self.row, packet, self.capped)

    def bounce(self, packet: Packet, bounce: Bounce) -> None:
        outbox.queue(self.row, BOUNCE, encode(bounce), packet.id)

    def record(self, packet: Packet, outcome: Outcome, reason: str) -> None:
        day, reason = self.net.realm.day, clean_line(reason)
        Received.objects.create(
            proof=packet.proof, outcome=outcome, reason=reason, tried_on=day, **self._columns(packet)
        )

    def received_after(self, sequence: int, most: int) -> list[Packet]:
        rows = self.received.filter(sequence__gt=sequence).order_by("sequence")
        return [self.as_received(row) for row in rows[:most]]

    def as_received(self, row: Received) -> Packet:
        return _packet(row, self.peer, self.me, self.row.link.their_epoch, row.proof)

    def is_clear(self) -> bool:
        is_waiting = self.sent.filter(acknowledged=False).exists()
        return not is_waiting and not self.received.filter(outcome__in=HELD).exists()

    def _fresh(self) -> QuerySet[Sent]:
        fresh = self.sent.filter(sequence=None)
        if delay := self.net.roster.delay:
            return fresh.filter(Q(urgent=True) | Q(made_at__lte=clock.milliseconds() - 1000 * delay))
        return fresh

    def _columns(self, packet: Packet) -> dict[str, object]:
        return {
            "peer": self.row,
            "season": self.row.stored_link["season"],
            "packet_id": packet.id,
            "sequence": packet.sequence,
            "type": packet.type,
            "answers": packet.answers,
            "body": bytes(packet.body) if len(packet.body) <= LARGEST_BODY else b"null",
            "goods": handling.goods_in(packet),
            "made_at": packet.at,
        }

    def _proof(self, row: Sent) -> str:
        """So that a peer cannot invent a debt after a restore. Its key is the one that never rotates."""
        heading = f"{row.packet_id} {self.peer} {row.season} {row.type} {row.answers} ".encode()
        key = bytes(self.net.realm.dice_key)
        return blake2b(heading + row.body, key=key, person=b"packet proof", digest_size=16).hexdigest()


def _packet(row: Sent | Received, origin: str, destination: str, epoch: int, proof: str) -> Packet:
    return Packet(
        id=row.packet_id,
        origin=origin,
        destination=destination,
        season=row.season,
        epoch=epoch,
        sequence=row.sequence or 0,
        type=row.type,
        answers=row.answers,
        at=row.made_at,
        body=msgspec.Raw(bytes(row.body)),
        proof=proof,
    )
