"""A realm that keeps its books in memory, and runs the real state machine with real keys."""

from contextlib import contextmanager
from copy import copy, deepcopy
from hashlib import sha256
from typing import NamedTuple

from msgspec import Raw
from msgspec.structs import replace

from portal.federation.protocol import envelopes, keys, receiving, sending
from portal.federation.protocol.books import Fate, Outcome
from portal.federation.protocol.link import Link, Standing
from portal.federation.protocol.papers import (
    edition,
    key_of,
    merged,
    roster_in,
    sign_roster,
    with_roster,
    with_rotation,
)
from portal.federation.protocol.wire import (
    BOUNCE,
    Bounce,
    Bundle,
    Member,
    Packet,
    Papers,
    Roster,
    Status,
    decode_versioned,
    encode,
)

HELD = (Outcome.WAITING, Outcome.QUARANTINED)


class Crash(BaseException):
    """The process dies with a step half done."""


class Sent(NamedTuple):
    packet: Packet  # numbered 0 until it first leaves
    acknowledged: bool = False
    fate: Fate = Fate.OPEN


class Received(NamedTuple):
    packet: Packet
    outcome: Outcome


class MemoryBooks:
    """`protocol.books.Books` says what each method promises."""

    batch = 2

    def __init__(self, realm, peer, link):
        self.realm, self.me, self.peer, self.link = realm, realm.id, peer, link
        self.sent, self.received = {}, []

    @contextmanager
    def step(self):
        link = copy(self.link)
        with self.attempt():
            yield link
            self.realm.before_commit()
        self.link = link

    @contextmanager
    def attempt(self):
        before = dict(self.sent), list(self.received), copy(self.realm.door)
        try:
            yield
        except BaseException:
            self.sent, self.received, self.realm.door = before
            raise

    def note(self, text):
        self.realm.notes.add(text)

    # Packets sent

    def queue(self, type_name, body, answers=""):
        packet = Packet(
            id=self.realm.new_id(),
            origin=self.me,
            destination=self.peer,
            season=self.link.season,
            epoch=self.link.epoch,
            sequence=0,
            type=type_name,
            answers=answers,
            at=int(self.realm.now() * 1000),
            body=Raw(encode(body)),
        )
        self.sent[packet.id] = Sent(packet)
        return packet.id

    def has_fresh(self):
        return any(not row.packet.sequence for row in self.sent.values())

    def number_fresh(self, after, most):
        fresh = [row for row in self.sent.values() if not row.packet.sequence][:most]
        for sequence, row in enumerate(fresh, after + 1):
            self._number(row, sequence)
        return len(fresh)

    def unnumber(self, after):
        for row in list(self.sent.values()):
            if row.packet.sequence > after:
                self._number(row, 0)

    def sent_after(self, sequence, most):
        later = [row.packet for row in self.sent.values() if row.packet.sequence > sequence]
        return sorted(later, key=lambda packet: packet.sequence)[:most]

    def sent_id(self, sequence):
        return next((key for key, row in self.sent.items() if row.packet.sequence == sequence), None)

    def acknowledge(self, upto):
        for key, row in self.sent.items():
            if row.acknowledged != (0 < row.packet.sequence <= upto):
                self.sent[key] = row._replace(acknowledged=not row.acknowledged)

    def recall(self, copy):
        if known := self.sent.get(copy.id):
            self._number(known._replace(acknowledged=True), copy.sequence)
        else:
            self.sent[copy.id] = Sent(copy, acknowledged=True)
            self.realm.door.debit_again(self, copy)

    def fate_of(self, packet_id):
        return self.sent[packet_id].fate if packet_id in self.sent else None

    def settle(self, packet_id, fate):
        self.sent[packet_id] = self.sent[packet_id]._replace(fate=fate)

    def refund(self, packet_id, bounce):
        self.realm.door.refund(self, self.sent[packet_id].packet, bounce)

    def _number(self, row, sequence):
        assert not sequence or self.sent_id(sequence) in (None, row.packet.id), "a number was given twice"
        self.sent[row.packet.id] = row._replace(packet=replace(row.packet, sequence=sequence))

    # Packets received

    def already_dealt_with(self, packet_ids):
        return set(packet_ids) & ({row.packet.id for row in self.received} | self._answered())

    def apply(self, packet):
        self.realm.door.apply(self, packet)

    def bounce(self, packet, bounce):
        self.queue(BOUNCE, bounce, packet.id)

    def record(self, packet, outcome, reason):
        assert packet.sequence == len(self.received) + 1, "a packet was taken out of order"
        self.received.append(Received(packet, outcome))

    def received_after(self, sequence, most):
        return [row.packet for row in self.received[sequence : sequence + most]]

    def is_clear(self):
        return all(row.acknowledged for row in self.sent.values()) and not self.held()

    def held(self):
        return [row.packet for row in self.received if row.outcome in HELD]

    def release(self, packet, bouncing=False):
        """As `federation.held` does."""
        with self.step():
            if packet.id in self._answered():
                outcome = Outcome.VOID
            elif bouncing and packet.type != BOUNCE:
                self.bounce(packet, Bounce("The sysop sent it back."))
                outcome = Outcome.BOUNCED
            else:
                outcome, _ = receiving.dispose_of(self, packet)
            self.received[packet.sequence - 1] = Received(packet, outcome)

    def _answered(self):
        return {row.packet.answers for row in self.sent.values()}


class IdleDoor:
    """Takes whatever comes, and leaves the books to show it."""

    def apply(self, *_):
        pass

    refund = debit_again = apply


class MemoryRealm:
    packets_a_minute = 1000

    def __init__(self, name, now, new_door=IdleDoor, address=""):
        self.name, self.now, self.new_door, self.address = name, now, new_door, address
        self.private = sha256(name.encode()).digest()
        self.id = sha256(self.private).hexdigest()[:16]
        self.papers, self.epoch, self.books, self.door = None, 0, {}, new_door()
        self.past_seasons, self.notes, self.ids_made = {}, set(), 0

    def new_id(self):
        self.ids_made += 1
        return f"{self.id}{self.ids_made:016x}"

    def before_commit(self):
        """Where the simulation crashes it."""

    # The roster, as `federation.adoption` and `federation.coordination` keep it

    @property
    def roster(self):
        return roster_in(self.papers)

    @property
    def identity(self):
        return envelopes.Identity(self.id, self.private, self.papers)

    def entry(self, since=1):
        return Member(self.id, self.name, keys.public_key(self.private), self.address, since)

    def found(self, *others):
        members = [each.entry() for each in (self, *others)]
        roster = Roster(
            net="0123456789abcdef",
            name="Net",
            version=1,
            signer=self.id,
            coordinator=self.id,
            members=members,
        )
        for each in (self, *others):
            each.adopt(Papers([sign_roster(self.private, roster)]))

    def amend(self, *changed, **changes):
        members = {each.id: replace(each, key=key_of(self.papers, each.id)) for each in self.roster.members}
        members |= {each.id: each for each in changed}
        changes = {"members": list(members.values()), "version": self.roster.version + 1} | changes
        roster = replace(self.roster, signer=self.id, **changes)
        self.adopt(with_roster(self.papers, sign_roster(self.private, roster)))

    def set_status(self, realm_id, status):
        self.amend(replace(self.roster.member(realm_id), key=key_of(self.papers, realm_id), status=status))

    def rotate_key(self):
        old, self.private = self.private, sha256(self.private + b"next").digest()
        self.adopt(with_rotation(self.papers, self.id, old, self.private))
        if self.roster.coordinator == self.id:
            self.amend()

    def consider(self, papers):
        if papers != self.papers and (newer := merged(self.papers, papers)) != self.papers:
            self.adopt(newer)

    def adopt(self, papers):
        if self.papers and roster_in(papers).season != self.roster.season:
            self._begin_season(roster_in(papers).season)
        self.papers = papers
        for member in self.roster.members:
            if member.id != self.id:
                link = Link(season=self.roster.season, epoch=self.epoch, recovering=self.epoch > 0)
                self._take_standing(self.books.setdefault(member.id, MemoryBooks(self, member.id, link)))

    def _take_standing(self, books):
        statuses = {self.roster.status_of(self.id), self.roster.status_of(books.peer)}
        standing = Standing.CLOSED if Status.LEFT in statuses else Standing.OPEN
        books.link.take_standing(Standing.SEVERED if Status.STRUCK in statuses else standing)
        for row in list(books.sent.values()):
            if books.link.standing is Standing.SEVERED and not row.acknowledged and row.fate is Fate.OPEN:
                self.door.write_back(row.packet)
                books.settle(row.packet.id, Fate.UNCONFIRMED)

    def _begin_season(self, season):
        self.past_seasons = self.past_seasons | {self.roster.season: self.backup()}
        self.door = self.new_door()
        for books in self.books.values():
            books.sent, books.received = {}, []
            books.link.begin_season(season)

    # Backups

    def backup(self):
        snapshot = copy(self)
        snapshot.door = copy(self.door)
        snapshot.books = {peer: _copied(books, snapshot) for peer, books in self.books.items()}
        return snapshot

    def put_back(self, backup):
        self.papers, self.epoch, self.past_seasons = backup.papers, backup.epoch, backup.past_seasons
        self.door = copy(backup.door)
        self.books = {peer: _copied(books, self) for peer, books in backup.books.items()}

    def restore(self, backup, keeping_papers=True):
        papers, epoch = self.papers, self.epoch
        self.put_back(backup)
        self.begin_epoch(after=epoch)
        if keeping_papers:
            self.consider(papers)

    def begin_epoch(self, after=0):
        self.epoch = max(int(self.now() * 1000), self.epoch + 1, after + 1)
        for books in self.books.values():
            sending.begin_recovery(books, self.epoch)

    # Contacts

    def is_due(self, peer):
        books = self.books[peer]
        return sending.is_due(books, books.link, edition(self.papers), self.now())

    def compose(self, peer, jitter=0):
        return sending.compose(self.books[peer], edition(self.papers), self.now(), jitter)

    def receive(self, peer, contact):
        receiving.receive(self.books[peer], contact, self.packets_a_minute, self.now())

    def bundle_for(self, peer, contact=None):
        return encode(Bundle(envelopes=[envelopes.wrap(self.identity, peer, contact or self.compose(peer))]))

    def take_bundle(self, data):
        for signed in decode_versioned(data, Bundle, "a bundle").envelopes:
            envelope = envelopes.read_outside(self.identity, signed)
            self.consider(envelope.papers)
            envelopes.authenticate(self.identity, signed, envelope)
            if contact := envelopes.unwrap(self.identity, envelope):
                self.receive(envelope.origin, contact)


def _copied(books, realm):
    twin = MemoryBooks(realm, books.peer, deepcopy(books.link))
    twin.sent, twin.received = dict(books.sent), list(books.received)
    return twin
