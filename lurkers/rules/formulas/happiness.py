"""How colonists and natives feel, and what they do about it."""

from collections.abc import Collection
from math import sqrt, trunc

from lurkers.rules.model.entries import Trait
from lurkers.rules.model.planet import Natives, Species

HAPPIEST = 100
CONTENTED = 70  # below this, a population stops growing
RIOTS_BELOW = 40
PAYS_FROM = 31
TAX_LAPSES_BELOW = 30
FIGHTS_BELOW = 0
ANGRIEST = -300
AVIAN_CHEER = 10


def colonist_change(clans: int, tax: int, buildings: int, temp: int, traits: Collection[Trait] = ()) -> int:
    discomfort = 3 * abs(temp - (100 if Trait.DESERT in traits else 50))
    return trunc((1000 - 80 * tax - sqrt(clans) - buildings // 3 - discomfort) / 100)


def native_change(natives: Natives, tax: int, buildings: int) -> int:
    change = trunc((500 + 50 * natives.government - 85 * tax - sqrt(natives.clans) - buildings // 2) / 100)
    return change + AVIAN_CHEER * (natives.species is Species.AVIAN)


def bounded(happiness: int) -> int:
    return max(ANGRIEST, min(HAPPIEST, happiness))


def civil_war_survivors(clans: int) -> int:
    return max(0, clans - clans * 30 // 100 - 100)


def appetite(natives: Natives) -> int:
    """The clans of colonists that they eat in a turn."""
    return max(5, 95 - natives.happiness) if natives.species is Species.AMORPHOUS else 0
