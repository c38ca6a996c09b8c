"""Answers a screen's questions about battles, from nothing but the question and the game's public rules."""

from lurkers.rules.battle.film import Film, film
from lurkers.rules.battle.odds import Odds, odds_of
from lurkers.rules.battle.units import design_unit, planet_unit
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.entries import Trait
from lurkers.rules.model.fight import Unit
from lurkers.rules.model.planet import Base, Tech
from lurkers.rules.model.questions import PlanetPlan, Question, Replay, ShipPlan, Simulate
from lurkers.rules.model.state import Options
from portal.kit.refusal import Refusal


def answer(content: LurkersContent, options: Options, question: Question) -> Film | Odds:
    match question:
        case Replay(left, right, seed):
            if left.planet:
                raise Refusal("A planet always fights on the right.")
            return film(content, left, right, seed)
        case Simulate(ship, rival):
            if isinstance(rival, PlanetPlan):
                return odds_of(content, _ship(content, ship, 0), _planet(content, rival))
            bonus = options.engine_shield
            return odds_of(content, _ship(content, ship, bonus), _ship(content, rival, bonus))


def _ship(content: LurkersContent, plan: ShipPlan, engine_shield: int) -> Unit:
    _check(content, plan)
    return design_unit(
        content,
        plan.design,
        _traits(content, plan.race),
        ammo=plan.ammo,
        damage=plan.damage,
        crew=plan.crew,
        engine_shield=engine_shield,
    )


def _check(content: LurkersContent, plan: ShipPlan) -> None:
    design = plan.design
    if not (hull := content.hulls.get(design.hull)):
        raise Refusal("There is no such hull.")
    if (design.beams and not design.beam_type) or (design.tubes and not design.torp_type):
        raise Refusal("Choose a type for each weapon.")
    for what, count, most in (
        ("beams", design.beams, hull.beams),
        ("tubes", design.tubes, hull.tubes),
        ("crew", plan.crew or 0, hull.crew),
        ("fighters" if hull.bays else "torpedoes", plan.ammo, hull.cargo),
    ):
        if count > most:
            raise Refusal(f"Too many {what}: the {hull.name} has room for {most:,}.")


def _planet(content: LurkersContent, plan: PlanetPlan) -> Unit:
    base = None
    if plan.base:
        base = Base(defence=plan.base.defence, fighters=plan.base.fighters)
        base.tech[Tech.BEAMS] = plan.base.beam_tech
    return planet_unit(plan.posts, base, _traits(content, plan.race))


def _traits(content: LurkersContent, race: str) -> tuple[Trait, ...]:
    if race not in content.races:
        raise Refusal("There is no such race.")
    return content.races[race].traits
