"""Advice that is true because it is read off the content, whatever the sysop has made of that."""

import math

from kingdoms.rules.content import MONSTER_LEVELS, Content, Gear, ResultKind, SpecialKind
from kingdoms.rules.turn import Turn

CHOICEST = 5  # advice on gear names one of this many best or worst buys
PRICE_CURVE = 1.75  # a fair price rises as about this power of an item's own

_TRICKS = {
    SpecialKind.SMASH: "hits twice as hard",
    SpecialKind.DRAIN: "heals itself on your blood",
    SpecialKind.STUN: "leaves you too dazed to strike",
    SpecialKind.VENOM: "poisons you",
}


def advice(turn: Turn, kind: ResultKind) -> str:
    match kind:
        case ResultKind.MONSTER_LORE:
            return _monster_lore(turn)
        case ResultKind.BARGAIN:
            return (
                f"“^W{turn.dice.pick(by_value(turn.content)[:CHOICEST]).name}^0 is cheap for what it does.”"
            )
        case ResultKind.BAD_BUY:
            return f"“Leave ^W{turn.dice.pick(by_value(turn.content)[-CHOICEST:]).name}^0 on the shelf.”"
    return ""


def by_value(content: Content) -> list[Gear]:
    """Best buys first. Each price is set against the two pieces of its slot that are nearest in power."""

    def rate(gear: Gear) -> float:
        return gear.price / math.pow(gear.power, PRICE_CURVE)

    def dearness(gear: Gear) -> float:
        shelf = (other for other in content.gear.values() if other.slot is gear.slot and other is not gear)
        nearest = sorted(shelf, key=lambda other: abs(other.power - gear.power))[:2]
        return rate(gear) / (sum(map(rate, nearest)) or 1)

    return sorted(content.gear.values(), key=dearness)


def _monster_lore(turn: Turn) -> str:
    """Of a monster that the lord will soon be meeting."""
    next_level = min(turn.lord.record.best_monster + 1, MONSTER_LEVELS[-1])
    tricksters = [(each, each.special) for each in turn.content.monsters.values() if each.special]
    nearest = min((abs(monster.level - next_level) for monster, _ in tricksters), default=None)
    if nearest is None:
        return "“No monster hereabouts has a trick worth the name.”"
    monster, special = turn.dice.pick(
        [pair for pair in tricksters if abs(pair[0].level - next_level) == nearest]
    )
    trick = f"{special.chance} rounds in 100, it {_TRICKS[special.kind]}"
    return f"“Mind ^R{monster.name}^0, on level {monster.level}. {trick}.”"
