"""What planets are made of. They get their ids, names and places afterwards."""

from copy import deepcopy

from lurkers.rules.model.entries import Race, Trait
from lurkers.rules.model.goods import METALS, MINERALS, Goods
from lurkers.rules.model.planet import Base, Governor, Natives, Planet, Species
from lurkers.rules.model.start import Start, Wilds
from portal.kit.dice import Dice

_MILD, _HOTTEST = 50, 100
_FAIR_WEATHER = (30, 70)
_GOOD_NEIGHBOURS = [each for each in Species if each is not Species.AMORPHOUS]


def wild_world(wilds: Wilds, dice: Dice) -> Planet:
    world = _world(
        temp=dice.between(0, _HOTTEST),
        ground=Goods(*(_deposit(wilds, dice) for _ in MINERALS)),
        density=Goods(*(dice.between(*wilds.density) for _ in MINERALS)),
    )
    world.goods = Goods(*(dice.between(*wilds.surface) for _ in MINERALS))
    if dice.chance(wilds.native_chance):
        world.natives = _natives(wilds, dice.pick(list(Species)), dice)
    return world


def neighbours(wilds: Wilds, count: int, dice: Dice) -> list[Planet]:
    """Every homeworld gets a copy of these. The first two are mild, and the first has natives who pay tax."""
    worlds = [wild_world(wilds, dice) for _ in range(count)]
    for world in worlds[:2]:
        world.temp = dice.between(*_FAIR_WEATHER)
    if wilds.native_chance:
        worlds[0].natives = _natives(wilds, dice.pick(_GOOD_NEIGHBOURS), dice)
    return worlds


def homeworld(start: Start, owner: str) -> Planet:
    home, base = start.home, start.base
    world = _world(_MILD, home.ground, home.density)
    world.owner, world.goods, world.governor = owner, home.goods, Governor(sets_tax=True)
    world.mines, world.factories, world.posts = home.mines, home.factories, home.posts
    world.base = Base(defence=base.defence, fighters=base.fighters)
    world.base.tech |= base.tech
    return world


def copy_for(race: Race, world: Planet) -> Planet:
    """As far from this race's best temperature as the original is from the usual one."""
    copy = deepcopy(world)
    if Trait.DESERT in race.traits:
        copy.temp = _HOTTEST - abs(world.temp - _MILD)
    return copy


def variation(world: Planet, dice: Dice) -> Planet:
    """As rich and as populous, but with its metals in another order."""
    copy, shift = deepcopy(world), dice.below(len(METALS))
    for metal, source in zip(METALS, METALS[shift:] + METALS[:shift], strict=True):
        copy.ground[metal], copy.density[metal] = world.ground[source], world.density[source]
    return copy


def _world(temp: int, ground: Goods, density: Goods) -> Planet:
    return Planet(id=0, name="", x=0, y=0, temp=temp, ground=ground, density=density)


def _deposit(wilds: Wilds, dice: Dice) -> int:
    return dice.between(*(wilds.lode if dice.chance(wilds.lode_chance) else wilds.ground))


def _natives(wilds: Wilds, species: Species, dice: Dice) -> Natives:
    government = dice.between(1, 5) + dice.between(0, 4)  # the middling kinds are the commonest
    return Natives(species=species, clans=dice.between(*wilds.native_clans), government=government)
