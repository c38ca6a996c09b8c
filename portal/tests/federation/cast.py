"""A toy door with a purse in the database, and ways to trade with realms that live in memory."""

from collections.abc import Callable
from contextlib import contextmanager
from datetime import UTC, datetime

import msgspec
from django.db import transaction
from django.db.models import F
from msgspec import Struct

from portal.api import NotYet, PacketType, Realm, Undeliverable, send
from portal.core.models import Tally
from portal.federation import exchange, invitations
from portal.federation.books import PeerBooks
from portal.federation.models import Incident, Net, Peer, Received
from portal.federation.protocol import joining, keys
from portal.federation.protocol.wire import Bundle, decode

HERE = "https://here.test"


class Gift(Struct, frozen=True):
    coins: int
    to: str = "anyone"


class Homecoming(Struct, frozen=True):
    coins: int


class Door:
    """What the door has been told, and what a test has it do next."""

    before_each: Callable = staticmethod(lambda: None)

    def __init__(self):
        self.returns, self.departures = [], []
        Tally.objects.create(key="purse", used=1000, expires_at=datetime(2999, 1, 1, tzinfo=UTC))

    def packet_types(self):
        shared = {"goods": lambda body: {"coins": body.coins}, "apply": self._apply}
        shared |= {"refund": self._refund, "debit_again": self._debit_again}
        return [
            PacketType(name="toy.gift", body=Gift, **shared),
            PacketType(name="toy.homecoming", body=Homecoming, homeward=True, **shared),
        ]

    def _apply(self, parcel):
        _add(parcel.body.coins)
        self.before_each()
        if (to := getattr(parcel.body, "to", "anyone")) == "a bug":
            raise KeyError(to)
        if to != "anyone":
            raise Undeliverable(f"There is no {to} here.", "Check the name.")

    def _refund(self, parcel, why):
        _add(parcel.body.coins)
        self.before_each()
        self.returns.append(why)

    def _debit_again(self, parcel):
        _add(-parcel.body.coins)
        self.before_each()


def not_yet():
    raise NotYet("Not today.")


def fault():
    raise KeyError("a bug")


def _add(coins):
    Tally.objects.filter(key="purse").update(used=F("used") + coins)


def purse():
    return Tally.objects.get(key="purse").used


def here():
    return Realm.current().public_id


def peer(realm):
    return Peer.objects.current().get(realm_id=realm.id)


def step_with(realm):
    return PeerBooks(Net.required(), peer(realm)).step()


def incidents():
    return list(Incident.objects.order_by("id").values_list("text", flat=True))


def outcomes():
    return list(Received.objects.order_by("id").values_list("outcome", flat=True))


def next_day():
    Realm.objects.update(day=F("day") + 1)


@transaction.atomic
def give(realm, coins, kind=Gift, answers=""):
    _add(-coins)
    return send(realm.id, kind(coins), answers=answers)


def queue_at(realm, body, type_name="toy.gift", answers=""):
    """Has a realm in memory queue a packet for the one in the database."""
    return realm.books[here()].queue(type_name, body, answers)


def arrived_at(realm, origin=None):
    return [
        (packet.type, msgspec.json.decode(packet.body))
        for packet, _ in realm.books[origin or here()].received
    ]


def hear(realm):
    exchange.take_bundle(realm.bundle_for(here()))


def tell(realm):
    realm.take_bundle(exchange.bundle_for(peer(realm)))


def talk(*realms):
    for realm in realms * 3:
        tell(realm)
        hear(realm)


def envelopes_in(data):
    return decode(data, Bundle, "a bundle").envelopes


def knock(realm, typed_code):
    code = joining.read_code(typed_code)
    application = joining.Application(
        secret=code.secret,
        id=realm.id,
        name=realm.name,
        key=keys.public_key(realm.private),
        address=realm.address,
    )
    return msgspec.json.encode(joining.knock(realm.private, code, application))


def let_in(realm, code=None):
    welcome = decode(
        invitations.admit(knock(realm, code or invitations.invite())), joining.Welcome, "a welcome"
    )
    realm.adopt(welcome.papers)
    if welcome.returning:
        realm.begin_epoch()
    return realm


@contextmanager
def later_forgotten():
    """The database is put back to how it was as the block began."""
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
