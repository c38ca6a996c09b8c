"""How well something fights: its mass times its firepower, with weights fitted to simulated battles.

Battles are duels, each of which takes about the loser's strength from the winner's, so strengths add up.
"""

from collections.abc import Collection

from lurkers.rules.battle.units import design_unit, planet_unit
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.entries import Hull, Trait
from lurkers.rules.model.fight import Unit
from lurkers.rules.model.knowledge import Survey
from lurkers.rules.model.menace import LURKER
from lurkers.rules.model.planet import Base, Planet
from lurkers.rules.model.settings import Settings
from lurkers.rules.model.ship import Design, Ship

SALVOS = 3  # that a tube fires in a battle
SORTIES = 8  # that a bay launches
FIGHTER_POWER = 20
FLAK_POWER = 21  # of any beam, against fighters
USUAL_POSTS = 20
LURKER_BEAMS, LURKER_TUBES = 8, 9


def full_load(hull: Hull, design: Design) -> int:
    """The torpedoes or fighters with which it should set out."""
    return min(hull.cargo, design.tubes * SALVOS * 3 + hull.bays * SORTIES)


def design_strength(content: LurkersContent, design: Design, traits: Collection[Trait]) -> int:
    ammo = full_load(content.hulls[design.hull], design)
    return _strength(content, design_unit(content, design, traits, ammo=ammo))


def ship_strength(content: LurkersContent, ship: Ship) -> int:
    traits = content.races[ship.owner].traits
    return _strength(content, design_unit(content, ship.design, traits, ammo=ship.ammo, damage=ship.damage))


def hull_strength(content: LurkersContent, hull_id: str, owner: str) -> int:
    """A stranger's, which is taken to be fully armed with weapons as advanced as its hull."""
    hull = content.hulls[hull_id]
    kind = min(9, max(4, hull.tech + 1))
    beam, tube = (LURKER_BEAMS, LURKER_TUBES) if owner == LURKER else (kind, kind)
    design = Design(hull_id, 1, beam, hull.beams, tube, hull.tubes)
    return design_strength(content, design, content.races[owner].traits)


def lurker_strength(content: LurkersContent, settings: Settings) -> int:
    """Of the average ship that they build."""
    return sum(hull_strength(content, hull, LURKER) for hull in settings.hulls) // len(settings.hulls)


def planet_strength(content: LurkersContent, planet: Planet) -> int:
    return _strength(content, planet_unit(planet.posts, planet.base))


def surveyed_strength(content: LurkersContent, survey: Survey | None, turn: int) -> int:
    """A stranger's planet, which will have built more since it was seen."""
    if survey is None:
        return _strength(content, planet_unit(USUAL_POSTS + turn // 3))
    base = Base(defence=min(200, 60 + 2 * turn), fighters=min(60, 15 + turn // 2))
    posts = survey.posts + min(USUAL_POSTS, 2 * (turn - survey.turn) + 2)
    return _strength(content, planet_unit(posts, base if survey.has_base else None))


def _strength(content: LurkersContent, unit: Unit) -> int:
    beams = unit.beams and unit.beams * (content.beam(unit.beam_type).blast // 3 + FLAK_POWER)
    tubes = unit.tubes and min(unit.torps, unit.tubes * SALVOS) * content.tube(unit.torp_type).blast * 6 // 5
    fighters = min(unit.fighters, unit.bays * SORTIES) * FIGHTER_POWER
    return unit.mass * (beams + tubes + fighters) * max(10, unit.damage_limit - unit.damage) // 10_000
