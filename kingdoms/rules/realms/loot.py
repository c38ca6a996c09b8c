"""What a victory is worth. Each objective has two caps: a share of what is there, and what can be carried."""

from kingdoms.rules.estate import Goods, Objective
from kingdoms.rules.lord import Lord
from kingdoms.rules.realms import goods, land
from kingdoms.rules.turn import Turn

# An army's home refuses more than these, so neither can rise without a new type of homecoming.
GOLD_A_SOLDIER = 250
PACKS_A_SOLDIER = 100
SOLDIERS_A_POINT = 2  # for each unit of land, to cut its destination production by one point


def most_carried(soldiers: int) -> Goods:
    return Goods(gold=soldiers * GOLD_A_SOLDIER, food=soldiers * PACKS_A_SOLDIER)


def plunder(turn: Turn, objective: Objective, soldiers: int) -> tuple[Goods, str]:
    """Takes the loot from the turn's lord, and gives it with a sentence."""
    estate, percent, most = turn.lord.estate, turn.settings.loot_percent, most_carried(soldiers)
    if objective is Objective.LAND:
        if not estate.land:
            return Goods(), "There were no fields to burn."
        reach = max(1, soldiers // (SOLDIERS_A_POINT * estate.land))
        land.lay_waste(estate, min(reach, estate.destination * percent // 100))
        return Goods(), f"The fields were burnt, and their production now heads for {estate.destination}%."
    if objective is Objective.STORES:
        loot = Goods(food=min(estate.food * percent // 100, most.food))
    else:
        loot = Goods(gold=min(_at_the_castle(turn.lord) * percent // 100, most.gold))
    goods.take(turn, loot, "loot")
    return loot, f"The invaders carried off {goods.describe(loot)}."


def _at_the_castle(lord: Lord) -> int:
    """As in a raid, a sleeper at the tavern has their purse with them."""
    return max(0, lord.vault) if lord.asleep else goods.wealth(lord)
