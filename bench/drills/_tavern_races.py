"""The rounds of the tavern drill. A round's number seeds who does what; the threads decide who is first.

Seven lords keep their gold and gear from round to round, so anything made or lost shows in the totals.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any

import msgspec

from kingdoms.actions.audit import faults
from kingdoms.actions.characters import create_character
from kingdoms.actions.data import DATA
from kingdoms.actions.moves import Actor, Order, perform
from kingdoms.models import Character, Missive
from kingdoms.rules import rooms, trade
from kingdoms.rules.content import Sex, Slot
from kingdoms.rules.lord import Lord, Stay, Terms, Today
from portal.api import Realm, User, new_request_id
from portal.kit.refusal import Refusal
from testing.parallel import race

HANDLES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus")
PASSWORD = "turnip"
BEDS = 5
SLEEPERS_ITEMS = 3

Runner = Callable[[], object]


def run(rounds: int) -> tuple[Counter[str], list[str]]:
    """Gives how often each thing happened, and every breach."""
    tavern = Tavern()
    wealth = tavern.wealth()
    for number in range(1, rounds + 1):
        tavern.round, tavern.dice = number, Random(number)
        for contest in (accept_against_withdraw, two_thieves, six_at_one_door):
            contest(tavern)
            before, wealth = wealth, tavern.wealth()
            tavern.expect(wealth == before, f"{contest.__name__} made or lost gold or items")
        tavern.counts["rounds"] += 1
    return tavern.counts, [*tavern.breaches, *faults()]


class Tavern:
    def __init__(self) -> None:
        self.realm = Realm.current()
        self.round, self.dice = 0, Random(0)
        self.counts: Counter[str] = Counter()
        self.breaches: list[str] = []
        self.ids: dict[str, int] = {}
        for seat, handle in enumerate(HANDLES):
            self._admit(seat, handle)

    def lords(self) -> dict[str, Lord]:
        return {row.public_id: row.as_lord() for row in Character.objects.order_by("id")}

    def wealth(self) -> tuple[int, list[str]]:
        held = Character.objects.values_list("gold", "vault", "gear")
        items = sorted(key for _, _, gear in held for key in gear.values())
        return sum(gold + vault for gold, vault, _ in held), items

    def gather(self, count: int) -> list[Lord]:
        """Empties the rooms, and draws lots for who takes part. Everyone has paid the Innkeeper."""
        paid = msgspec.to_builtins(Today(room_paid=True))
        Character.objects.update(room=0, stay=None, offer=None, today=paid)
        return self.dice.sample(list(self.lords().values()), count)

    def lodge(self, room: int, *lords: Lord, asleep: bool = False) -> None:
        stay = msgspec.to_builtins(Stay(PASSWORD, self.realm.day, asleep=asleep))
        Character.objects.filter(public_id__in=[each.public_id for each in lords]).update(
            room=room, stay=stay
        )

    def deal(self, lord: Lord, partner: Lord, most_slots: int) -> Terms:
        slots = self.dice.sample(list(Slot), self.dice.randint(1, most_slots))
        return trade.draw_up(lord, partner, slots, 0, self.dice.randint(0, partner.gold))

    def move(
        self, lord: Lord, rule: Callable[..., None], *arguments: Any, rival: str = "", room: int = 0
    ) -> Runner:
        order = Order(self.realm, Actor("id", self.ids[lord.public_id]), new_request_id(), rival, room)
        return partial(perform, order, rule, *arguments)

    def race(self, runners: Sequence[Runner]) -> list[bool]:
        """Whether each got its way. Lots decide the order of starting, since that favours one of them."""
        order = self.dice.sample(range(len(runners)), len(runners))
        results = dict(zip(order, race(*(runners[at] for at in order)), strict=True))
        return [not isinstance(results[at], Refusal) for at in range(len(runners))]

    def expect(self, holds: bool, breach: str) -> None:
        if not holds:
            self.breaches.append(f"round {self.round}: {breach}")

    def _admit(self, seat: int, handle: str) -> None:
        """No two lords own the same item, and for each slot one lord has none."""
        user = User.objects.create_user(handle)
        create_character(self.realm, user, handle, Sex.LADY, new_request_id())
        gear = {
            slot: [key for key, gear in DATA.content.gear.items() if gear.slot is slot][seat]
            for at, slot in enumerate(Slot)
            if at % len(HANDLES) != seat
        }
        Character.objects.filter(user=user).update(level=3, gear=gear)
        row = Character.objects.get(user=user)
        self.ids[row.public_id] = row.pk


def accept_against_withdraw(tavern: Tavern) -> None:
    seller, buyer = tavern.gather(2)
    tavern.lodge(tavern.dice.choice(rooms.ROOMS), seller, buyer)
    terms = tavern.deal(seller, buyer, len(Slot))
    tavern.move(seller, trade.make_offer, terms, rival=buyer.public_id)()
    accept = tavern.move(buyer, trade.accept, seller.offers_made + 1, rival=seller.public_id)
    accepted, withdrawn = tavern.race([accept, tavern.move(seller, trade.withdraw)])
    after = tavern.lords()[seller.public_id]
    tavern.expect(accepted != withdrawn, "accept and withdraw did not have one winner")
    tavern.expect(after.offer is None, "an answered offer still stands")
    tavern.expect(_has_had(seller, after, terms if accepted else None), "an offer ended otherwise than told")
    tavern.counts["offer, accept won" if accepted else "offer, withdraw won"] += 1


def two_thieves(tavern: Tavern) -> None:
    """Both succeed where there is enough for both, and otherwise exactly one."""
    sleeper, *thieves = tavern.gather(3)
    room = tavern.dice.choice(rooms.ROOMS)
    tavern.lodge(room, *thieves)
    tavern.lodge(room, sleeper, asleep=True)
    one, other = deals = [tavern.deal(thief, sleeper, SLEEPERS_ITEMS) for thief in thieves]
    is_enough = (
        not one.slots & other.slots
        and len(one.taken) + len(other.taken) <= SLEEPERS_ITEMS
        and one.gold_taken + other.gold_taken <= sleeper.gold
    )
    letters = Missive.objects.filter(recipient_id=tavern.ids[sleeper.public_id])
    written = letters.count()
    plans = list(zip(thieves, deals, strict=True))
    won = tavern.race(
        [tavern.move(who, trade.make_offer, deal, rival=sleeper.public_id) for who, deal in plans]
    )
    after = tavern.lords()
    lost = set(sleeper.gear.values()) - set(after[sleeper.public_id].gear.values())
    tavern.expect(sum(won) == 1 + is_enough, f"{sum(won)} thieves succeeded, not {1 + is_enough}")
    tavern.expect(len(lost) <= SLEEPERS_ITEMS, f"a sleeper lost {len(lost)} items")
    tavern.expect(letters.count() - written == sum(won), "the Innkeeper did not write once for each theft")
    for (thief, deal), has_won in zip(plans, won, strict=True):
        is_as_told = _has_had(thief, after[thief.public_id], deal if has_won else None)
        tavern.expect(is_as_told, "a theft ended otherwise than told")
    tavern.counts[
        f"thieves, {'both' if all(won) else 'only the first' if won[0] else 'only the second'} won"
    ] += 1


def six_at_one_door(tavern: Tavern) -> None:
    """They knock where a host has left four beds, or all try to take a room that is free."""
    host, *callers = tavern.gather(7)
    room, is_hosted = tavern.dice.choice(rooms.ROOMS), tavern.dice.random() < 2 / 3
    if is_hosted:
        tavern.lodge(room, host)
    rule, places = (rooms.knock, BEDS - 1) if is_hosted else (rooms.take_room, 1)
    won = tavern.race([tavern.move(caller, rule, room, PASSWORD, room=room) for caller in callers])
    after = tavern.lords()
    tavern.expect(sum(won) == places, f"{sum(won)} got through a door, not {places}")
    inside = [after[caller.public_id].room == room for caller in callers]
    tavern.expect(inside == won, "someone is on the wrong side of a door")
    door = "guarded door" if is_hosted else "free door"
    tavern.counts[f"{door}, let in"] += sum(won)
    tavern.counts[f"{door}, turned away"] += len(won) - sum(won)


def _has_had(before: Lord, after: Lord, deal: Terms | None) -> bool:
    """Whether a lord has gained and lost just what the deal says, or nothing if there was none."""
    deal = deal or Terms({}, {}, 0, 0)
    items = set(before.gear.values()) - set(deal.given.values()) | set(deal.taken.values())
    return (set(after.gear.values()), after.gold) == (items, before.gold + deal.gold_taken)
