"""Proves that each balance is the sum of its ledger rows."""

from collections.abc import Iterator

from django.db.models import BigIntegerField, Expression, F, OuterRef, Subquery, Sum
from django.db.models.functions import Coalesce

from kingdoms.models import Character, LedgerEntry
from kingdoms.rules.turn import Pocket
from portal.api import Realm
from portal.kit import caret


def faults() -> Iterator[str]:
    """One statement reads balances and ledger, so it sees a single moment however busy the realm is."""
    books = Character.objects.order_by("id").values_list(
        "handle", "gold", _balance(Pocket.HAND), "vault", _balance(Pocket.VAULT)
    )
    for handle, gold, booked_gold, vault, booked_vault in books:
        for place, held, booked in (("in hand", gold, booked_gold), ("in the vault", vault, booked_vault)):
            if held != booked:
                yield f"{caret.plain(handle)} has {held:,} gold {place}, but the ledger says {booked:,}."


def figures(realm: Realm) -> dict[str, int]:
    """Summed in two parts, since the total may be too large for a database's integers."""
    purse, billion = F("gold") + F("vault"), 10**9
    sums = Character.objects.of(realm).aggregate(
        billions=Sum(purse / billion, default=0), rest=Sum(purse - purse / billion * billion, default=0)
    )
    gold = int(sums["billions"]) * billion + int(sums["rest"])
    return {"Gold in the world": gold, "Lords": Character.objects.active(realm).count()}


def _balance(pocket: Pocket) -> Expression:
    return _total("payee", pocket) - _total("payer", pocket)


def _total(side: str, pocket: Pocket) -> Expression:
    rows = LedgerEntry.objects.filter(**{side: OuterRef("id"), f"{side}_pocket": pocket})
    total = rows.values(side).annotate(total=Sum("amount")).values("total")
    return Coalesce(Subquery(total), 0, output_field=BigIntegerField())
