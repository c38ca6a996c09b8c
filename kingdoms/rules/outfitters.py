from kingdoms.rules import gold
from kingdoms.rules.content import Content, Gear, Slot
from kingdoms.rules.lord import Lord
from kingdoms.rules.settings import Settings
from kingdoms.rules.turn import Turn, move
from portal.kit.refusal import Refusal, refuse


def resale(gear: Gear | None, settings: Settings) -> int:
    return gear.price * settings.resale_percent // 100 if gear else 0


def net_price(lord: Lord, gear: Gear, settings: Settings, content: Content) -> int:
    """The price, less what the piece that it replaces will fetch."""
    return gear.price - resale(lord.worn(content).get(gear.slot), settings)


def buying_obstacle(lord: Lord, key: str, settings: Settings, content: Content) -> str | None:
    if key not in content.gear:
        return "The Outfitter stocks no such thing."
    if key in lord.gear.values():
        return "You have that already."
    return gold.shortfall(lord, net_price(lord, content.gear[key], settings, content))


@move
def buy(turn: Turn, key: str) -> None:
    equip(turn, key)


def equip(turn: Turn, key: str) -> None:
    lord = turn.lord
    refuse(buying_obstacle(lord, key, turn.settings, turn.content))
    gear = turn.content.gear[key]
    if gear.slot in lord.worn(turn.content):
        _sell(turn, gear.slot)
    gold.pay(turn, gear.price, "gear")
    lord.gear[gear.slot] = key
    turn.say(f"You buy ^W{gear.name}^0 for {gold.coins(gear.price)}.")


@move
def sell(turn: Turn, slot: Slot) -> None:
    if slot not in turn.lord.worn(turn.content):
        raise Refusal("You have nothing of that kind to sell.")
    _sell(turn, slot)


def _sell(turn: Turn, slot: Slot) -> None:
    gear = turn.content.gear[turn.lord.gear.pop(slot)]
    fetched = gold.earn(turn, resale(gear, turn.settings), "resale")
    turn.say(f"The Outfitter takes your ^W{gear.name}^0 for {gold.coins(fetched)}.")
