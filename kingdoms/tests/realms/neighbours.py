"""Plays the other realms of a net: hands this realm their packets, and reads what it sends them."""

import secrets

import msgspec
from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.test import Client

from kingdoms.actions.realms import chores
from kingdoms.models import Character, LedgerEntry, Missive, NewsItem
from kingdoms.rules.content import Sex
from kingdoms.rules.estate import Estate, Goods, House, Objective, Troop, Who
from kingdoms.rules.realms import castles, packets
from kingdoms.tests.world import Visitor
from portal.api import Parcel, Realm, now
from portal.federation import coordination, membership
from portal.federation.addresses import Policy
from portal.federation.adoption import locked_net
from portal.federation.books import PeerBooks
from portal.federation.models import Net, Peer, Sent
from portal.federation.packets import type_named, type_of
from portal.federation.protocol import receiving
from portal.federation.protocol.wire import BOUNCE, Bounce, Member, Packet, Status
from portal.kit import caret

MASTER = Who("0123456789abcdef", 1)  # of the Agents that a neighbour builds here


def found_net():
    """Its address is never called."""
    membership.found("The Net", "http://127.0.0.1:1", Policy(True, True), checked=False)


class Resident(Visitor):
    """A character who was made by a packet."""

    def __init__(self, handle):
        row = Character.objects.of(Realm.current()).named(handle).get()
        self.pk, self.public_id, self.user, self.client = row.pk, row.public_id, row.user, Client()
        self.client.force_login(self.user)


class Neighbour:
    def __init__(self, name, realm_id):
        self.name, self.id, self.read_up_to = name, realm_id, 0
        with transaction.atomic():
            coordination.amend(locked_net(), [Member(realm_id, name, secrets.token_bytes(32), "", since=1)])
        self.sends(packets.Recon([]))

    @property
    def house(self):
        return House(self.id, MASTER)

    def sends(self, body, answers="", **changes):
        """Gives what became of it. `changes` replace fields on the wire, whatever their types allow."""
        self.last_id, name = secrets.token_hex(16), BOUNCE if type(body) is Bounce else type_of(body).name
        data = msgspec.Raw(msgspec.json.encode(msgspec.to_builtins(body) | changes))
        ends = {"origin": self.id, "destination": Realm.current().public_id, "season": 1, "epoch": 0}
        packet = Packet(id=self.last_id, sequence=1, type=name, answers=answers, at=0, body=data, **ends)
        books = PeerBooks(Net.required(), Peer.objects.get(realm_id=self.id))
        with books.step():
            outcome, self.reason = receiving.dispose_of(books, packet)
        return outcome

    def orders(self, kind, **fields):
        return self.sends(kind(sender=MASTER, **fields))

    def ships(self, **goods):
        return self.orders(packets.Convoy, house=self.house, goods=Goods(**goods), ceiling=30)

    def builds(self, name):
        assert self.sends(charter(name)) == "applied"
        self.post()
        return Resident(name)

    def invades(self, target, soldiers, objective=Objective.STORES, name="Zed"):
        fields = {"name": name, "target": target, "objective": objective, "troop": Troop(soldiers)}
        return self.orders(packets.Army, key="1", **fields)

    def hosts(self, player, name="Owl"):
        """Lets a player here build a castle on this neighbour."""
        player.becomes(gold=player.row.gold + 10_000)
        player.play(castles.build, self.id, name, Sex.LADY, "a hash")
        self.gets(packets.Charter)
        self.acknowledges()

    def post(self):
        """The bodies sent to it since it last looked."""
        self.rows = list(Sent.objects.filter(peer__realm_id=self.id, id__gt=self.read_up_to).order_by("id"))
        self.read_up_to = max([self.read_up_to, *(row.pk for row in self.rows)])
        kinds = [Bounce if row.type == BOUNCE else type_named(row.type).body for row in self.rows]
        return [msgspec.json.decode(row.body, type=kind) for row, kind in zip(self.rows, kinds, strict=True)]

    def gets_all(self, kind):
        return [body for body in self.post() if type(body) is kind]

    def gets(self, kind):
        """The one body of a kind that is new. Its row is kept as `got`."""
        found = [(body, row) for body, row in zip(self.post(), self.rows, strict=True) if type(body) is kind]
        [(body, self.got)] = found
        return body

    def answers(self, body):
        return self.sends(body, answers=self.got.packet_id)

    def bounces(self, reason="No.", advice=""):
        return self.answers(Bounce(reason, advice))

    def acknowledges(self):
        Sent.objects.filter(peer__realm_id=self.id).update(acknowledged=True)

    def recalls(self, body, answers=""):
        """Shows a restored realm a packet that it had forgotten sending."""
        with transaction.atomic():
            type_of(body).debit_again(
                Parcel("0" * 32, Realm.current(), self.id, self.name, answers, now(), body)
            )

    def leaves(self):
        with transaction.atomic():
            net = locked_net()
            coordination.amend(net, [coordination.listed(net, self.id, status=Status.LEFT)])

    def is_struck_off(self):
        coordination.strike_off(self.id)


def charter(name):
    return packets.Charter(
        sender=MASTER, gold=10_000, name=name, sex=Sex.LADY, password=make_password("turnip")
    )


def endow(player, soldiers=0, **estate):
    estate = {"barracks": -(-soldiers // 100), "troop": Troop(soldiers)} | estate
    player.becomes(estate=msgspec.to_builtins(Estate(**estate)))


def do_chores():
    for _ in range(20):
        if not chores.do_next(Realm.current()):
            return
    raise AssertionError("The chores never end.")


def missives(player):
    return [(each.name, caret.plain(each.text)) for each in Missive.objects.filter(recipient=player.pk)]


def news(reader=None):
    items = NewsItem.objects.filter(reader=reader and reader.pk).order_by("id")
    return [caret.plain(each.text) for each in items]


def written_off():
    rows = LedgerEntry.objects.filter(payer=None, payee=None).order_by("id")
    return [(row.reason.removeprefix("written off: "), row.amount) for row in rows]
