"""What a planet can buy, and what it can still hand back."""

from lurkers.rules.formulas import starbases, structures
from lurkers.rules.formulas.outfit import FIGHTER_PRICE, torpedo_price
from lurkers.rules.formulas.starbases import BASE_PRICE, TOP_TECH, affordable, tech_needed, tech_price
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.forecast import Offer
from lurkers.rules.model.goods import Goods
from lurkers.rules.model.orders import Item
from lurkers.rules.model.planet import Base, Planet, Tech

MOST_TORPEDOES = 10_000  # of each type, in a base's stores
TECHS = {
    Item.HULL_TECH: Tech.HULLS,
    Item.ENGINE_TECH: Tech.ENGINES,
    Item.BEAM_TECH: Tech.BEAMS,
    Item.TUBE_TECH: Tech.TUBES,
}
_WITHOUT_A_BASE = (*structures.STRUCTURES, Item.MONEY, Item.BASE)
_WITH_A_BASE = tuple(item for item in Item if item is not Item.BASE)


def items_at(planet: Planet) -> tuple[Item, ...]:
    return _WITH_A_BASE if planet.base else _WITHOUT_A_BASE


def offer_of(content: LurkersContent, planet: Planet, item: Item) -> Offer:
    """Of one of `items_at` the planet."""
    if item in structures.STRUCTURES:
        return _structure_offer(planet, item)
    if item is Item.MONEY:
        money = planet.goods.money
        return _offer(planet, item, Goods(supplies=1), money, money + planet.goods.supplies)
    if not (base := planet.base):
        return _offer(planet, item, BASE_PRICE, int(planet.is_building_base), 1)
    if item is Item.DEFENCE:
        return _offer(planet, item, starbases.DEFENCE_PRICE, base.defence, starbases.MOST_DEFENCE)
    if item is Item.FIGHTERS:
        return _offer(planet, item, FIGHTER_PRICE, base.fighters, starbases.MOST_FIGHTERS)
    return _tech_offer(content, planet, base, item)


def torpedo_offer(content: LurkersContent, planet: Planet, base: Base, kind: int) -> Offer:
    have = base.torpedoes.get(kind, 0)
    return _offer(planet, torpedo_entry(kind), torpedo_price(content, kind), have, MOST_TORPEDOES)


def torpedo_entry(kind: int) -> str:
    """Their key in `Planet.bought`."""
    return f"torpedoes-{kind}"


def _offer(planet: Planet, entry: str, price: Goods, have: int, limit: int) -> Offer:
    most = max(0, min(limit - have, affordable(planet.goods, price)))
    returnable = min(have, planet.bought.get(entry, 0))
    return Offer(price=price, have=have, limit=limit, most=most, returnable=returnable)


def _structure_offer(planet: Planet, item: Item) -> Offer:
    have = structures.standing(planet, item)
    return Offer(
        price=structures.STRUCTURES[item].price,
        have=have,
        limit=structures.limit_of(planet, item),
        most=structures.most_to_build(planet, item),
        returnable=min(have, planet.bought.get(item, 0)),
    )


def _tech_offer(content: LurkersContent, planet: Planet, base: Base, item: Item) -> Offer:
    level, bought = base.tech[TECHS[item]], planet.bought.get(item, 0)
    return Offer(
        price=Goods(money=tech_price(level, min(TOP_TECH, level + 1))),
        have=level,
        limit=TOP_TECH,
        most=sum(tech_price(level, each) <= planet.goods.money for each in range(level + 1, TOP_TECH + 1)),
        returnable=bought and max(0, min(bought, level - _tech_in_use(content, planet, base, TECHS[item]))),
    )


def _tech_in_use(content: LurkersContent, planet: Planet, base: Base, tech: Tech) -> int:
    """By the ship on order, and by this turn's torpedoes, wherever they are now."""
    levels = [tech_needed(content, base.keel)[tech] if base.keel else 1]
    if tech is Tech.TUBES:
        levels += [
            tube.tech for kind, tube in content.tubes.items() if torpedo_entry(int(kind)) in planet.bought
        ]
    return max(levels)
