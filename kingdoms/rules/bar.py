"""Drink, and what it does today and tomorrow. The stages' effects on a fight are in `Lord.fighter`."""

import re

from kingdoms.rules import colosseum, gold, rivalry
from kingdoms.rules.content import Content, Drink
from kingdoms.rules.lord import Lord, Today
from kingdoms.rules.settings import Settings
from kingdoms.rules.turn import Turn, move
from portal.kit import caret
from portal.kit.dice import Dice
from portal.kit.refusal import Refusal, refuse

HARMLESS_POINTS = 8  # leave no hangover
WORST_HANGOVER = 30  # percent off attack and defence
HANGOVER_A_WATER = 3
PERILOUS_POINTS = 30
COLLAPSE_A_POINT = 9  # percent, for each point past that
HICCUP_SHARE = 4  # of slurred words, one in so many brings one


def drinks_left(lord: Lord, settings: Settings) -> int:
    return max(0, settings.drinks_per_day - lord.today.drinks)


def collapse_chance(lord: Lord, drink: Drink) -> int:
    past = lord.today.drunk + drink.strength - PERILOUS_POINTS
    return min(100, past * COLLAPSE_A_POINT) if drink.strength and past > 0 else 0


def hangover_after(today: Today) -> int:
    """Water softens it, but a third of it will not be washed away."""
    whole = min(WORST_HANGOVER, max(0, today.drunk + today.waters - HARMLESS_POINTS))
    return max(whole // 3, whole - today.waters * HANGOVER_A_WATER)


def obstacle(lord: Lord, drink: Drink, settings: Settings) -> str | None:
    if not drinks_left(lord, settings):
        return "The Innkeeper will serve you nothing more today."
    return gold.shortfall(lord, drink.price)


@move
def order(turn: Turn, key: str) -> None:
    lord, today, drink = turn.lord, turn.lord.today, turn.content.drinks.get(key)
    if not drink:
        raise Refusal("The Innkeeper has never heard of it.")
    refuse(obstacle(lord, drink, turn.settings))
    peril = collapse_chance(lord, drink)
    gold.pay(turn, drink.price, "drink")
    today.drinks += 1
    today.drunk += drink.strength
    if not drink.strength:
        _dry_out(today)
    turn.say(f"{drink.sip} You are ^M{turn.content.stage_at(today.drunk).name}^0.")
    if peril and turn.dice.chance(peril):
        _collapse(turn)


def slur(lord: Lord, text: str, content: Content, dice: Dice) -> str:
    """What comes out when the lord tries to say something. Its colour codes are left alone."""
    percent = content.stage_at(lord.today.drunk).slur

    def mangle(word: re.Match[str]) -> str:
        if not dice.chance(percent):
            return word[0]
        thick = re.sub(r"([sS])(?![sShH])", r"\1h", word[0])
        if thick == word[0]:
            thick = re.sub(r"([aeiou])", r"\1\1", thick, count=1)
        return thick if dice.below(HICCUP_SHARE) else f"{thick} *hic*"

    return caret.rewrite(text, lambda run: re.sub(r"\S{2,}", mangle, run)) if percent else text


def _dry_out(today: Today) -> None:
    today.hangover = max(0, today.hangover - HANGOVER_A_WATER)
    if today.drunk:
        today.drunk -= 1
        today.waters += 1


def _collapse(turn: Turn) -> None:
    lord, carried = turn.lord, turn.lord.gold
    rivalry.lay_low(turn, lord, None)
    lord.intelligence = max(1, lord.intelligence - 1)
    lord.today.drinks = max(lord.today.drinks, turn.settings.drinks_per_day)
    lord.today.fights += colosseum.fights_left(lord, turn.settings)
    turn.announce(f"{lord.name} was carried out of the Traveller's Rest on a door.")
    turn.say(
        "^RThe floor comes up to meet you.^0 You wake at the Healers, a point of Intelligence the poorer "
        f"and in no state for the Colosseum today. You have lost {gold.coins(carried)}."
    )
