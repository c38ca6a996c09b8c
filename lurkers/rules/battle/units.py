"""How ships and planets enter a battle."""

from collections.abc import Collection

from msgspec.structs import replace

from lurkers.rules.battle.side import FULL_SHIELD
from lurkers.rules.formulas.rounding import rounded_root
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.entries import Trait
from lurkers.rules.model.fight import Unit
from lurkers.rules.model.planet import Base, Tech
from lurkers.rules.model.ship import Design, Ship

RICH_MASS, RICH_SHIELD, RICH_BAYS = 50, 25, 3
HARDY_MOUNTS = 5
BASE_BAYS = 5
BRACED_ABOVE, BRACED_MASS, BRACED_PERCENT = 140, 360, 59
HOLD_FIRE = "NTP"


def design_unit(
    content: LurkersContent,
    design: Design,
    traits: Collection[Trait] = (),
    *,
    ammo: int = 0,
    damage: int = 0,
    crew: int | None = None,
    shield: int = FULL_SHIELD,
    engine_shield: int = 0,
) -> Unit:
    """With a full crew unless one is given. Leave out the engine shield against a planet."""
    hull, is_rich = content.hulls[design.hull], Trait.RICH in traits
    most = _working_mounts(damage, traits)
    beams, tubes, bays = min(design.beams, most), min(design.tubes, most), min(hull.bays, most)
    bonus = content.engine(design.engine).price.money * engine_shield // 100
    return Unit(
        mass=hull.mass + bonus + RICH_MASS * is_rich,
        shield=min(FULL_SHIELD, shield + RICH_SHIELD * is_rich),
        damage=damage,
        crew=hull.crew if crew is None else crew,
        beam_type=design.beam_type if beams else 0,
        beams=beams,
        torp_type=design.torp_type if tubes else 0,
        tubes=tubes,
        torps=ammo if tubes else 0,
        bays=bays and bays + RICH_BAYS * is_rich,
        fighters=ammo if bays else 0,
        damage_limit=damage_limit(traits),
        kill_factor=_kill_factor(traits),
    )


def ship_unit(
    content: LurkersContent, ship: Ship, *, shield: int = FULL_SHIELD, engine_shield: int = 0
) -> Unit:
    return design_unit(
        content,
        ship.design,
        content.races[ship.owner].traits,
        ammo=0 if ship.code == HOLD_FIRE else ship.ammo,
        damage=ship.damage,
        crew=ship.crew,
        shield=shield,
        engine_shield=engine_shield,
    )


def planet_unit(posts: int, base: Base | None = None, traits: Collection[Trait] = ()) -> Unit:
    defence, fighters, tech = (base.defence, base.fighters, base.tech[Tech.BEAMS]) if base else (0, 0, 1)
    return Unit(
        planet=True,
        mass=100 + posts + defence,
        beam_type=min(10, max(rounded_root(posts, 2), tech)),
        beams=min(10, rounded_root(posts + defence, 3)),
        bays=rounded_root(posts) + (BASE_BAYS if fighters else 0),
        fighters=rounded_root(posts) + fighters,
        damage_limit=damage_limit(traits),
        kill_factor=_kill_factor(traits),
    )


def may_brace(left: Unit, right: Unit) -> bool:
    """Whether the right-hand ship has its chance of extra mass against a carrier."""
    return bool(left.bays) and not right.planet and right.mass > BRACED_ABOVE


def braced(right: Unit) -> Unit:
    return replace(right, mass=right.mass + BRACED_MASS)


def _working_mounts(damage: int, traits: Collection[Trait]) -> int:
    if Trait.RICH in traits:
        return 10
    return max(0, 10 - damage // 10 + HARDY_MOUNTS * (Trait.HARDY in traits))


def damage_limit(traits: Collection[Trait]) -> int:
    return 151 if Trait.HARDY in traits else 100


def _kill_factor(traits: Collection[Trait]) -> int:
    return 3 if Trait.PIRATE in traits else 1
