"""The arithmetic of soldiers and their gear. Nothing here makes or loses a man or a sword."""

from collections import Counter

from kingdoms.rules.content import Content, Slot
from kingdoms.rules.estate import Troop
from kingdoms.rules.realms.morale import efficiency

BEDS = 100  # in one barracks
BARE_POWER = 10
KIT_SLOTS = (Slot.WEAPON, Slot.BODY)


def merged(one: Troop, other: Troop) -> Troop:
    soldiers = one.soldiers + other.soldiers
    spirit = one.soldiers * one.morale + other.soldiers * other.morale
    gear = Counter(one.gear) + Counter(other.gear)
    return Troop(soldiers, dict(gear), (spirit + soldiers // 2) // soldiers if soldiers else Troop().morale)


def split(troop: Troop, soldiers: int) -> tuple[Troop, Troop]:
    """So many soldiers with their share of the gear, and the rest."""
    soldiers = min(soldiers, troop.soldiers)
    share = Counter({key: count * soldiers // max(1, troop.soldiers) for key, count in troop.gear.items()})
    rest = Troop(troop.soldiers - soldiers, dict(Counter(troop.gear) - share), troop.morale)
    return Troop(soldiers, dict(+share), troop.morale), rest


def kit(troop: Troop, slot: Slot, content: Content) -> dict[str, int]:
    """The pieces for one slot, best first. What this realm does not stock is carried, and is of no use."""
    keys = [key for key in troop.gear if key in content.gear and content.gear[key].slot is slot]
    return {key: troop.gear[key] for key in sorted(keys, key=lambda key: -content.gear[key].power)}


def might(troop: Troop, content: Content) -> int:
    """Each soldier counts 10, plus the power of his weapon and armour, all scaled by morale."""
    power = troop.soldiers * BARE_POWER
    for slot in KIT_SLOTS:
        hands = troop.soldiers
        for key, count in kit(troop, slot, content).items():
            power += min(count, hands) * content.gear[key].power
            hands -= min(count, hands)
    return power * efficiency(troop.morale) // 100
