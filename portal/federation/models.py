from datetime import datetime
from functools import cached_property
from typing import Self

import msgspec
from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from portal.core import clock
from portal.core.models import Realm
from portal.federation.protocol.books import Fate, Outcome
from portal.federation.protocol.envelopes import Identity
from portal.federation.protocol.link import Link, Standing
from portal.federation.protocol.papers import roster_in
from portal.federation.protocol.wire import Papers, Roster, Status
from portal.kit import caret
from portal.kit.refusal import Refusal
from portal.kit.text import clean_line

HELD = (Outcome.WAITING, Outcome.QUARANTINED)
CAME_BACK = Q(fate="bounced") | Q(fate="unconfirmed")  # SQLite would not match an IN with its index
LADEN = ~Q(goods={})


class Net(models.Model):
    """The net that this realm is in, or was in last. There is one row at most, under the realm's lock."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    stored_papers = models.BinaryField()
    epoch = models.BigIntegerField(default=0)
    restored = models.BooleanField(default=False)  # and has not signed a roster since

    # What this realm wants the roster to say of it, and the last time that it asked.
    address = models.CharField(max_length=200, blank=True)
    leaving = models.BooleanField(default=False)
    petitioned = models.TextField(blank=True)

    allow_http = models.BooleanField(default=False)
    allow_private = models.BooleanField(default=False)
    packets_a_minute = models.PositiveIntegerField(default=30_000)  # from one peer
    ping_hours = models.PositiveIntegerField(default=12)
    listening_until = models.DateTimeField(default=timezone.now)  # a lease on the long poll

    class Meta:
        constraints = [models.CheckConstraint(condition=Q(id=1), name="one_net")]

    @classmethod
    def current(cls) -> Self | None:
        return cls.objects.first()

    @classmethod
    def required(cls) -> Self:
        if not (net := cls.current()):
            raise Refusal("This realm is in no net.")
        return net

    @cached_property
    def realm(self) -> Realm:
        return Realm.current()

    @property
    def papers(self) -> Papers:
        return msgspec.json.decode(self.stored_papers, type=Papers)

    @property
    def roster(self) -> Roster:
        return roster_in(self.papers)

    @property
    def identity(self) -> Identity:
        return Identity(self.realm.public_id, bytes(self.realm.private_key), self.papers)

    @property
    def status(self) -> Status:
        return self.roster.status_of(self.realm.public_id)

    @property
    def is_member(self) -> bool:
        return self.status is Status.MEMBER

    @property
    def is_coordinator(self) -> bool:
        return self.roster.coordinator == self.realm.public_id


class PeerQuerySet(models.QuerySet["Peer"]):
    def current(self) -> Self:
        return self.filter(is_current=True).order_by("id")

    def named(self, typed: str) -> "Peer":
        """By its id or else, so that no name can shield another realm, by its name in any case."""
        wanted, peers = caret.plain(clean_line(typed)).casefold(), list(self.current())
        found = [peer for peer in peers if peer.realm_id == wanted]
        found = found or [peer for peer in peers if peer.plain_name.casefold() == wanted]
        if len(found) > 1:
            raise Refusal(
                f"Several realms have that name. Use an id: {', '.join(p.realm_id for p in found)}."
            )
        if not found:
            raise Refusal(f"No other realm of this net is called {clean_line(typed)}.")
        return found[0]


class Peer(models.Model):
    """Another realm. The rows of a former net are kept, since the realm may join that net again."""

    net_id = models.CharField(max_length=16)
    realm_id = models.CharField(max_length=16)
    is_current = models.BooleanField(default=True)
    abandoned = models.BooleanField(default=False)  # this realm left that net by force
    name = models.CharField(max_length=40)  # as in the roster
    address = models.CharField(max_length=200, blank=True)
    stored_link = models.JSONField()

    caps = models.JSONField(default=dict)  # {goods: a day}, where not the door's default
    taken_on = models.PositiveIntegerField(default=0)
    taken = models.JSONField(default=dict)  # {goods: amount} that came in on that game day
    petition = models.JSONField(null=True)  # what it has asked of this realm, its coordinator

    calling_until = models.DateTimeField(default=timezone.now)  # a lease, so that one call goes at a time
    trouble = models.TextField(blank=True)  # why the last call failed
    pinged_at = models.DateTimeField(null=True)
    journeys = models.JSONField(default=list)  # the last pings, as milliseconds [there, back]

    objects = PeerQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["net_id", "realm_id"], name="one_peer_a_realm")]

    @property
    def link(self) -> Link:
        """A copy. To change it, take a step in the peer's books."""
        return msgspec.convert(self.stored_link, Link)

    @property
    def is_open(self) -> bool:
        return self.link.standing is Standing.OPEN

    @property
    def plain_name(self) -> str:
        return caret.plain(self.name)


class StoredPacket(models.Model):
    peer = models.ForeignKey(Peer, on_delete=models.PROTECT, db_index=False, related_name="%(class)s")
    season = models.PositiveIntegerField()
    type = models.CharField(max_length=60)
    answers = models.CharField(max_length=32, blank=True)
    body = models.BinaryField()
    goods = models.JSONField(default=dict)
    made_at = models.BigIntegerField()  # milliseconds, by its origin's clock

    class Meta:
        abstract = True

    @property
    def sent_at(self) -> datetime:
        return clock.from_milliseconds(self.made_at)


class Debit(models.TextChoices):
    """What was done about a packet that this realm had forgotten sending."""

    AGAIN = "again"
    OWED = "owed"  # whoever sent it is not in the restored realm, or not yet
    UNPROVEN = "unproven"  # the copy does not bear this realm's proof, so nobody was debited


class Sent(StoredPacket):
    packet_id = models.CharField(max_length=32, unique=True)
    sequence = models.BigIntegerField(null=True)  # given when it first leaves
    tag = models.CharField(max_length=40, blank=True)  # its door's word for finding it again
    urgent = models.BooleanField(default=False)  # not held by the couriers' delay
    acknowledged = models.BooleanField(default=False)
    fate = models.CharField(max_length=12, default=Fate.OPEN.value)
    debit = models.CharField(max_length=8, choices=Debit, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["peer", "season", "sequence"], name="one_sent_a_number")
        ]
        indexes = [
            models.Index(fields=["peer", "sequence"], condition=Q(acknowledged=False), name="on_its_way"),
            models.Index(fields=["tag"], condition=Q(acknowledged=False), name="on_its_way_by_tag"),
            models.Index(fields=["answers"], name="sent_answers"),
            models.Index(fields=["debit"], name="sent_debits"),
            models.Index(fields=["id"], condition=CAME_BACK, name="came_back"),
            models.Index(fields=["peer", "season"], condition=LADEN, name="sent_laden"),
        ]


class Received(StoredPacket):
    packet_id = models.CharField(max_length=32, db_index=True)
    sequence = models.BigIntegerField()
    proof = models.CharField(max_length=32, blank=True)
    outcome = models.CharField(max_length=12, db_index=True)
    reason = models.TextField(blank=True)
    at = models.DateTimeField(default=timezone.now)
    tried_on = models.PositiveIntegerField()  # the game day

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["peer", "season", "sequence"], name="one_received_a_number")
        ]
        indexes = [
            models.Index(fields=["answers", "peer"], name="received_answers"),
            models.Index(fields=["peer", "season"], condition=LADEN, name="received_laden"),
        ]


class Relayed(models.Model):
    """An envelope that the hub holds for another realm. A later one between the same two replaces it."""

    origin = models.CharField(max_length=16)
    destination = models.CharField(max_length=16)
    envelope = models.BinaryField()
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["destination", "origin"], name="one_relayed_a_pair")]


class Invitation(models.Model):
    digest = models.CharField(max_length=64, unique=True)  # of its secret
    realm_id = models.CharField(max_length=16, blank=True)  # if it is for a realm that has lost its key
    expires_at = models.DateTimeField()
    used_by = models.CharField(max_length=64, blank=True)  # that realm's key, so that it can ask twice
    returning = models.BooleanField(default=False)


class Incident(models.Model):
    """Something refused, dropped or written off. The same words about the same peer are counted."""

    peer = models.ForeignKey(Peer, null=True, on_delete=models.CASCADE, related_name="incidents")
    text = models.TextField()
    times = models.PositiveBigIntegerField(default=1)
    first_at = models.DateTimeField(default=timezone.now)
    last_at = models.DateTimeField(default=timezone.now)

    @classmethod
    def note(cls, text: str, peer: Peer | None = None) -> None:
        if not cls.objects.filter(peer=peer, text=text).update(times=F("times") + 1, last_at=clock.now()):
            cls.objects.create(peer=peer, text=text)
