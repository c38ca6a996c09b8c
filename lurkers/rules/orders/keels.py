"""Ordering a ship from a starbase."""

from msgspec.structs import replace

from lurkers.rules.formulas.outfit import price_of
from lurkers.rules.formulas.starbases import tech_needed, tech_price
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.domain import Domain
from lurkers.rules.model.goods import Goods
from lurkers.rules.model.orders import Item
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.ship import Design
from lurkers.rules.orders.offers import TECHS, offer_of
from lurkers.rules.orders.purchases import base_of, buy, note, pay
from portal.kit.refusal import Refusal
from portal.kit.text import counted


def lay_keel(domain: Domain, planet: Planet, design: Design | None) -> None:
    base_of(planet)
    design = design and _checked(domain, design)
    # The refund comes before the bill, so a copy finds out first whether the bill can be met.
    for each in (planet.copy(), planet):
        _cancel(domain.content, each)
        if design:
            _order(domain.content, each, design)


def keep_tech(planet: Planet, item: Item) -> None:
    """Once its owner has raised or lowered a tech by hand, it no longer goes back with the ship."""
    planet.bought.pop(_for_keel(item), None)


def _checked(domain: Domain, design: Design) -> Design:
    if design.hull not in domain.race.hulls:
        raise Refusal("Your starbases cannot build that hull.")
    hull = domain.content.hulls[design.hull]
    for weapon, count, kind, mounts in (
        ("beam", design.beams, design.beam_type, hull.beams),
        ("tube", design.tubes, design.torp_type, hull.tubes),
    ):
        if count > mounts:
            raise Refusal(
                f"The {hull.name} has room for {counted(mounts, weapon) if mounts else f'no {weapon}s'}."
            )
        if count and not kind:
            raise Refusal(f"Choose a type of {weapon}.")
    return replace(
        design, beam_type=design.beams and design.beam_type, torp_type=design.tubes and design.torp_type
    )


def _cancel(content: LurkersContent, planet: Planet) -> None:
    base = base_of(planet)
    if base.keel:
        planet.goods += price_of(content, base.keel)
        base.keel = None
    for item in TECHS:
        if levels := planet.bought.pop(_for_keel(item), 0):
            buy(content, planet, item, -min(levels, offer_of(content, planet, item).returnable))


def _order(content: LurkersContent, planet: Planet, design: Design) -> None:
    base, needed = base_of(planet), tech_needed(content, design)
    raised = {item: tech for item, tech in TECHS.items() if needed[tech] > base.tech[tech]}
    research = sum(tech_price(base.tech[tech], needed[tech]) for tech in raised.values())
    pay(planet, price_of(content, design) + Goods(money=research))
    for item, tech in raised.items():
        for entry in (item, _for_keel(item)):
            note(planet, entry, needed[tech] - base.tech[tech])
        base.tech[tech] = needed[tech]
    base.keel = design


def _for_keel(item: Item) -> str:
    """The key, in `Planet.bought`, of the levels that were bought for the ship on order."""
    return f"keel-{item}"
