"""A clerk's work: it sets the realm up, brings dawn forward, and reads the games' own rows afterwards."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import timedelta

from django.db import connection, transaction

from bench._lords import order, seated
from bench.drills._crash.journal import Accounts, worded
from bench.drills._crash.logs import faults_in_logs, purchases_in_waves
from kingdoms.actions.characters import create_character
from kingdoms.actions.data import DATA
from kingdoms.models import LedgerEntry
from kingdoms.rules import gold, vault
from kingdoms.rules.content import Sex
from portal.api import Realm, User, new_request_id, now
from portal.core.models import Receipt
from portal.live.models import Kind, Message
from portal.matches.models import Draft, Seat, Step, StepKind
from portal.nightly.models import NightlyRun

__all__ = ["faults_in_logs", "purchases_in_waves"]

DEBTOR = "Debtor"  # who never plays, and so is charged interest once a night
FORTUNE = 10**6
SETTINGS = {"retirement_days": 3650, "computer_lords": 1, "fights_per_day": 500, "starting_hit_points": 5000}


@transaction.atomic
def open_up(lords: Sequence[str]) -> None:
    realm = Realm.current()
    DATA.store_settings(realm, SETTINGS)
    realm.day_began_at, realm.dawn_hour = now(), (now().hour + 12) % 24
    realm.save()
    User.objects.create_user(DEBTOR)
    for handle in (*lords, DEBTOR):
        create_character(realm, User.objects.get(username=handle), handle, Sex.LADY, new_request_id())
    for handle in lords:
        with seated(handle) as turn:
            for purse in (gold.hand(turn.lord), gold.vault(turn.lord)):
                gold.shift(turn, None, purse, FORTUNE, "drill")
    order(DEBTOR, vault.withdraw, DATA.settings(realm).overdraft_per_level)


def bring_dawn() -> int:
    """Makes the next day due, for the beat and a worker to find. Gives its number."""
    connection.close()  # PostgreSQL may have been restarted
    with transaction.atomic():
        realm = Realm.locked()
        realm.day_began_at = now() - timedelta(days=2)
        realm.save(update_fields=["day_began_at"])
    return realm.day + 1


def night_work(day: int) -> list[str]:
    """What is left to do until that day has begun and its night is over. It changes with every batch."""
    connection.close()
    if Realm.current().day < day:
        return ["dawn"]
    runs = NightlyRun.objects.filter(finished_at=None).order_by("day")
    return [f"day {each.day} after {each.steps_done} at {each.cursor} {each.error}" for each in runs]


def done_at() -> dict[str, float]:
    """When each request was carried out, by its id."""
    return {each: at.timestamp() for each, at in Receipt.objects.values_list("request_id", "at")}


def accounts() -> Accounts:
    found: Accounts = defaultdict(list)
    for account, action in (*_ledger(), *_purses(), *_notes(), *_seats()):
        found[account].append(action)
    return found


def _ledger() -> Iterator[tuple[str, str]]:
    entries = LedgerEntry.objects.filter(payer__user__isnull=False).select_related("payer", "payee")
    for entry in entries.order_by("pk"):
        assert entry.payer
        if entry.payer.handle == DEBTOR:
            if entry.reason == "interest":
                yield "nights", f"day {entry.day}"
        elif entry.payee and entry.reason in ("deposit", "withdrawal", "transfer"):
            payee = f" to {entry.payee.handle}" if entry.reason == "transfer" else ""
            yield f"ledger of {entry.payer.handle}", f"{entry.reason} {entry.amount}{payee}"


def _purses() -> Iterator[tuple[str, str]]:
    won = LedgerEntry.objects.filter(reason="monster", payee__user__isnull=False).order_by("pk")
    for handle, amount in won.values_list("payee__handle", "amount"):
        yield f"purses of {handle}", str(amount)


def _notes() -> Iterator[tuple[str, str]]:
    for note in Message.objects.filter(kind__in=(Kind.NOTE, Kind.SENT)).order_by("number"):
        if note.kind == Kind.SENT:
            yield f"copies kept by {note.name}", note.text
        else:
            yield f"notes to {note.to_name}", note.text
            yield f"notes shown to {note.to_name}", note.text


def _seats() -> Iterator[tuple[str, str]]:
    for seat in Seat.objects.exclude(user=None).order_by("match"):
        yield f"games of {seat.name}", seat.match.public_id
        for action in (*_moves(seat), *_orders(seat)):
            yield f"seat of {seat.name} in {seat.match.public_id}", action


def _moves(seat: Seat) -> list[str]:
    steps = Step.objects.filter(match=seat.match, kind=StepKind.ACTION, seat=seat.slug).order_by("number")
    return [worded(json.loads(bytes(each))) for each in steps.values_list("action", flat=True)]


def _orders(seat: Seat) -> Iterator[str]:
    """Of each turn that the host has run, and then of the draft."""
    hosted = Step.objects.filter(match=seat.match, kind=StepKind.HOST).order_by("number")
    turns = [(json.loads(bytes(each.action))["orders"][seat.slug], True) for each in hosted]
    for draft in Draft.objects.filter(seat=seat):
        turns.append(([each for batch in json.loads(bytes(draft.orders)) for each in batch], seat.is_ready))
    for turn, (orders, is_ready) in enumerate(turns, 1):
        yield from (f"turn {turn}: {worded(each)}" for each in orders)
        if is_ready:
            yield f"turn {turn}: ready"
