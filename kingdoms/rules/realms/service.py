"""An Agent carries out its master's orders. A `Refusal` here goes home with the Net Manager."""

from kingdoms.rules import gold, lifetime, outfitters, training
from kingdoms.rules.estate import Goods
from kingdoms.rules.lord import Standing
from kingdoms.rules.realms import army, food, goods, invasions, land, mail, packets, statements
from kingdoms.rules.turn import Turn
from portal.kit.refusal import Refusal


def heed(turn: Turn) -> None:
    """Word from its master counts as a day's play for an Agent."""
    if turn.lord.standing is Standing.RETIRED:
        lifetime.come_back(turn)
        turn.said.clear()
    turn.lord.played_on = turn.lord.estate.heard_on = turn.day


def bank_second_charter(turn: Turn, charter: packets.Charter) -> None:
    """Only a restored master builds twice. A bounce would make them forget the castle that stands."""
    heed(turn)
    goods.give(turn, charter.cargo, "convoy")
    text = f"I keep your castle here already, so the masons' {gold.coins(charter.gold)} is in my vault."
    statements.report_home(turn, text, by_courier=True)


def obey(turn: Turn, order: packets.Dispatch, packet_id: str) -> None:
    heed(turn)
    match order:
        case packets.Query():
            text = "" if order.quiet else statements.in_words(turn.lord, turn.settings, turn.content)
            statements.report_home(turn, text, by_courier=True)
        case packets.Recall():
            _send_gold_home(turn, order.amount, packet_id)
        case packets.Dictation():
            mail.post(turn, order.realm, order.to, order.text)
        case _:
            _see_to(turn, order)
            if not turn.dispatches:  # an army that marches at once has been reported already
                statements.report_home(turn, " ".join(turn.said))


def _see_to(turn: Turn, order: packets.Dispatch) -> None:
    match order:
        case packets.Arm() | packets.Outfit() | packets.Train() | packets.BuyLand() | packets.Invest():
            _spend(turn, order)
        case packets.Monster():
            _house_monster(turn, order)
        case packets.Ration():
            food.ration(turn, order.packs)
        case packets.Deploy():
            army.post(turn, order.deployment)
        case packets.Ship():
            food.route_food(turn, order.realm, order.packs)
        case packets.March():
            invasions.schedule(turn, order.plan)
        case packets.Halt():
            invasions.call_off(turn, order.key)
        case packets.NewPassword():
            turn.say("The gatekeeper has learnt the new password.")


def _spend(turn: Turn, order: packets.Dispatch) -> None:
    lord, settings, content = turn.lord, turn.settings, turn.content
    match order:
        case packets.Arm():
            _arm(turn, order.item)
        case packets.Outfit(item=""):
            army.disarm(turn, order.slot)
        case packets.Outfit():
            if not army.outfit_obstacle(lord.estate.troop, order.item, content):
                _draw(turn, army.outfit_price(lord.estate.troop, order.item, settings, content))
            army.equip(turn, order.item)
        case packets.Train():
            _train(turn, order)
        case packets.BuyLand():
            _draw(turn, order.units * settings.land_price)
            land.acquire(turn, order.units)
        case packets.Invest():
            _draw(turn, land.investment_price(lord.estate, order.points, settings))
            land.improve(turn, order.points)


def _draw(turn: Turn, price: int) -> None:
    """Has a price ready in hand. An Agent never borrows on an order."""
    lord = turn.lord
    if price > (has := goods.wealth(lord)):
        raise Refusal(f"That costs {price:,} gold, and {lord.plain_name} has {has:,}.")
    gold.shift(turn, gold.vault(lord), gold.hand(lord), price - lord.gold, "withdrawal")


def _arm(turn: Turn, key: str) -> None:
    lord = turn.lord
    if not (gear := turn.content.gear.get(key)):
        raise Refusal("The Outfitter on that realm stocks no such thing.")
    if key in lord.gear.values():
        raise Refusal(f"{lord.plain_name} has that already.")
    _draw(turn, price := outfitters.net_price(lord, gear, turn.settings, turn.content))
    outfitters.equip(turn, key)
    cost = f"for {gold.coins(price)}" if price >= 0 else f"and have {gold.coins(-price)} in change"
    turn.said[:] = [f"I have bought ^W{gear.name}^0 {cost}."]


def _train(turn: Turn, order: packets.Train) -> None:
    points = training.held(turn.lord, order.attribute)
    sessions = training.sessions_for(points, order.sessions, 0, turn.settings)
    _draw(turn, fee := training.price(points, sessions, turn.settings))
    training.practise(turn, order.attribute, sessions)
    turn.said[:] = [f"My {order.attribute.title()} is now {points + sessions:,}, for {gold.coins(fee)}."]


def _house_monster(turn: Turn, order: packets.Monster) -> None:
    guards = turn.lord.guards
    if order.level <= guards[order.room - 1]:
        raise Refusal(f"Room {order.room} already has a guard of level {guards[order.room - 1]}.")
    guards[order.room - 1] = order.level
    turn.say(f"A guard of level {order.level} is uncaged in room {order.room}.")


def _send_gold_home(turn: Turn, amount: int | None, packet_id: str) -> None:
    lord, has = turn.lord, goods.wealth(turn.lord)
    if not has or (amount or 0) > has:
        raise Refusal(f"{lord.plain_name} has {has:,} gold to send.")
    cargo = Goods(gold=amount or has)
    goods.take(turn, cargo, "convoy")
    statement = statements.of(lord, turn.settings)
    convoy = packets.Convoy(sender=lord.who, house=turn.house, goods=cargo, statement=statement)
    turn.send(turn.house.realm, convoy, answers=packet_id)
