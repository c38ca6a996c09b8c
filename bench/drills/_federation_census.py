"""Counts one realm's goods from its characters, and reads its record of what it sent and received."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

import msgspec
from django.db.models import Sum

from bench.drills._federation_books import Books
from kingdoms.models import Character, LedgerEntry, Missive, Siege
from kingdoms.rules.estate import Estate, Troop
from kingdoms.rules.realms import packets
from portal.api import Realm
from portal.federation.models import HELD, Debit, Received, Sent
from portal.federation.protocol.books import Fate, Outcome


def estates() -> list[Estate]:
    return [row.as_lord().estate for row in Character.objects.all()]


def troops_in(those: Iterable[Estate]) -> Counter[str]:
    return sum((_heads(estate.troop) for estate in those), Counter())


def take() -> Books:
    """Only for a net with nothing on the road."""
    books = Books(Realm.current().public_id)
    for lord in map(Character.as_lord, Character.objects.all()):
        estate = lord.estate
        books.held.update(_heads(estate.troop), food=estate.food, barracks=estate.barracks)
        books.held.update(gold=lord.gold + max(0, lord.vault), experience=lord.experience)
        books.owed.update(gold=max(0, -lord.vault))
        for name, count in estate.arrears.items():
            books.owed[name.split()[0]] += count
        books.loose_ends["armies that never came home"] += len(estate.campaigns)
    _read_sinks(books)
    _read_packets(books)
    return books


def _read_sinks(books: Books) -> None:
    interest = LedgerEntry.objects.filter(reason="interest").aggregate(all=Sum("amount", default=0))["all"]
    books.flows["gold", "interest on debts"] -= interest
    for row in Received.objects.filter(type="kingdoms.monster", outcome=Outcome.APPLIED):
        books.flows["gold", "monsters"] -= _body(row, packets.Monster).gold
    for row in Received.objects.filter(type="kingdoms.homecoming", outcome=Outcome.APPLIED):
        homecoming = _body(row, packets.Homecoming)
        marched = _body(Sent.objects.get(packet_id=row.answers), packets.Army).troop
        for name, count in (_heads(marched) - _heads(homecoming.goods.troop)).items():
            books.flows[name, "invaders fallen"] -= count
        books.counts["armies home from a battle"] += homecoming.battle is not None


def _read_packets(books: Books) -> None:
    books.sent = list(Sent.objects.values_list("packet_id", "peer__realm_id"))
    books.received = list(Received.objects.values_list("packet_id", "outcome"))
    posted = Sent.objects.filter(type="kingdoms.missive").exclude(fate=Fate.BOUNCED)
    books.posted = [_body(row, packets.Missive).text for row in posted]
    books.delivered = list(Missive.objects.exclude(origin="").values_list("text", flat=True))
    books.counts["packets delivered"] = len(books.received)
    books.counts["packets bounced"] = Sent.objects.filter(fate=Fate.BOUNCED).count()
    books.counts["packets debited again after the restore"] = Sent.objects.filter(debit=Debit.AGAIN).count()
    books.loose_ends.update(
        {
            "armies still camped": Siege.objects.count(),
            "packets quarantined or waiting": Received.objects.filter(outcome__in=HELD).count(),
            "forgotten packets not debited": Sent.objects.exclude(debit__in=["", Debit.AGAIN]).count(),
            "write-offs in the ledger": LedgerEntry.objects.filter(payer=None, payee=None).count(),
        }
    )


def _heads(troop: Troop) -> Counter[str]:
    return Counter(soldiers=troop.soldiers, gear=sum(troop.gear.values()))


def _body(row: Sent | Received, kind: type[Any]) -> Any:
    return msgspec.json.decode(row.body, type=kind)
