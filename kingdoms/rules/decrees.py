"""The sysop's changes to a lord."""

from dataclasses import dataclass, field
from typing import NamedTuple

from kingdoms.rules import gold, levels
from kingdoms.rules.content import Slot
from kingdoms.rules.healers import MOST_POTIONS
from kingdoms.rules.training import MOST_POINTS
from kingdoms.rules.turn import Purse, Turn
from portal.kit.amounts import MAX_AMOUNT
from portal.kit.refusal import Refusal

MOST_HIT_POINTS = 10_000_000
REASON = "sysop"


class Figure(NamedTuple):
    label: str
    least: int
    most: int


FIGURES = {
    "level": Figure("Level", 1, 10_000),
    "experience": Figure("Experience", 0, MAX_AMOUNT),
    "hit_points": Figure("Hit points", 1, MOST_HIT_POINTS),
    "max_hit_points": Figure("Maximum hit points", 1, MOST_HIT_POINTS),
    "strength": Figure("Strength", 1, MOST_POINTS),
    "agility": Figure("Agility", 1, MOST_POINTS),
    "intelligence": Figure("Intelligence", 1, MOST_POINTS),
    "potions": Figure("Potions", 0, MOST_POTIONS),
}


@dataclass(frozen=True)
class Decree:
    """It names only what is to change, and gold by the difference, since the lord may be playing."""

    figures: dict[str, int] = field(default_factory=dict)
    gear: dict[Slot, str] = field(default_factory=dict)  # blank for nothing
    to_hand: int = 0
    to_vault: int = 0


def enact(turn: Turn, decree: Decree) -> list[str]:
    """Gives each change in words. The lord is told of them."""
    lord = turn.lord
    changes = [
        *_set_figures(turn, decree.figures),
        *(change for slot, key in decree.gear.items() for change in _dress(turn, slot, key)),
        *_move_gold(turn, decree),
    ]
    if not changes:
        raise Refusal("That changes nothing.")
    turn.report(lord, f"The sysop has changed your {'; '.join(changes)}.")
    return changes


def _set_figures(turn: Turn, figures: dict[str, int]) -> list[str]:
    lord = turn.lord
    before = {name: getattr(lord, name) for name in FIGURES}
    for name, value in figures.items():
        setattr(lord, name, value)
    if figures.keys() & {"level", "experience"}:
        _fit_experience(turn, was_chosen="experience" in figures)
    if "hit_points" in figures and lord.wounds < 0:
        raise Refusal(f"Hit points cannot pass their maximum, {lord.max_hit_points:,}.")
    lord.hit_points = min(lord.hit_points, lord.max_hit_points)
    return [
        f"{FIGURES[name].label.lower()} from {old:,} to {new:,}"
        for name, old in before.items()
        if (new := getattr(lord, name)) != old
    ]


def _fit_experience(turn: Turn, was_chosen: bool) -> None:
    lord, ladder = turn.lord, turn.content.ladder
    if lord.level > len(ladder):
        raise Refusal(f"The highest level is {len(ladder)}.")
    least = ladder[lord.level - 1].experience
    most = (levels.next_level_at(lord, turn.content) or MAX_AMOUNT + 1) - 1
    if not least <= lord.experience <= most:
        if was_chosen:
            raise Refusal(f"At level {lord.level}, experience is from {least:,} to {most:,}.")
        lord.experience = least


def _dress(turn: Turn, slot: Slot, key: str) -> list[str]:
    lord, stock = turn.lord, turn.content.gear
    if key and (key not in stock or stock[key].slot is not slot):
        raise Refusal("There is no such piece of gear.")
    old = lord.gear.pop(slot, "")
    if key:
        lord.gear[slot] = key
    was, now = (stock[each].name if each in stock else each or "nothing" for each in (old, key))
    return [f"{slot} from {was} to {now}"] if old != key else []


def _move_gold(turn: Turn, decree: Decree) -> list[str]:
    lord = turn.lord
    if lord.gold + decree.to_hand < 0:
        raise Refusal(f"There is only {lord.gold:,} gold in hand to take.")
    before = lord.gold, lord.vault
    purses = [(decree.to_hand, gold.hand(lord)), (decree.to_vault, gold.vault(lord))]
    for change, purse in sorted(purses, key=lambda each: each[0]):  # taking first, to spare Realm Protection
        _shift(turn, purse, change)
    places = zip(("in hand", "in the vault"), before, (lord.gold, lord.vault), strict=True)
    return [f"gold {place} from {old:,} to {new:,}" for place, old, new in places if old != new]


def _shift(turn: Turn, purse: Purse, change: int) -> None:
    payer, payee = (None, purse) if change > 0 else (purse, None)
    if gold.shift(turn, payer, payee, abs(change), REASON) != abs(change):
        raise Refusal(f"No balance can pass {MAX_AMOUNT:,}.")
