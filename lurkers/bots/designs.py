"""The best ship that a base can build for its money."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeVar

from lurkers.bots.desk import Desk
from lurkers.bots.strength import design_strength, full_load
from lurkers.rules.formulas.outfit import FIGHTER_PRICE, price_of, torpedo_price
from lurkers.rules.formulas.starbases import tech_needed, tech_price
from lurkers.rules.model.entries import Ability, Beam, Hull, Part, Role, Trait
from lurkers.rules.model.goods import METALS, Goods
from lurkers.rules.model.planet import Base, Tech
from lurkers.rules.model.ship import Design

P = TypeVar("P", bound=Part)

ENGINE_GRADES = (7, 10)  # the tech levels worth stopping at
WEAPON_GRADES = (5, 8, 10)
SHIPS_PER_TECH = 8  # over which the price of a level is spread
METAL_WORTH = 2  # in money
BERTH_WORTH = 150  # of the base's turn, and of the fuel that any ship burns
KNACKS = {Ability.CLOAK: 1.25, Ability.GRAVITONIC: 1.5}
NOT_FOR_WAR = (Role.FREIGHTER, Role.TANKER, Role.FOUNDRY, Role.SCOUT)


class Quote(NamedTuple):
    design: Design
    price: Goods  # with its ammunition
    tech_money: int

    @property
    def money(self) -> int:
        return self.price.money + self.tech_money


def best_freighter(desk: Desk, base: Base, means: Goods, useful_hold: int) -> Quote | None:
    def worth(design: Design) -> float:
        return min(useful_hold, desk.content.hulls[design.hull].cargo) * _speed(desk, design) ** 2

    hulls = _hulls(desk, means, lambda hull: hull.role is Role.FREIGHTER)
    designs = (Design(hull, engine) for hull in hulls for engine in _engines(desk, base))
    return _best_buy(desk, base, means, designs, worth)


def best_foundry(desk: Desk, base: Base, means: Goods, craft: Ability) -> Quote | None:
    """It never leaves its base, so any engine will do."""
    hulls = _hulls(desk, means, lambda hull: craft in hull.abilities)
    return _best_buy(desk, base, means, (Design(hull, 1) for hull in hulls), lambda _: 1)


def best_warship(desk: Desk, base: Base, means: Goods) -> Quote | None:
    """A hull of which the empire has many is worth less, so that its fleet is mixed."""
    fleet = [ship.design.hull for ship in desk.ships]

    def worth(design: Design) -> float:
        hull = desk.content.hulls[design.hull]
        strength = design_strength(desk.content, design, desk.race.traits)
        knack = max((KNACKS.get(ability, 1.0) for ability in hull.abilities), default=1.0)
        return strength * _speed(desk, design) ** 2 * knack / (3 + fleet.count(design.hull))

    return _best_buy(desk, base, means, _warships(desk, base, means), worth)


def _best_buy(
    desk: Desk, base: Base, means: Goods, designs: Iterable[Design], worth: Callable[[Design], float]
) -> Quote | None:
    def bargain(quote: Quote) -> float:
        metals = sum(quote.price[metal] for metal in METALS)
        cost = quote.price.money + quote.tech_money / SHIPS_PER_TECH + metals * METAL_WORTH + BERTH_WORTH
        return worth(quote.design) / cost

    quotes = (_quote(desk, base, design) for design in designs)
    within_means = (quote for quote in quotes if quote.money <= means.money and means.covers(quote.price))
    return max(within_means, key=bargain, default=None)


def _warships(desk: Desk, base: Base, means: Goods) -> Iterator[Design]:
    engines = _engines(desk, base)
    weapons = dict.fromkeys(_weapons(desk, base, grade) for grade in WEAPON_GRADES)
    for hull_id in _hulls(desk, means, lambda hull: hull.role not in NOT_FOR_WAR):
        hull = desk.content.hulls[hull_id]
        for engine in engines:
            for beam, tube in weapons:
                yield Design(
                    hull_id, engine, hull.beams and beam, hull.beams, hull.tubes and tube, hull.tubes
                )


def _hulls(desk: Desk, means: Goods, suits: Callable[[Hull], bool]) -> list[str]:
    hulls = desk.content.hulls
    return [each for each in desk.race.hulls if suits(hulls[each]) and means.covers(hulls[each].price)]


def _engines(desk: Desk, base: Base) -> list[int]:
    levels = (max(grade, base.tech[Tech.ENGINES]) for grade in ENGINE_GRADES)
    return sorted({_best_part(desk.content.engines, level, lambda drive: drive.tech) for level in levels})


def _weapons(desk: Desk, base: Base, grade: int) -> tuple[int, int]:
    """Pirates want beams that kill crews. Everybody grudges the molybdenum."""

    def bite(beam: Beam) -> int:
        return 2 * (beam.blast + (beam.kill if Trait.PIRATE in desk.race.traits else 0)) - beam.price.mol

    beam = _best_part(desk.content.beams, max(min(grade, 6), base.tech[Tech.BEAMS]), bite)
    return beam, _best_part(desk.content.tubes, max(grade, base.tech[Tech.TUBES]), lambda tube: tube.blast)


def _best_part(parts: dict[str, P], level: int, merit: Callable[[P], int]) -> int:
    return int(
        max((kind for kind in parts if parts[kind].tech <= level), key=lambda kind: merit(parts[kind]))
    )


def _speed(desk: Desk, design: Design) -> float:
    """As a share of the best. An engine runs cheaply up to about the warp of its type."""
    return (design.engine**2 + 20) / (len(desk.content.engines) ** 2 + 20)


def _quote(desk: Desk, base: Base, design: Design) -> Quote:
    content, hull = desk.content, desk.content.hulls[design.hull]
    round_price = torpedo_price(content, design.torp_type) if design.tubes else FIGHTER_PRICE
    price = price_of(content, design) + round_price * (full_load(hull, design) * 2 // 3)
    needed = tech_needed(content, design)
    return Quote(design, price, sum(max(0, tech_price(base.tech[tech], needed[tech])) for tech in needed))
