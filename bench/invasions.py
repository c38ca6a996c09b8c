"""Seeded battles by the real rules, on stock content and settings.

Unless a figure says otherwise, an army has 1,000 fed soldiers with boar spears and quilted jacks.
"""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from msgspec.structs import replace

from bench._report import Figure, report
from kingdoms.rules import lifetime
from kingdoms.rules.content import Content, Sex
from kingdoms.rules.estate import Deployment, Estate, Objective, Troop, Who
from kingdoms.rules.lord import Lord
from kingdoms.rules.realms import army, sieges
from kingdoms.rules.realms.packets import Army, Homecoming
from kingdoms.rules.settings import Settings
from kingdoms.rules.turn import Turn
from portal.kit.content import load_content
from portal.kit.dice import Dice

CONTENT = load_content(Content, Path(__file__).parents[1] / "seeds" / "kingdoms")
SETTINGS = Settings()
BATTLES = 1000
SOLDIERS = 1000
PLAIN_KIT = ("boar-spear", "quilted-jack")
FINE_KIT = ("widows-warhammer", "riveted-brigandine")
REAL_SHARE = 10  # percent


class Tally(NamedTuple):
    """Means over the battles. All but the gold are percentages."""

    fell: float
    invaders_lost: float
    defenders_lost: float
    gold: float


def troop(soldiers: int = SOLDIERS, kit: Sequence[str] = PLAIN_KIT, morale: int = 100) -> Troop:
    return Troop(soldiers, dict.fromkeys(kit, soldiers), morale)


def defender(garrison: Troop, posts: Deployment) -> Lord:
    """With no guards and no prowess, so that the soldiers decide."""
    lord = lifetime.newcomer("defender", "Defender", Sex.LADY, SETTINGS, day=1)
    return replace(lord, level=3, estate=Estate(troop=garrison, deployment=posts, land=20, food=10_000))


def prepared(objective: Objective, garrison: Troop | None = None) -> Lord:
    return defender(garrison or troop(), Deployment(*(100 * (each is objective) for each in Objective)))


def late_lord(guard: int, vault: int = 0) -> Lord:
    """With no army."""
    prowess = {"strength": 900, "agility": 900, "max_hit_points": 1400, "potions": 50}
    return replace(defender(Troop(), Deployment()), level=28, guards=[guard] * 9, vault=vault, **prowess)


def invade(lord: Lord, objective: Objective, *hosts: Troop) -> Tally:
    dice = Dice.seeded("invasions")
    tallies = [_battle(deepcopy(lord), objective, hosts, dice) for _ in range(BATTLES)]
    return Tally(*map(mean, zip(*tallies, strict=True)))


def _battle(lord: Lord, objective: Objective, hosts: Sequence[Troop], dice: Dice) -> Tally:
    turn, garrison = Turn(lord, 1, SETTINGS, CONTENT, dice), lord.estate.troop.soldiers
    orders = Army(
        sender=Who("a", 1), key="", name="Foe", target=lord.handle, objective=objective, troop=Troop()
    )
    sieges.fight(turn, [sieges.Camp("", "abroad", replace(orders, troop=host)) for host in hosts])
    homeward = [each.body for each in turn.dispatches if isinstance(each.body, Homecoming)]
    survivors = sum(each.goods.troop.soldiers for each in homeward)
    return Tally(
        100 * any(each.battle and each.battle.won for each in homeward),
        100 - 100 * survivors / sum(host.soldiers for host in hosts),
        100 * (garrison - lord.estate.troop.soldiers) / max(1, garrison),
        sum(each.goods.gold for each in homeward),
    )


def even_invasions() -> Iterator[Figure]:
    for objective in Objective:
        for posts, lord in (("spread", defender(troop(), Deployment())), ("prepared", prepared(objective))):
            tally, name = invade(lord, objective, troop()), f"even, {objective}, {posts}"
            yield Figure(f"{name}: falls", tally.fell, "%")
            yield Figure(f"{name}: invaders who survive", 100 - tally.invaders_lost, "%", 100 - REAL_SHARE)
            yield Figure(f"{name}: defenders who survive", 100 - tally.defenders_lost, "%", 100 - REAL_SHARE)


def joint_attacks() -> Iterator[Figure]:
    for objective in Objective:
        two, three = (invade(prepared(objective), objective, *[troop()] * armies) for armies in (2, 3))
        yield Figure(f"prepared {objective} falls to two armies", two.fell, "%", at_most=5)
        yield Figure(f"prepared {objective} holds against three", 100 - three.fell, "%", at_most=20)


def food_and_gear() -> Iterator[Figure]:
    stores = Objective.STORES
    for packs in (0, 2, 3, 4, 6, 8, 10):
        lord = prepared(stores, troop(morale=20 * packs))
        yield Figure(
            f"prepared, on {packs} packs, falls to two armies",
            invade(lord, stores, troop(), troop()).fell,
            "%",
        )
    for name, ours, theirs in (("no gear", (), PLAIN_KIT), ("plain gear", PLAIN_KIT, FINE_KIT)):
        tally = invade(prepared(stores, troop(kit=ours)), stores, troop(kit=theirs))
        yield Figure(f"prepared, in {name}, falls to one better armed", tally.fell, "%")


def champions() -> Iterator[Figure]:
    for soldiers in (500, 2000):
        for name, kit in (("no", ()), ("plain", PLAIN_KIT), ("fine", FINE_KIT)):
            tally = invade(late_lord(guard=10), Objective.CASTLE, troop(soldiers, kit))
            yield Figure(f"late castle falls to {soldiers:,} in {name} gear", tally.fell, "%")
            yield Figure(f"late castle kills, of {soldiers:,} in {name} gear", tally.invaders_lost, "%")


def plunder() -> Iterator[Figure]:
    each = SETTINGS.soldier_price + sum(army.kit_price(CONTENT.gear[key], SETTINGS) for key in PLAIN_KIT)
    yield Figure("1,000 soldiers and their gear cost", SOLDIERS * each, "gold")
    for vault in (50_000, 500_000):
        tally = invade(late_lord(guard=10, vault=vault), Objective.CASTLE, troop())
        profit = tally.gold - SOLDIERS * each * tally.invaders_lost / 100
        yield Figure(f"their profit on a late castle's {vault:,} gold", profit, "gold")


if __name__ == "__main__":
    report(*even_invasions(), *joint_attacks(), *food_and_gear(), *champions(), *plunder())
