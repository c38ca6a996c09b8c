"""What a master can order of an Agent. Only what is known at home is checked here."""

from kingdoms.rules import castle, gold
from kingdoms.rules.content import MONSTER_LEVELS, Slot
from kingdoms.rules.estate import LONGEST_ID, MOST_SOLDIERS, Deployment, Goods
from kingdoms.rules.realms import army, food, goods, packets, troops
from kingdoms.rules.realms.castles import agent_on
from kingdoms.rules.settings import Settings
from kingdoms.rules.training import Attribute
from kingdoms.rules.turn import Turn, move
from portal.kit.amounts import MAX_AMOUNT, All, Amount, settle_amount
from portal.kit.refusal import Refusal, refuse
from portal.kit.text import counted


def order(turn: Turn, realm: str, body: packets.Dispatch) -> None:
    agent = agent_on(turn, realm)
    turn.send(realm, body)
    turn.say(f"A courier rides to {agent} with your {body.what}.")


@move
def query(turn: Turn, realm: str) -> None:
    order(turn, realm, packets.Query(sender=turn.lord.who))


@move
def change_password(turn: Turn, realm: str, password_hash: str) -> None:
    order(turn, realm, packets.NewPassword(sender=turn.lord.who, password=password_hash))


@move
def arm(turn: Turn, realm: str, key: str) -> None:
    if key not in turn.content.gear or len(key) > LONGEST_ID:
        raise Refusal("The Outfitter stocks no such thing.")
    order(turn, realm, packets.Arm(sender=turn.lord.who, item=key))


@move
def outfit(turn: Turn, realm: str, key: str) -> None:
    refuse(army.stock_obstacle(key, turn.content))
    order(turn, realm, packets.Outfit(sender=turn.lord.who, slot=turn.content.gear[key].slot, item=key))


@move
def sell_kit(turn: Turn, realm: str, slot: Slot) -> None:
    order(turn, realm, packets.Outfit(sender=turn.lord.who, slot=slot, item=""))


@move
def train(turn: Turn, realm: str, attribute: Attribute, sessions: Amount) -> None:
    order(turn, realm, packets.Train(sender=turn.lord.who, attribute=attribute, sessions=_figure(sessions)))


@move
def buy_land(turn: Turn, realm: str, units: Amount) -> None:
    order(turn, realm, packets.BuyLand(sender=turn.lord.who, units=_figure(units)))


@move
def invest(turn: Turn, realm: str, points: Amount) -> None:
    order(turn, realm, packets.Invest(sender=turn.lord.who, points=_figure(points)))


@move
def set_rations(turn: Turn, realm: str, packs: int) -> None:
    refuse(food.rations_obstacle(packs))
    order(turn, realm, packets.Ration(sender=turn.lord.who, packs=packs))


@move
def deploy(turn: Turn, realm: str, deployment: Deployment) -> None:
    refuse(army.deployment_obstacle(deployment))
    order(turn, realm, packets.Deploy(sender=turn.lord.who, deployment=deployment))


@move
def ship(turn: Turn, realm: str, to: str, packs: int) -> None:
    if to == realm or (to != turn.atlas.here and to not in turn.lord.agents):
        raise Refusal("An Agent ships food to your home, or to another of your castles.")
    refuse(food.shipment_obstacle(packs))
    order(turn, realm, packets.Ship(sender=turn.lord.who, realm=to, packs=packs))


@move
def take_gold(turn: Turn, realm: str, amount: Amount) -> None:
    figure = None if amount is All.ALL else settle_amount(amount, MAX_AMOUNT, "")
    order(turn, realm, packets.Recall(sender=turn.lord.who, amount=figure))


def monster_price(level: int, settings: Settings) -> int:
    return level * (settings.remote_guard_price + settings.guard_carriage)


@move
def send_monster(turn: Turn, realm: str, room: int, level: int) -> None:
    agent = agent_on(turn, realm)
    if room not in castle.ROOMS or level not in MONSTER_LEVELS:
        raise Refusal("Monsters come in levels 1 to 10, and stand in rooms 1 to 9.")
    gold.pay(turn, price := monster_price(level, turn.settings), "guard abroad")
    turn.send(realm, packets.Monster(sender=turn.lord.who, gold=price, room=room, level=level))
    turn.say(f"A monster of level {level} is caged and sent to {agent} for {gold.coins(price)}.")


@move
def send_gold(turn: Turn, realm: str, amount: Amount) -> None:
    most = goods.wealth(turn.lord)
    limit = f"You can send {most:,} gold at most: all you have, less any debt."
    _convoy(turn, realm, Goods(gold=settle_amount(amount, most, limit)))


@move
def send_food(turn: Turn, realm: str, amount: Amount) -> None:
    most = turn.lord.estate.food
    _convoy(
        turn, realm, Goods(food=settle_amount(amount, most, f"You have {counted(most, 'pack')} in store."))
    )


@move
def send_barracks(turn: Turn, realm: str, amount: Amount) -> None:
    most = max(0, army.free_beds(turn.lord.estate)) // army.BEDS
    limit = f"You have {most:,} empty barracks. Build them at home first, and then send them."
    _convoy(turn, realm, Goods(barracks=settle_amount(amount, most, limit)))


@move
def send_soldiers(turn: Turn, realm: str, amount: Amount) -> None:
    troop = turn.lord.estate.troop
    count = settle_amount(amount, troop.soldiers, f"You have {counted(troop.soldiers, 'soldier')} at home.")
    _convoy(turn, realm, Goods(troop=troops.split(troop, count)[0]))


@move
def send_experience(turn: Turn, realm: str, amount: Amount) -> None:
    most = goods.spare_experience(turn.lord, turn.content)
    limit = f"You can give {most:,} experience at most. Any more would cost you a level."
    _convoy(turn, realm, Goods(experience=settle_amount(amount, most, limit)))


def _convoy(turn: Turn, realm: str, cargo: Goods) -> None:
    agent, lord = agent_on(turn, realm), turn.lord
    goods.take(turn, cargo, "convoy")
    turn.send(realm, packets.Convoy(sender=lord.who, house=turn.house, goods=cargo, ceiling=lord.level))
    turn.say(f"A convoy takes {goods.describe(cargo)} to {agent}.")


def _figure(amount: Amount) -> int:
    if amount is All.ALL:
        raise Refusal("Give your Agent a figure.")
    return settle_amount(amount, MOST_SOLDIERS, f"An order can be for {MOST_SOLDIERS:,} at most.")
