"""Buying at a planet or its base. What was bought this turn can be handed back at cost."""

from lurkers.rules.formulas import structures
from lurkers.rules.formulas.starbases import tech_price
from lurkers.rules.formulas.wording import in_words
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.forecast import Offer
from lurkers.rules.model.goods import Goods
from lurkers.rules.model.orders import Item
from lurkers.rules.model.planet import Base, Planet
from lurkers.rules.orders.offers import TECHS, items_at, offer_of, torpedo_entry, torpedo_offer
from portal.kit.refusal import Refusal

_SOLD_TO_BUILD = "sold-to-build"  # supplies, which come back when the structures are handed back
_AT_THE_LIMIT = {
    Item.MINES: "The colonists of {name} can work no more mines: their limit is {limit:,}.",
    Item.FACTORIES: "The colonists of {name} can work no more factories: their limit is {limit:,}.",
    Item.POSTS: "The colonists of {name} can staff no more defence posts: their limit is {limit:,}.",
    Item.MONEY: "{name} has not that many supplies to sell.",
    Item.BASE: "A planet can have only one starbase.",
    Item.DEFENCE: "A starbase's defence goes no higher than {limit}.",
    Item.FIGHTERS: "A starbase holds at most {limit} fighters.",
} | dict.fromkeys(TECHS, "Tech goes no higher than {limit}.")


def base_of(planet: Planet) -> Base:
    if not planet.base:
        yet = " until next turn" if planet.is_building_base else ""
        raise Refusal(f"{planet.name} has no starbase{yet}.")
    return planet.base


def buy(content: LurkersContent, planet: Planet, item: Item, count: int) -> None:
    if item not in items_at(planet):
        base_of(planet)
        raise Refusal(f"{planet.name} has a starbase already.")
    offer = offer_of(content, planet, item)
    if item in TECHS and -count > offer.returnable and -count <= planet.bought.get(item, 0):
        raise Refusal("That tech is in use, by the ship on order or by torpedoes bought this turn.")
    _check_count(planet, offer, count, _AT_THE_LIMIT[item])
    price = Goods(money=tech_price(offer.have, offer.have + count)) if item in TECHS else offer.price * count
    if item in structures.STRUCTURES:
        _build(planet, item, count, offer)
    else:
        pay(planet, price)
        _deliver(planet, item, count)
    note(planet, item, count)


def stock_torpedoes(content: LurkersContent, planet: Planet, kind: int, count: int) -> None:
    base, tube = base_of(planet), content.tube(kind)
    if count > 0 and tube.tech > base.tech[TECHS[Item.TUBE_TECH]]:
        raise Refusal(f"Those torpedoes need tube tech {tube.tech}.")
    offer = torpedo_offer(content, planet, base, kind)
    _check_count(planet, offer, count, "A starbase holds at most {limit:,} torpedoes of a type.")
    pay(planet, offer.price * count)
    base.torpedoes[kind] = offer.have + count
    if not base.torpedoes[kind]:
        del base.torpedoes[kind]
    note(planet, torpedo_entry(kind), count)


def pay(planet: Planet, price: Goods) -> None:
    """A price below zero is a refund."""
    if not planet.goods.covers(price):
        raise _shortage(planet, price)
    planet.goods -= price


def note(planet: Planet, entry: str, count: int) -> None:
    if total := planet.bought.pop(entry, 0) + count:
        planet.bought[str(entry)] = total


def _check_count(planet: Planet, offer: Offer, count: int, at_the_limit: str) -> None:
    if -count > offer.returnable:
        left = f"only {offer.returnable:,}" if offer.returnable else "none"
        raise Refusal(
            f"Only what was bought this turn can be handed back, and {planet.name} has {left} of that."
        )
    if count > 0 and offer.have + count > offer.limit:
        raise Refusal(at_the_limit.format(name=planet.name, limit=offer.limit))


def _build(planet: Planet, item: Item, count: int, offer: Offer) -> None:
    if count > offer.most:
        raise Refusal(f"{planet.name} has the supplies and money for {offer.most:,} more of those.")
    note(planet, _SOLD_TO_BUILD, structures.build(planet, item, count))
    if count < 0:
        bought_back = min(planet.bought.get(_SOLD_TO_BUILD, 0), -count * offer.price.money)
        planet.goods += Goods(money=-bought_back, supplies=bought_back)
        note(planet, _SOLD_TO_BUILD, -bought_back)


def _deliver(planet: Planet, item: Item, count: int) -> None:
    if item is Item.MONEY:
        planet.goods.money += count
    elif item is Item.BASE:
        planet.is_building_base = planet.is_building_base + count > 0
    elif item is Item.DEFENCE:
        base_of(planet).defence += count
    elif item is Item.FIGHTERS:
        base_of(planet).fighters += count
    else:
        base_of(planet).tech[TECHS[item]] += count


def _shortage(planet: Planet, price: Goods) -> Refusal:
    lacking = price - planet.goods
    hint = " Selling supplies would raise the money." if 0 < lacking.money <= -lacking.supplies else ""
    return Refusal(f"{planet.name} is short of {in_words(lacking)}.{hint}")
