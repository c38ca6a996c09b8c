"""Loads and unloads what travels, so that each thing is in one place: a castle, or a packet."""

from collections import Counter

from msgspec.structs import replace

from kingdoms.rules import gold, levels
from kingdoms.rules.content import Content
from kingdoms.rules.estate import Goods, Troop
from kingdoms.rules.lord import Lord
from kingdoms.rules.realms import troops
from kingdoms.rules.turn import Movement, Turn
from portal.kit.amounts import MAX_AMOUNT

_GEAR = "gear "


def tally(goods: Goods) -> dict[str, int]:
    counts = {
        "gold": goods.gold,
        "soldiers": goods.troop.soldiers,
        "gear": sum(goods.troop.gear.values()),
        "barracks": goods.barracks,
        "food": goods.food,
        "experience": goods.experience,
    }
    return {name: count for name, count in counts.items() if count}


def describe(goods: Goods) -> str:
    singular = {"soldiers": "soldier"}
    parts = [
        f"{count:,} {singular.get(name, name) if count == 1 else name}"
        for name, count in tally(goods).items()
        if name != "gear"
    ]
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]])) or "nothing"


def wealth(lord: Lord) -> int:
    """The gold that can travel: all that a lord has, above any debt."""
    return max(0, lord.gold + lord.vault)


def spare_experience(lord: Lord, content: Content) -> int:
    """As much as can go without costing a level."""
    return max(0, lord.experience - content.ladder[min(lord.level, len(content.ladder)) - 1].experience)


def take_gold(turn: Turn, amount: int, reason: str) -> None:
    """From the vault as far as it goes, then from the hand, and then into debt."""
    lord = turn.lord
    amount -= gold.shift(turn, gold.vault(lord), None, min(amount, lord.vault), reason)
    amount -= gold.shift(turn, gold.hand(lord), None, min(amount, lord.gold), reason)
    gold.shift(turn, gold.vault(lord), None, amount, reason)


def take(turn: Turn, goods: Goods, reason: str) -> None:
    """Whatever is not there to take is owed. Only a restore can bring that about."""
    estate = turn.lord.estate
    take_gold(turn, goods.gold, reason)
    due = Counter({_GEAR + key: count for key, count in goods.troop.gear.items()})
    due.update({name: count for name, count in tally(goods).items() if name not in ("gold", "gear")})
    estate.arrears = dict(Counter(estate.arrears) + due)
    pay_arrears(turn)


def give(turn: Turn, goods: Goods, reason: str) -> list[str]:
    """Gold goes to the vault. Gives what there is to tell of any rise in level."""
    lord, estate = turn.lord, turn.lord.estate
    gold.shift(turn, None, gold.vault(lord), goods.gold, reason)
    estate.food = min(estate.food + goods.food, MAX_AMOUNT)
    estate.barracks += goods.barracks
    estate.troop = troops.merged(estate.troop, goods.troop)
    lord.experience = min(lord.experience + goods.experience, MAX_AMOUNT)
    pay_arrears(turn)
    return levels.gain_experience(turn, lord, 0) if goods.experience else []


def write_off(turn: Turn, goods: Goods) -> None:
    """A ledger row with neither payer nor payee, for each kind of thing that nobody is left to receive."""
    for name, count in tally(goods).items():
        turn.movements.append(Movement(None, None, min(count, MAX_AMOUNT), f"written off: {name}"))


def pay_arrears(turn: Turn) -> None:
    lord, estate = turn.lord, turn.lord.estate
    if not (owed := Counter(estate.arrears)):
        return

    def pay(name: str, held: int) -> int:
        paid = min(owed[name], held)
        owed[name] -= paid
        return paid

    estate.food -= pay("food", estate.food)
    estate.barracks -= pay("barracks", estate.barracks)
    lord.experience -= pay("experience", spare_experience(lord, turn.content))
    gear = {
        key: left for key, count in estate.troop.gear.items() if (left := count - pay(_GEAR + key, count))
    }
    soldiers = estate.troop.soldiers - pay("soldiers", estate.troop.soldiers)
    estate.troop = replace(estate.troop, soldiers=soldiers, gear=gear) if soldiers else Troop(gear=gear)
    estate.arrears = dict(+owed)
