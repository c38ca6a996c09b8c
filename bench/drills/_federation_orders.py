"""The drill's clerk: it gives one realm's orders, turns its nights and counts what it holds."""

import random
import time
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from django.db import connection, transaction

from bench import _lords as lords
from bench.drills import _federation_census as census
from kingdoms.actions.realms.packet_types import DAILY_CAPS
from kingdoms.models import Character
from kingdoms.rules.estate import Goods, Objective, Troop
from kingdoms.rules.realms import food, goods, invasions, land, mail, orders
from kingdoms.rules.turn import Rule
from portal.api import Realm, neighbours
from portal.federation.models import Sent
from portal.kit.amounts import All
from portal.kit.refusal import Refusal
from portal.nightly.calendar import begin_day_early
from portal.nightly.runner import run_due

SPENDTHRIFT = "Spendthrift"
WINDFALL = Goods(gold=70_000, food=900, barracks=3, experience=40, troop=Troop(200, {"boar-spear": 150}))
# An Agent has beds for every soldier of its house, and nobody runs out of food, so nobody deserts or fasts.
AGENTS_FORTUNE = Goods(gold=10**6, food=10**7, barracks=500, troop=Troop(1000, {"eel-knife": 1000}))


class Kind(NamedTuple):
    name: str
    weight: int
    rule: Rule[...]
    arguments: Sequence[Any]
    must_bounce: bool = False


def handles(count: int) -> list[str]:
    return [f"lord {chr(ord('a') + number)}" for number in range(count)]


def enrol(count: int) -> None:
    lords.enrol(handles(count))
    lords.enrol([SPENDTHRIFT], Goods(gold=40_000))


@transaction.atomic
def endow() -> None:
    """Once the castles are built. Each master ships food nightly to one of them."""
    lords.endow_agents(AGENTS_FORTUNE)
    for row in Character.objects.exclude(handle__contains=SPENDTHRIFT):
        with lords.seated(row.handle) as turn:
            if not row.house:
                food.route_food(turn, min(turn.lord.agents), 500)
            turn.lord.estate.land = 20


def place(count: int, masters: int, seed: str) -> tuple[Counter[str], list[str]]:
    """Gives the orders placed by kind, and the packet ids of those that must bounce."""
    chance, placed, doomed = random.Random(seed), Counter[str](), []
    here, abroad = Realm.current(), neighbours()
    for attempt in range(2 * count):
        if placed.total() == count:
            break
        via, far = chance.sample(abroad, 2)
        kinds = _kinds(
            chance, via.id, far.id, f"{far.name} {chance.choice(handles(masters))}", f"{seed}/{attempt}"
        )
        [kind] = chance.choices(kinds, [each.weight for each in kinds])
        began = time.perf_counter()
        if packet_id := _give(f"{here.name} {chance.choice(handles(masters))}", kind):
            placed[kind.name] += 1
            doomed += [packet_id] * kind.must_bounce
        time.sleep(min(time.perf_counter() - began, 0.05))  # SQLite's lock is unfair, and the server needs it
    return placed, doomed


def squander() -> None:
    """Sends abroad what was won since the backup, so that the restore leaves debts and arrears."""
    handle, realm_id = f"{Realm.current().name} {SPENDTHRIFT}", neighbours()[0].id
    with lords.seated(handle) as turn:
        goods.give(turn, WINDFALL, "windfall")
        turn.lord.estate.barracks += 2  # beds for the soldiers, until they leave
    lords.order(handle, orders.send_barracks, realm_id, WINDFALL.barracks)
    lords.order(handle, orders.send_soldiers, realm_id, WINDFALL.troop.soldiers)
    lords.order(handle, orders.send_food, realm_id, WINDFALL.food)
    lords.order(handle, orders.send_gold, realm_id, WINDFALL.gold)
    lords.order(handle, orders.send_experience, realm_id, All.ALL)


def has_squandered() -> bool:
    spendthrift = Character.objects.get(handle=f"{Realm.current().name} {SPENDTHRIFT}")
    return not Sent.objects.filter(tag=spendthrift.public_id, acknowledged=False).exists()


@transaction.atomic
def turn_night() -> Counter[tuple[str, str]]:
    """Gives its sources and sinks. In one transaction, no packet falls between the two counts."""
    before = census.estates()
    begin_day_early()
    if failures := [run.error for run in run_due(retry_at_once=True, pausing=False) if run.failed_at]:
        raise Refusal(f"The night failed: {failures[0]}")
    lords.cancel_outings()
    after = census.estates()
    fallen = census.troops_in(before) - census.troops_in(after)
    flows = Counter({(name, "defenders fallen"): -count for name, count in fallen.items()})
    flows["food", "harvest"] = sum(map(land.harvest, before))
    flows["food", "rations"] = -sum(estate.troop.soldiers * estate.rations for estate in after)
    return flows


def let_go() -> None:
    connection.close()


def _give(handle: str, kind: Kind) -> str | None:
    try:
        with transaction.atomic():
            lords.order(handle, kind.rule, *kind.arguments)
            return Sent.objects.latest("id").packet_id
    except Refusal:  # such as an eleventh army at once
        return None


def _kinds(chance: random.Random, via: str, far: str, stranger: str, text: str) -> list[Kind]:
    some, objective = chance.randint, chance.choice(list(Objective))
    return [
        Kind("gold sent", 200, orders.send_gold, [via, some(1, 5000)]),
        Kind("gold taken", 150, orders.take_gold, [via, some(1, 5000)]),
        Kind("soldiers and gear", 130, orders.send_soldiers, [via, some(1, 40)]),
        Kind("food", 100, orders.send_food, [via, some(1, 2000)]),
        Kind("barracks", 50, orders.send_barracks, [via, some(1, 2)]),
        Kind("experience", 90, orders.send_experience, [via, some(1, 20)]),
        Kind("monsters", 60, orders.send_monster, [via, some(1, 9), some(1, 10)]),
        Kind("missives", 60, mail.send_abroad, [far, stranger, text]),
        Kind("missives through an Agent", 30, mail.dictate, [via, far, stranger, text]),
        Kind("invasions", 15, invasions.invade, [far, stranger, objective, some(50, 1500), 0]),
        Kind(
            "invasions of an Agent",
            10,
            invasions.invade,
            [via, lords.agent_name(stranger), objective, some(500, 2500), 0],
        ),
        Kind(
            "invasions by an Agent",
            10,
            invasions.invade_by_agent,
            [via, far, stranger, objective, some(20, 300), 0],
        ),
        Kind("gold past the cap", 25, orders.send_gold, [via, DAILY_CAPS["gold"] + some(1, 5000)], True),
        Kind("gold that is not there", 20, orders.take_gold, [via, 10**12], True),
        Kind("missives to nobody", 20, mail.send_abroad, [far, "Nobody at all", text], True),
        Kind(
            "invasions of nobody",
            20,
            invasions.invade,
            [far, "Nobody at all", objective, some(1, 300), 0],
            True,
        ),
    ]
