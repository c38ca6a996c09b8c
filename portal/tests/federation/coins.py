"""The simulation's game, and the count that shows whether a coin has been lost or doubled."""

from collections import Counter
from functools import lru_cache
from itertools import permutations

import msgspec

from portal.federation.protocol.books import Broken, Fate, NotYet, Outcome, Undeliverable
from portal.federation.protocol.link import Standing
from portal.federation.protocol.wire import BOUNCE

PURSE = 1000


class Coins(msgspec.Struct):
    coins: int = 0
    wanted: int = 0  # by a recall
    soldiers: int = 0  # of a homecoming's coins, those that came with its army


def body_of(packet):
    return Coins() if packet.type == BOUNCE else _decoded(bytes(packet.body))


@lru_cache(maxsize=4096)
def _decoded(body):
    return msgspec.json.decode(body, type=Coins)


class CoinDoor:
    """A gift is kept. A recall is answered at once with coins. An army camps, and goes home with loot.

    No field is changed in place, so that a shallow copy is a snapshot.
    """

    def __init__(self, mishap=lambda: None):
        self.mishap, self.purse = mishap, PURSE
        self.camps = {}  # {army's id: (its realm, soldiers)}
        self.armies_seen = frozenset()  # camped here, now or before
        self.armies_implied = frozenset()  # never seen since a restore, but known to have gone home

    @property
    def wealth(self):
        return self.purse + sum(soldiers for _, soldiers in self.camps.values())

    def send(self, books, type_name, body, answers=""):
        self.purse -= body.coins
        books.queue(type_name, body, answers)

    def send_home(self, books, army, loot):
        soldiers = self._break_camp(army)
        self.send(books, "homecoming", Coins(soldiers + loot, soldiers=soldiers), army)

    def apply(self, books, packet):
        """It fails last, so that what it has done by then must be undone."""
        body = body_of(packet)
        if packet.type == "army":
            self.camps = self.camps | {packet.id: (books.peer, body.coins)}
            self.armies_seen |= {packet.id}
        elif packet.type == "recall":
            self.send(books, "gift", Coins(body.wanted), packet.id)
        else:
            self.purse += body.coins
        if books.link.standing is not Standing.OPEN and not packet.answers:
            raise Undeliverable("That realm has left.")
        self.mishap()

    def refund(self, books, packet, bounce):
        self.write_back(packet)
        self.mishap()

    def write_back(self, packet):
        self.purse += body_of(packet).coins

    def debit_again(self, books, packet):
        body = body_of(packet)
        self.purse -= body.coins
        if packet.type == "homecoming" and packet.answers in self.camps:
            self._break_camp(packet.answers)
        elif packet.type == "homecoming" and packet.answers not in self.armies_seen:
            self.purse += body.soldiers  # the army will not be applied again, so only the loot is owed
            self.armies_seen |= {packet.answers}
            self.armies_implied |= {packet.answers}

    def _break_camp(self, army):
        camps = dict(self.camps)
        _, soldiers = camps.pop(army)
        self.camps, self.purse = camps, self.purse + soldiers
        return soldiers


MISHAPS = (Undeliverable("No such lord."), NotYet("Tomorrow."), Broken("A fault."))


def count(realms):
    """Where one season's coins are. The signed amounts add up to the purses that the season began with."""
    places = Counter(realms=sum(realm.door.wealth for realm in realms))
    for origin, destination in permutations(realms, 2):
        for place, coins in between(origin.books[destination.id], destination.books[origin.id]):
            places[place] += coins
    return places


def between(ours, theirs):
    """Goes by the two realms' records alone, and never by what the door did with its purse."""
    implied = theirs.realm.door.armies_implied
    applied = {
        each.id: body_of(each).coins for each, outcome in theirs.received if outcome is Outcome.APPLIED
    }
    for row in theirs.sent.values() if implied else ():
        if row.packet.type == "homecoming" and row.packet.answers in implied:
            applied[row.packet.answers] = body_of(row.packet).soldiers
    is_severed = Standing.SEVERED in (ours.link.standing, theirs.link.standing)
    for packet_id, row in ours.sent.items():
        has_arrived = applied.pop(packet_id, None) is not None
        if row.fate is Fate.UNCONFIRMED and has_arrived:
            yield "struck off", -body_of(row.packet).coins
        elif row.fate in (Fate.OPEN, Fate.ANSWERED) and not has_arrived:
            yield "struck off" if is_severed else "on the road", body_of(row.packet).coins
    for packet_id, coins in applied.items():  # their origin has forgotten them
        if is_severed:
            yield "struck off", -coins
        elif packet_id in implied and all(row.packet.id != packet_id for row in theirs.received):
            yield "forgotten by both", -coins
        else:
            yield "to be debited again", -coins
