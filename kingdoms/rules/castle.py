from kingdoms.rules import gold
from kingdoms.rules.content import MONSTER_LEVELS
from kingdoms.rules.lord import GUARD_ROOMS, Lord
from kingdoms.rules.settings import Settings
from kingdoms.rules.turn import Turn, move
from portal.kit.refusal import Refusal, refuse

ROOMS = range(1, GUARD_ROOMS + 1)


def guard_price(level: int, settings: Settings) -> int:
    return level * settings.guard_price


def hiring_obstacle(lord: Lord, room: int, level: int, settings: Settings) -> str | None:
    if room not in ROOMS:
        return "Guards stand in rooms 1 to 9. The tenth is yours."
    if level not in MONSTER_LEVELS:
        return "Monsters come in levels 1 to 10."
    if level <= lord.guards[room - 1]:
        return f"Room {room} already has a guard of level {lord.guards[room - 1]}."
    return gold.shortfall(lord, guard_price(level, settings))


@move
def hire_guard(turn: Turn, room: int, level: int) -> None:
    """A guard already in the room leaves, and refunds nothing."""
    refuse(hiring_obstacle(turn.lord, room, level, turn.settings))
    price = guard_price(level, turn.settings)
    gold.pay(turn, price, "guard")
    turn.lord.guards[room - 1] = level
    turn.say(f"A guard of level {level} moves into room {room} for {gold.coins(price)}.")


@move
def dismiss_guard(turn: Turn, room: int) -> None:
    if room not in ROOMS or not turn.lord.guards[room - 1]:
        raise Refusal("There is no guard in that room.")
    turn.lord.guards[room - 1] = 0
    turn.say(f"The guard in room {room} packs up and goes.")
