"""What a bot does with the day's takings: savings first, then guards for them, then itself."""

from typing import NamedTuple

from kingdoms.bots.view import Move, Style, View, make
from kingdoms.rules import castle, healers, outfitters, training, vault
from kingdoms.rules.content import Slot
from kingdoms.rules.training import Attribute

SAVINGS_GOAL = 10_000  # the price of a castle in another realm
SPENT_FOR_EACH_SAVED = 5
SPENT_FOR_EACH_ON_GUARDS = 12
SPENT_FOR_EACH_WORTH_WAITING_FOR = 6
SESSIONS_AT_A_TIME = 3


class Wish(NamedTuple):
    move: Move
    price: int


def pocket_money(view: View) -> int:
    """Enough in hand to have half its hit points mended."""
    return view.lord.max_hit_points * healers.tithe(view.lord, view.settings) // 2


def next_purchase(view: View, style: Style) -> Move | None:
    lord, spent = view.lord, _spent(view)
    savings = min(SAVINGS_GOAL, spent // SPENT_FOR_EACH_SAVED)
    budget = lord.gold + lord.vault - savings - pocket_money(view)
    wish = _guard(view, spent) or _improvement(view, style, budget, spent)
    if wish.price <= budget:
        return wish.move if wish.price <= lord.gold else make(vault.withdraw, lord.vault - savings)
    surplus = lord.gold - pocket_money(view)
    return make(vault.deposit, surplus) if surplus > 0 else None


def _spent(view: View) -> int:
    lord, start = view.lord, view.settings.starting_attributes
    lessons = (training.price(start, training.held(lord, each) - start, view.settings) for each in Attribute)
    return sum(lessons) + sum(gear.price for gear in lord.worn(view.content).values())


def _guard(view: View, spent: int) -> Wish | None:
    guards, level = view.lord.guards, max(1, view.lord.record.best_monster - 1)
    weakest = min(guards)
    due = castle.guard_price(sum(guards) + level, view.settings) <= spent // SPENT_FOR_EACH_ON_GUARDS
    if due and 2 * weakest < level:
        hire = make(castle.hire_guard, guards.index(weakest) + 1, level)
        return Wish(hire, castle.guard_price(level, view.settings))
    return None


def _improvement(view: View, style: Style, budget: int, spent: int) -> Wish:
    """Keeps attack level with defence, buying whichever points come cheapest, and saving up for some."""
    lord, me = view.lord, view.lord.fighter(view.content, rested=True)
    may_study = style.studies and not training.obstacle(lord, Attribute.INTELLIGENCE, view.content)
    if may_study and 4 * lord.intelligence < 3 * lord.strength + 20:
        return _lessons(view, Attribute.INTELLIGENCE, budget)
    attacking = me.attack <= me.defence
    attribute = Attribute.STRENGTH if attacking else Attribute.AGILITY
    best = _lessons(view, attribute, budget)
    cheapest = float(training.price(training.held(lord, attribute), 1, view.settings))
    reach, worn = max(budget, spent // SPENT_FOR_EACH_WORTH_WAITING_FOR), lord.worn(view.content)
    for key, gear in view.content.gear.items():
        old = worn.get(gear.slot)
        gain = gear.power - (old.power if old else 0)
        cost = gear.price - outfitters.resale(old, view.settings)
        if (gear.slot is Slot.WEAPON) == attacking and gain > 0 and cost <= reach and cost / gain < cheapest:
            best, cheapest = Wish(make(outfitters.buy, key), cost), cost / gain
    return best


def _lessons(view: View, attribute: Attribute, budget: int) -> Wish:
    held = training.held(view.lord, attribute)
    sessions = min(max(1, training.affordable_sessions(held, budget, view.settings)), SESSIONS_AT_A_TIME)
    return Wish(make(training.train, attribute, sessions), training.price(held, sessions, view.settings))
