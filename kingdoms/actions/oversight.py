"""What the sysop's People pages ask of Kingdoms: odd flows of gold, and taking reported words down."""

from collections import Counter, defaultdict
from typing import NamedTuple

from django.db.models import F

from kingdoms.actions.data import DATA
from kingdoms.models import BookEntry, Character, LedgerEntry, Missive
from portal.api import Flow, Realm, Sifted
from portal.kit.text import counted

DAYS_WATCHED = 7
LEAST_GOLD = 1000
LEAST_DEFEATS = 3  # fewer are the ordinary fortunes of war
_FIGHTS = ("spoils", "raid")
_WORDS: dict[str, type[Missive | BookEntry]] = {"missive": Missive, "book": BookEntry}


class _Payment(NamedTuple):
    amount: int
    day: int
    is_loot: bool


def source_of(words: Missive | BookEntry) -> str:
    return f"{DATA.slug}/{'missive' if isinstance(words, Missive) else 'book'}/{words.pk}"


def erase(key: str) -> bool:
    kind, _, number = key.partition("/")
    return bool(_WORDS[kind].objects.filter(pk=int(number)).delete()[0])


def unusual_flows(realm: Realm) -> list[Flow]:
    """Only gold between two lords here counts. What comes from abroad or goes there would mark an Agent."""
    payments = _payments(realm)
    lords = Character.objects.only("handle", "gold", "vault").in_bulk(
        {payer for payer, _ in payments} | {payee for _, payee in payments}
    )
    flows = {
        (payer, payee): _judge(lords[payer], lords[payee], made, payments.get((payee, payer), []))
        for (payer, payee), made in payments.items()
    }
    feeders = Counter(payee for (_, payee), flow in flows.items() if flow)
    found = [_with_feeders(flow, feeders[payee]) for (_, payee), flow in flows.items() if flow]
    return sorted(found, key=lambda flow: -flow.amount)


def _payments(realm: Realm) -> dict[tuple[int, int], list[_Payment]]:
    """The ledger has no index by day, so the week is found from its end."""
    earlier = LedgerEntry.objects.filter(day__lte=realm.day - DAYS_WATCHED).order_by("-id")
    recent = LedgerEntry.objects.filter(id__gt=earlier.values_list("id", flat=True).first() or 0)
    rows = recent.filter(Sifted(payer__season=realm.season), payer__computer="", payee__computer="").exclude(
        payer=F("payee")
    )
    payments = defaultdict(list)
    for payer, payee, amount, day, reason in rows.values_list("payer", "payee", "amount", "day", "reason"):
        if reason != "inherited debt":  # the raider's misfortune, and nobody's plan
            payments[payer, payee].append(_Payment(amount, day, reason in _FIGHTS))
    return payments


def _judge(payer: Character, payee: Character, made: list[_Payment], returned: list[_Payment]) -> Flow | None:
    defeats = sum(each.is_loot for each in made)
    counts = [each for each in made if not each.is_loot or defeats >= LEAST_DEFEATS]
    net = sum(each.amount for each in counts) - sum(each.amount for each in returned)
    kept = max(0, payer.gold + payer.vault)
    if net < max(LEAST_GOLD, kept):
        return None
    how = f"Lost in {defeats} fights" if defeats >= LEAST_DEFEATS else "Given or traded"
    days = counted(len({each.day for each in counts}), "day")
    return Flow(
        payer.handle, payee.handle, net, f"{how} on {days} of the last {DAYS_WATCHED}, leaving {kept:,}."
    )


def _with_feeders(flow: Flow, feeders: int) -> Flow:
    return (
        flow._replace(remark=f"{flow.remark} One of {feeders} who feed this lord.") if feeders > 1 else flow
    )
