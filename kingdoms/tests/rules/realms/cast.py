"""Three realms, and how their lords make moves. Ann's home is Avalon, and her Agent Fox lives on Brill.

It is noon on day 1 unless a test says otherwise.
"""

from copy import deepcopy

import msgspec
import pytest

from kingdoms.rules.atlas import DAY, Abroad, Atlas
from kingdoms.rules.content import Sex
from kingdoms.rules.estate import Agency, Estate, House, Objective, Troop, Who
from kingdoms.rules.realms import packets, sieges
from kingdoms.tests.rules.cast import lord, turn_of
from portal.kit import caret
from portal.kit.refusal import Refusal
from portal.kit.testing import ScriptedDice

AVALON, BRILL, CAIRN = REALMS = ("avalon", "brill", "cairn")
NOON = DAY // 2
ANN = Who("ann", 1)
HOUSE = House(AVALON, ANN)
NO_LUCK = [100, 100]  # the invaders', then the defenders'


def atlas(here, day=1, hour=12, closed=(), unscouted=()):
    others = {key: Abroad(key, key.title(), key not in closed, key not in unscouted) for key in REALMS}
    del others[here]
    now = (day - 1) * DAY + hour * 3600
    return Atlas(here, here.title(), now, lambda days: (day - 1 + days) * DAY, lambda: others)


def holder(handle="Ann", soldiers=0, gear=(), morale=100, lordly=None, **estate):
    """A lord with an estate. There are beds for the soldiers, and each has all of `gear`."""
    troop = Troop(soldiers, dict.fromkeys(gear, soldiers), morale)
    estate = {"barracks": -(-soldiers // 100), "troop": troop} | estate
    return lord(handle, estate=Estate(**estate), **lordly or {})


def rich(someone, gold=0, vault=0):
    someone.gold, someone.vault = gold, vault
    return someone


def master(*arguments, **estate):
    ann = holder("Ann", *arguments, **estate)
    ann.agents[BRILL] = Agency("Fox", Sex.LORD, 10_000)
    return ann


def agent(*arguments, **estate):
    fox = holder("Fox", *arguments, **estate)
    fox.master = HOUSE
    return fox


def turn_in(mover, here=None, day=1, hour=12, closed=(), unscouted=(), **world):
    turn = turn_of(mover, day=day, **world)
    turn.atlas = atlas(here or (BRILL if mover.master else AVALON), day, hour, closed, unscouted)
    return turn


def play(mover, rule, *arguments, rolls=(), **world):
    script = ScriptedDice(*rolls)
    turn = turn_in(mover, **{"dice": script} | world)
    rule(turn, *arguments)
    assert script.spent
    return turn


def refused(mover, rule, *arguments, rolls=(), **world):
    """The sentence that refuses a move, which must have changed nobody and sent nothing."""
    turn, before = turn_in(mover, dice=ScriptedDice(*rolls), **world), deepcopy(mover)
    with pytest.raises(Refusal) as refusal:
        rule(turn, *arguments)
    assert mover == before
    assert turn.movements == turn.dispatches == turn.letters == []
    return refusal.value.sentence


def carried(body):
    """As the far realm reads it."""
    return msgspec.json.decode(msgspec.json.encode(body), type=type(body))


def sent(turn, kind):
    """The one packet of a kind that a turn sent."""
    [body] = [carried(each.body) for each in turn.dispatches if type(each.body) is kind]
    return body


def letters(turn):
    return [caret.plain(letter.text) for letter in turn.letters]


def written_off(turn):
    rows = [each for each in turn.movements if not each.payer and not each.payee]
    return {each.reason.removeprefix("written off: "): each.amount for each in rows}


def camp(soldiers, objective=Objective.STORES, name="Ann", realm=AVALON, gear=(), morale=100):
    troop = Troop(soldiers, dict.fromkeys(gear, soldiers), morale)
    army = packets.Army(
        sender=Who(name.lower(), 1), key="1", name=name, target="Cat", objective=objective, troop=troop
    )
    return sieges.Camp(f"from {name}", realm, army)


def besiege(target, *camps, rolls=NO_LUCK, **world):
    """The night's battle on Cairn, and what marches home from it."""
    turn = play(target, sieges.fight, camps, rolls=rolls, here=CAIRN, **world)
    return turn, [carried(each.body) for each in turn.dispatches if type(each.body) is packets.Homecoming]
