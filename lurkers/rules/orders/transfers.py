"""Cargo, between a ship and the planet below or a ship alongside.

A transfer is worked on copies, so that one that is refused has moved nothing. What leaves goes first.
"""

from collections.abc import Callable
from functools import partial

from lurkers.rules.formulas.stowage import ammo_kind, load, pass_ammo, shift, spare
from lurkers.rules.formulas.wording import in_words
from lurkers.rules.model.domain import Domain
from lurkers.rules.model.goods import Good, Goods
from lurkers.rules.model.orders import Transfer
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.ship import Gift, Ship
from lurkers.rules.model.space import point_of
from portal.kit.refusal import Refusal

Mover = Callable[[Good, int], int]  # moves at most so much, and says how much it did


def transfer(domain: Domain, ship: Ship, order: Transfer) -> None:
    if order.ammo and not (order.other and domain.commands(order.other)):
        raise Refusal("Torpedoes and fighters pass only between your own ships.")
    if order.other is not None:
        _with_a_ship(domain, ship, order.other, order)
    elif (orbit := domain.orbit(ship)) is None:
        raise Refusal(f"{ship.name} is not at a planet.")
    elif domain.owns(orbit):
        _with_colony(domain, ship, domain.planet(orbit), order)
    else:
        hint = "Only what was unloaded this turn can come back from there. A Gather mission beams up more."
        ship.drop = _set_aside(ship, ship.drop, order, hint)


def _with_a_ship(domain: Domain, ship: Ship, number: int, order: Transfer) -> None:
    if number == ship.id or point_of(domain.whereabouts(number)) != point_of(ship):
        raise Refusal("Cargo passes only to another ship in the same place.")
    if domain.commands(number):
        _with_consort(domain, ship, domain.ship(number), order)
    elif ship.gift and ship.gift.ship != number:
        raise Refusal(f"{ship.name} can give cargo to one foreign ship a turn.")
    else:
        hint = "Nothing can be taken from a foreign ship."
        parcel = _set_aside(ship, ship.gift.goods if ship.gift else None, order, hint)
        ship.gift = Gift(number, parcel) if parcel else None


def _with_colony(domain: Domain, ship: Ship, planet: Planet, order: Transfer) -> None:
    trial, ashore = ship.copy(), planet.copy()

    def take(good: Good, most: int) -> int:
        if most > spare(ashore, good) and not order.as_much_as_fits:
            stays = " One clan must stay." if good is Good.CLANS else ""
            raise Refusal(f"{planet.name} can spare {_amount(good, spare(ashore, good))}.{stays}")
        return load(domain.content, trial, ashore.goods, good, min(most, spare(ashore, good)))

    _move(order, partial(shift, trial.goods, ashore.goods), take, f"{ship.name} has no room for more.")
    ship.goods, planet.goods = trial.goods, ashore.goods


def _with_consort(domain: Domain, ship: Ship, other: Ship, order: Transfer) -> None:
    content, ours, theirs = domain.content, ship.copy(), other.copy()
    if order.ammo and ammo_kind(content, ship) != ammo_kind(content, other):
        raise Refusal("Those two ships do not carry the same kind of torpedoes or fighters.")
    give, take = partial(load, content, theirs, ours.goods), partial(load, content, ours, theirs.goods)
    _move(order, give, take, "There is no more, or no room for more.")
    giver, taker = (theirs, ours) if order.ammo > 0 else (ours, theirs)
    if (passed := pass_ammo(content, giver, taker, abs(order.ammo))) < abs(
        order.ammo
    ) and not order.as_much_as_fits:
        raise Refusal(f"Only {passed:,} of those can be moved.")
    ship.goods, ship.ammo, other.goods, other.ammo = ours.goods, ours.ammo, theirs.goods, theirs.ammo


def _set_aside(ship: Ship, parcel: Goods | None, order: Transfer, hint: str) -> Goods | None:
    """What is now waiting for the host to hand over."""
    aboard, parcel = ship.copy().goods, Goods() + (parcel or Goods())
    _move(order, partial(shift, aboard, parcel), partial(shift, parcel, aboard), hint)
    ship.goods = aboard
    return parcel or None


def _move(order: Transfer, give: Mover, take: Mover, why_not_taken: str) -> None:
    for good, amount in sorted(order.goods.items(), key=lambda item: item[1] > 0):
        moved = take(good, amount) if amount > 0 else give(good, -amount)
        if moved < abs(amount) and not order.as_much_as_fits:
            way, why = ("take on", f" {why_not_taken}") if amount > 0 else ("hand over", "")
            raise Refusal(f"The ship can {way} {_amount(good, moved)}.{why}")


def _amount(good: Good, amount: int) -> str:
    goods = Goods()
    goods[good] = amount
    return f"only {in_words(goods)}" if amount else "none of that"
