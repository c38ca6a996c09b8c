"""A computer lord at war: it keeps a small, fed army, and now and then sends it against its own kind abroad.

Like the player, it remembers nothing between moves.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from kingdoms.bots.spending import Wish
from kingdoms.bots.view import Move, View, make
from kingdoms.rules import vault
from kingdoms.rules.content import Slot
from kingdoms.rules.estate import FULL_RATION, Objective
from kingdoms.rules.realms import army, goods, invasions, land, morale
from kingdoms.rules.realms.packets import Sighting
from portal.kit.amounts import All

LEAST_LEVEL = 10
SOLDIERS_A_LEVEL = 10
RECRUITS = 20  # hired at a time
RUN_DOWN = 90  # percent of production, below which it invests
MARCHES_EVERY = 4  # days
FEWEST_TO_MARCH = 40
LEVELS_ABOVE, LEVELS_BELOW = 3, 10  # its own, between which it looks for a foe

Recons: TypeAlias = Mapping[str, Sequence[Sighting]]  # by realm


class Foe(NamedTuple):
    realm: str
    lord: Sighting


def next_move(view: View, recons: Recons) -> Move | None:
    """None when it has finished for the night. An invasion is its last move."""
    lord = view.lord
    if lord.level < LEAST_LEVEL or lord.fighting or lord.room or lord.estate.campaigns:
        return None
    wish = _upkeep(view) or _weapons(view) or _growth(view)
    if wish and wish.price <= goods.wealth(lord):
        return wish.move if wish.price <= lord.gold else make(vault.withdraw, wish.price - lord.gold)
    return _invade(view, recons)


def _upkeep(view: View) -> Wish | None:
    estate = view.lord.estate
    if estate.destination >= RUN_DOWN:
        return None
    points = 100 - estate.destination
    return Wish(make(land.invest, points), land.investment_price(estate, points, view.settings))


def _growth(view: View) -> Wish | None:
    """Food comes before beds and beds before soldiers, so that nobody is hired to starve."""
    estate, settings = view.lord.estate, view.settings
    full_strength = min(view.lord.level * SOLDIERS_A_LEVEL, settings.most_barracks * army.BEDS)
    recruits = max(0, min(RECRUITS, full_strength - estate.troop.soldiers))
    if land.harvest(estate) < (estate.troop.soldiers + recruits) * FULL_RATION:
        is_recovering = estate.production < RUN_DOWN
        return None if is_recovering else Wish(make(land.buy, 1), settings.land_price)
    if recruits > army.free_beds(estate):
        return Wish(make(army.build_barracks, 1), settings.barracks_price)
    return Wish(make(army.hire, recruits), recruits * settings.soldier_price) if recruits else None


def _weapons(view: View) -> Wish | None:
    """The best that costs no more than the soldier who carries it."""
    troop, settings, content = view.lord.estate.troop, view.settings, view.content
    cheap = [
        (gear.power, key)
        for key, gear in content.gear.items()
        if gear.slot is Slot.WEAPON and army.kit_price(gear, settings) <= settings.soldier_price
    ]
    if not cheap or army.outfit_obstacle(troop, key := max(cheap)[1], content):
        return None
    return Wish(make(army.outfit, key), army.outfit_price(troop, key, settings, content))


def _invade(view: View, recons: Recons) -> Move | None:
    lord, troop = view.lord, view.lord.estate.troop
    outing, rest = divmod(view.day + lord.level, MARCHES_EVERY)
    foes = _foes(view, recons)
    if rest or not foes or troop.soldiers < FEWEST_TO_MARCH or troop.morale not in morale.BEST:
        return None
    foe = foes[outing % len(foes)]
    # Only another warlord has land or stores.
    aims = list(Objective) if foe.lord.level >= LEAST_LEVEL else [Objective.CASTLE]
    return make(invasions.invade, foe.realm, foe.lord.handle, aims[outing % len(aims)], All.ALL, 0)


def _foes(view: View, recons: Recons) -> list[Foe]:
    """A name is never given up, so however old a recon is, its computer lords are still no people."""
    levels = range(view.lord.level - LEVELS_BELOW, view.lord.level + LEVELS_ABOVE + 1)
    return [
        Foe(realm, lord)
        for realm, lords in sorted(recons.items())
        for lord in lords
        if lord.computer and lord.level in levels
    ]
