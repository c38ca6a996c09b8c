"""What a ship weighs, holds and costs."""

from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.goods import Goods
from lurkers.rules.model.ship import Design, Ship

MOST_MONEY_ABOARD = 10_000
FIGHTER_PRICE = Goods(money=100, tri=3, mol=2)


def empty_mass(content: LurkersContent, design: Design) -> int:
    beams = design.beams and design.beams * content.beam(design.beam_type).mass
    tubes = design.tubes and design.tubes * content.tube(design.torp_type).mass
    return content.hulls[design.hull].mass + beams + tubes


def mass_of(content: LurkersContent, ship: Ship) -> int:
    return empty_mass(content, ship.design) + ship.goods.fuel + ship.goods.cargo + ship.ammo


def room_in(content: LurkersContent, ship: Ship) -> int:
    return content.hulls[ship.design.hull].cargo - ship.goods.cargo - ship.ammo


def is_armed(content: LurkersContent, design: Design) -> bool:
    return bool(design.beams or design.tubes or content.hulls[design.hull].bays)


def price_of(content: LurkersContent, design: Design) -> Goods:
    hull = content.hulls[design.hull]
    price = hull.price + content.engine(design.engine).price * hull.engines
    if design.beams:
        price += content.beam(design.beam_type).price * design.beams
    if design.tubes:
        price += content.tube(design.torp_type).price * design.tubes
    return price


def torpedo_price(content: LurkersContent, kind: int) -> Goods:
    return Goods(money=content.tube(kind).torpedo_money, tri=1, dur=1, mol=1)
