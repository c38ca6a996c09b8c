"""What a starbase and its improvements cost, and the tech that a ship needs."""

from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.goods import MOST, Good, Goods
from lurkers.rules.model.planet import Base, Natives, Species, Tech
from lurkers.rules.model.ship import Design

BASE_PRICE = Goods(money=900, tri=402, dur=120, mol=340)
DEFENCE_PRICE = Goods(money=10, dur=1)
MOST_DEFENCE = 200
MOST_FIGHTERS = 60
TOP_TECH = 10
NATIVE_TECH = {
    Species.HUMANOID: Tech.HULLS,
    Species.MECHANOID: Tech.ENGINES,
    Species.AMPHIBIAN: Tech.BEAMS,
    Species.SILICONOID: Tech.TUBES,
}


def new_base(natives: Natives | None) -> Base:
    base = Base()
    if natives and (known := NATIVE_TECH.get(natives.species)):
        base.tech[known] = TOP_TECH
    return base


def tech_price(level: int, wanted: int) -> int:
    """In money: 100 for each level left behind. Below zero on the way down."""
    return 50 * (wanted * (wanted - 1) - level * (level - 1))


def tech_needed(content: LurkersContent, design: Design) -> dict[Tech, int]:
    return {
        Tech.HULLS: content.hulls[design.hull].tech,
        Tech.ENGINES: content.engine(design.engine).tech,
        Tech.BEAMS: content.beam(design.beam_type).tech if design.beams else 1,
        Tech.TUBES: content.tube(design.torp_type).tech if design.tubes else 1,
    }


def affordable(goods: Goods, price: Goods) -> int:
    return min((goods[good] // price[good] for good in Good if price[good]), default=MOST)
