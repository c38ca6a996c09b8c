from kingdoms.rules import gold
from kingdoms.rules.levels import is_protected
from kingdoms.rules.lord import Lord
from kingdoms.rules.settings import Settings
from kingdoms.rules.turn import Turn, move
from portal.kit.amounts import All, Amount, settle_amount
from portal.kit.refusal import Refusal, refuse
from portal.kit.text import counted

MOST_POTIONS = 999
UNHURT = "You have not a scratch on you."


def tithe(lord: Lord, settings: Settings) -> int:
    """The price of one hit point."""
    return 0 if is_protected(lord, settings) else settings.healing_price


def affordable_healing(lord: Lord, settings: Settings) -> int:
    price = tithe(lord, settings)
    return min(lord.wounds, lord.gold // price) if price else lord.wounds


def healing_obstacle(lord: Lord, settings: Settings) -> str | None:
    return gold.shortfall(lord, tithe(lord, settings)) if lord.wounds else UNHURT


def potion_obstacle(lord: Lord) -> str | None:
    if not lord.potions:
        return "You have no potions."
    return None if lord.wounds else UNHURT


@move
def heal(turn: Turn, amount: Amount = All.ALL) -> None:
    lord = turn.lord
    refuse(healing_obstacle(lord, turn.settings))
    most = affordable_healing(lord, turn.settings) if amount is All.ALL else lord.wounds
    points = settle_amount(amount, most, f"You are only {counted(lord.wounds, 'hit point')} short of whole.")
    price = points * tithe(lord, turn.settings)
    gold.pay(turn, price, "healing")
    lord.hit_points += points
    turn.say(
        f"A priest mends ^G{counted(points, 'hit point')}^0 for {gold.coins(price) if price else 'nothing'}."
    )


@move
def buy_potions(turn: Turn, amount: Amount) -> None:
    lord, price = turn.lord, turn.settings.potion_price
    room = MOST_POTIONS - lord.potions
    most = min(room, max(1, lord.gold // price)) if amount is All.ALL else room
    count = settle_amount(amount, most, f"You can carry {MOST_POTIONS} potions, and have {lord.potions}.")
    gold.pay(turn, count * price, "potions")
    lord.potions += count
    turn.say(f"You buy {counted(count, 'potion')} for {gold.coins(count * price)}.")


@move
def drink_potion(turn: Turn) -> None:
    turn.say(swallow(turn))


@move
def set_absent_healing(turn: Turn, percent: int) -> None:
    if not 0 <= percent <= 100:
        raise Refusal("Give a percentage from 0 to 100.")
    turn.lord.absent_healing = percent
    if percent:
        turn.say(f"When attacked, you will drink a potion each round that you are below {percent}% health.")
    else:
        turn.say("When attacked, you will leave your potions corked.")


def swallow(turn: Turn) -> str:
    lord = turn.lord
    refuse(potion_obstacle(lord))
    healed = min(lord.wounds, turn.settings.potion_strength)
    lord.potions -= 1
    lord.hit_points += healed
    return f"You drink a potion and recover ^G{healed:,}^0."
