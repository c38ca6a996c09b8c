"""How well something fights: its mass times its firepower.

Battles are duels, each of which takes about the loser's strength from the winner's, so strengths add up.
"""

from lurkers.rules.formulas.rounding import rounded_root
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.entries import Hull
from lurkers.rules.model.knowledge import Survey
from lurkers.rules.model.planet import Base, Planet, Tech
from lurkers.rules.model.ship import Design, Ship

SALVOS = 3  # that a tube fires in a battle
SORTIES = 8  # that a bay launches
FIGHTER_POWER = 30
USUAL_POSTS = 20


def full_load(hull: Hull, design: Design) -> int:
    """The torpedoes or fighters with which it should set out."""
    return min(hull.cargo, design.tubes * SALVOS * 3 + hull.bays * SORTIES)


def design_strength(content: LurkersContent, design: Design, ammo: int) -> int:
    hull = content.hulls[design.hull]
    power = _beam_power(content, design.beam_type, design.beams) + _fighter_power(hull.bays, ammo)
    if design.tubes:
        power += min(ammo, design.tubes * SALVOS) * content.tube(design.torp_type).blast * 6 // 5
    return hull.mass * power // 100


def ship_strength(content: LurkersContent, ship: Ship) -> int:
    return design_strength(content, ship.design, ship.ammo) * max(10, 100 - ship.damage) // 100


def hull_strength(content: LurkersContent, hull_id: str) -> int:
    """A stranger's, which is taken to be fully armed with weapons as advanced as its hull."""
    hull = content.hulls[hull_id]
    kind = min(9, max(4, hull.tech + 1))
    design = Design(hull_id, 1, kind, hull.beams, kind, hull.tubes)
    return design_strength(content, design, full_load(hull, design))


def planet_strength(content: LurkersContent, planet: Planet) -> int:
    return _fort_strength(content, planet.posts, planet.base)


def surveyed_strength(content: LurkersContent, survey: Survey | None, turn: int) -> int:
    """A stranger's planet, which will have built more since it was seen."""
    if survey is None:
        return _fort_strength(content, USUAL_POSTS + turn // 3, None)
    base = Base(defence=min(200, 60 + 2 * turn), fighters=min(60, 15 + turn // 2)) if survey.has_base else None
    return _fort_strength(content, survey.posts + min(USUAL_POSTS, 2 * (turn - survey.turn) + 2), base)


def _fort_strength(content: LurkersContent, posts: int, base: Base | None) -> int:
    defence = posts + (base.defence if base else 0)
    kind = min(10, max(1, rounded_root(posts, 2), base.tech[Tech.BEAMS] if base else 1))
    bays = fighters = rounded_root(posts)
    if base and base.fighters:
        bays, fighters = bays + 5, fighters + base.fighters
    power = _beam_power(content, kind, min(10, rounded_root(defence, 3))) + _fighter_power(bays, fighters)
    return (100 + defence) * power // 100


def _beam_power(content: LurkersContent, kind: int, beams: int) -> int:
    """Any beam also shoots down fighters."""
    return beams and beams * (content.beam(kind).blast * 4 // 5 + 15)


def _fighter_power(bays: int, fighters: int) -> int:
    return min(fighters, bays * SORTIES) * FIGHTER_POWER
