"""The released bodies in docs/protocol/kingdoms.json. Add to that file, and never change or remake it."""

import json
from pathlib import Path

import msgspec
import pytest

from kingdoms.actions.realms.packet_types import PACKET_TYPES
from kingdoms.models import Siege
from kingdoms.rules.estate import Goods, Objective, Troop
from kingdoms.rules.realms import packets
from kingdoms.tests.realms.neighbours import endow
from kingdoms.tests.world import pass_days
from portal.api import NotYet

PINNED = json.loads((Path(__file__).parents[3] / "docs/protocol/kingdoms.json").read_text("utf-8"))
TYPES = {each.name: each for each in PACKET_TYPES}
CARGOES = {
    "kingdoms.charter": {"gold": 10_000},
    "kingdoms.monster": {"gold": 4000},
    "kingdoms.spy": {"gold": 700},
    "kingdoms.convoy": {
        "gold": 500,
        "soldiers": 40,
        "gear": 40,
        "barracks": 1,
        "food": 300,
        "experience": 90,
    },
    "kingdoms.army": {"soldiers": 40, "gear": 40},
    "kingdoms.homecoming": {"gold": 500, "soldiers": 40, "gear": 40},
    "kingdoms.legacy": {"gold": 500, "soldiers": 40, "gear": 40, "barracks": 1, "food": 300},
}


def example(name, **changes):
    return msgspec.json.decode(msgspec.json.encode(PINNED[name] | changes), type=TYPES[name].body)


def within(pinned, written):
    if isinstance(pinned, dict):
        return all(key in written and within(value, written[key]) for key, value in pinned.items())
    if isinstance(pinned, list):
        return len(pinned) <= len(written) and all(map(within, pinned, written))
    return pinned == written


def holdings(lord):
    estate = lord.estate
    counts = {"gold": lord.gold + lord.vault, "soldiers": estate.troop.soldiers, "food": estate.food}
    gear = sum(estate.troop.gear.values())
    return counts | {"gear": gear, "barracks": estate.barracks, "experience": lord.experience}


def test_every_type_has_an_example():
    assert set(PINNED) == set(TYPES)


@pytest.mark.parametrize("name", PINNED)
def test_a_released_body_is_read_and_written_with_every_field_and_its_goods(name):
    assert within(PINNED[name], json.loads(msgspec.json.encode(example(name))))
    assert TYPES[name].goods(example(name)) == CARGOES.get(name, {})


@pytest.mark.parametrize("name", PINNED)
def test_after_a_restore_a_forgotten_packet_is_debited_again(ann, brill, name):
    endow(ann, troop=Troop(100, {"boar-spear": 100}), barracks=5, food=1000)
    ann.becomes(vault=20_000, experience=1000)
    before, who = holdings(ann.lord), ann.lord.who
    brill.recalls(example(name, sender=who, agent=who, target="Ann"))
    taken = {
        kind: before[kind] - count for kind, count in holdings(ann.lord).items() if count != before[kind]
    }
    assert taken == ({"gold": 500} if name == "kingdoms.homecoming" else CARGOES.get(name, {}))


def test_a_forgotten_castle_and_army_are_on_the_books_again(ann, brill):
    for name in ("kingdoms.charter", "kingdoms.army"):
        brill.recalls(example(name, sender=ann.lord.who))
    assert (ann.lord.agents[brill.id].name, ann.lord.estate.campaigns[0].soldiers) == ("^RFox", 40)
    brill.recalls(example("kingdoms.dismissal", sender=ann.lord.who))
    assert ann.lord.agents == {}


def test_a_debit_waits_for_a_sender_whom_the_restore_lost(brill):
    with pytest.raises(NotYet):
        brill.recalls(example("kingdoms.convoy"))


@pytest.mark.parametrize("loot", [0, 150])
def test_an_army_that_had_gone_home_does_not_fight_again(ann, brill, loot):
    brill.invades("Ann", 10, Objective.CASTLE)
    brill.recalls(example("kingdoms.homecoming", target="Ann", goods=Goods(gold=loot)), answers=brill.last_id)
    pass_days()
    assert (Siege.objects.count(), brill.gets_all(packets.Homecoming), ann.lord.gold) == (0, [], 200 - loot)
