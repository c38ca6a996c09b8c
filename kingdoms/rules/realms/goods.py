"""Loads and unloads what travels, so that each thing is in one place: a castle, or a packet."""

from collections import Counter

from msgspec.structs import replace

from kingdoms.rules import gold, levels
from kingdoms.rules.content import Content
from kingdoms.rules.estate import MOST_KINDS_OF_GEAR, MOST_SOLDIERS, Goods, Troop
from kingdoms.rules.lord import Lord
from kingdoms.rules.realms import troops
from kingdoms.rules.turn import Movement, Turn
from portal.kit.amounts import MAX_AMOUNT
from portal.kit.text import counted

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
    words = {"soldiers": ("soldier", "soldiers"), "food": ("pack of food", "packs of food")}
    counts = tally(goods)
    parts = [counted(counts[name], *words.get(name, (name, name))) for name in counts if name != "gear"]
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
    lord, estate, kept = turn.lord, turn.lord.estate, _storable(turn.lord, goods)
    gold.shift(turn, None, gold.vault(lord), kept.gold, reason)
    estate.food += kept.food
    estate.barracks += kept.barracks
    estate.troop = troops.merged(estate.troop, kept.troop)
    lord.experience += kept.experience
    _book_losses(turn, Counter(tally(goods)) - Counter(tally(kept)))
    pay_arrears(turn)
    return levels.gain_experience(turn, lord, 0) if goods.experience else []


def write_off(turn: Turn, goods: Goods) -> None:
    """A ledger row with neither payer nor payee, for each kind of thing that nobody is left to receive."""
    _book_losses(turn, tally(goods))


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


def _book_losses(turn: Turn, counts: dict[str, int]) -> None:
    for name, count in counts.items():
        turn.movements.append(Movement(None, None, min(count, MAX_AMOUNT), f"written off: {name}"))


def _storable(lord: Lord, goods: Goods) -> Goods:
    """A character past these limits could not be read back. No honest realm sends so much."""
    estate, held = lord.estate, lord.estate.troop.gear
    strange = [key for key in goods.troop.gear if key not in held]
    unwanted = set(strange[max(0, MOST_KINDS_OF_GEAR - len(troops.KIT_SLOTS) - len(held)) :])
    gear = {key: min(n, MOST_SOLDIERS - held.get(key, 0)) for key, n in goods.troop.gear.items()}
    return Goods(
        gold=min(goods.gold, MAX_AMOUNT - lord.vault),
        food=min(goods.food, MAX_AMOUNT - estate.food),
        barracks=min(goods.barracks, MOST_SOLDIERS // troops.BEDS - estate.barracks),
        experience=min(goods.experience, MAX_AMOUNT - lord.experience),
        troop=Troop(
            min(goods.troop.soldiers, MOST_SOLDIERS - estate.troop.soldiers),
            {key: count for key, count in gear.items() if key not in unwanted},
            goods.troop.morale,
        ),
    )
