"""Rations, standing shipments, and the night's three steps: harvest, feed, ship."""

from typing import NamedTuple

from msgspec.structs import replace

from kingdoms.rules.estate import MOST_RATIONS, Estate, Goods
from kingdoms.rules.realms import army, goods, land, morale
from kingdoms.rules.realms.packets import Convoy
from kingdoms.rules.turn import Turn, move
from portal.kit.amounts import MAX_AMOUNT
from portal.kit.refusal import Refusal, refuse
from portal.kit.text import counted


class Supper(NamedTuple):
    """One night's food. The forecast and the night itself are the same sum."""

    harvest: int
    wanted: int
    eaten: int
    shipped: dict[str, int]
    left: int
    morale: int


def tonight(estate: Estate) -> Supper:
    harvest, troop = land.harvest(estate), estate.troop
    stock = max(0, min(estate.food + harvest, MAX_AMOUNT) - estate.arrears.get("food", 0))
    wanted = troop.soldiers * estate.rations
    stock -= (eaten := min(wanted, stock))
    shipped = {}
    for realm, packs in sorted(estate.shipments.items()):
        shipped[realm] = min(packs, stock)
        stock -= shipped[realm]
    spirit = morale.after_a_night(troop.morale, eaten, troop.soldiers) if troop.soldiers else troop.morale
    return Supper(harvest, wanted, eaten, shipped, stock, spirit)


def night(turn: Turn) -> None:
    lord, estate = turn.lord, turn.lord.estate
    if deserters := army.turn_out_surplus(turn):
        turn.report(lord, f"{counted(deserters, 'soldier')} had no bed, and deserted.")
    estate.shipments = {
        realm: packs for realm, packs in estate.shipments.items() if turn.atlas.is_open(realm)
    }
    supper = tonight(estate)
    goods.give(turn, Goods(food=supper.harvest), "harvest")
    land.age(estate, turn.settings)
    estate.food, estate.troop = supper.left, replace(estate.troop, morale=supper.morale)
    if supper.eaten < supper.wanted:
        turn.report(lord, f"^OThe warehouses ran out.^0 Your soldiers' morale is {supper.morale}%.")
    for realm, packs in supper.shipped.items():
        if packs:
            turn.send(realm, Convoy(sender=lord.who, house=turn.house, goods=Goods(food=packs), nightly=True))


def rations_obstacle(packs: int) -> str | None:
    if not 0 <= packs <= MOST_RATIONS:
        return f"A soldier can have from 0 to {MOST_RATIONS} packs a night."
    return None


def shipment_obstacle(packs: int) -> str | None:
    return None if 0 <= packs <= MAX_AMOUNT else f"A shipment can be from 0 to {MAX_AMOUNT:,} packs."


def ration(turn: Turn, packs: int) -> None:
    refuse(rations_obstacle(packs))
    turn.lord.estate.rations = packs
    heading = morale.heading_for(packs, 1)
    turn.say(
        f"Each soldier gets {counted(packs, 'pack')} a night."
        f" Morale heads for {heading}%: {morale.mood(heading)}."
    )


def route_food(turn: Turn, realm: str, packs: int) -> None:
    """An Agent does not know where its fellows are. A shipment to nobody comes back, and is stopped."""
    lord, where = turn.lord, turn.atlas.name_of(realm)
    refuse(shipment_obstacle(packs))
    if not packs:
        lord.estate.shipments.pop(realm, None)
        turn.say(f"No more food goes to {where}.")
        return
    turn.atlas.require_open(realm)
    if not lord.master and realm not in lord.agents:
        raise Refusal("You have no castle on that realm.")
    lord.estate.shipments[realm] = packs
    turn.say(f"Each night, {counted(packs, 'pack')} will go to {where}, once the soldiers here have eaten.")


set_rations, ship = move(ration), move(route_food)
