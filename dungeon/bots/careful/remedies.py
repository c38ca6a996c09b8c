"""Potions, supplies and the powers that work like them. Spend what comes back before what does not."""

from typing import NamedTuple

from dungeon.bots.careful import odds
from dungeon.bots.careful.outlook import Advice, Outlook
from dungeon.rules.actions import AnyAction, Cast, Leave, Unleash, Use
from dungeon.rules.cards import Boon, GiantStrength, Gift

LOW_LIFE = 2
CRUMB = 1  # healing too slight to be worth a slot


class Remedy(NamedTuple):
    cost: int  # nothing for a book or a Path
    boon: Boon
    action: AnyAction


def at_hand(look: Outlook) -> list[Remedy]:
    """The cheapest first."""
    content, remedies = look.content, []
    for offer in look.offered(Use, Cast, Unleash):
        key = offer.card or ""
        match offer.action:
            case Use() if boon := content.items[key].boon:
                remedies.append(Remedy(content.items[key].value, boon, offer.action))
            case Cast() if isinstance(spell := content.books[key].effect, GiantStrength):
                remedies.append(Remedy(0, Boon(attack=spell.attack), offer.action))
            case Unleash() if isinstance(power := content.paths[key].effect, Gift):
                remedies.append(Remedy(0, power.boon, offer.action))
    return sorted(remedies, key=lambda remedy: remedy.cost)


def _wounds(look: Outlook) -> int:
    return look.hero.most_life - look.hero.life


def heal(look: Outlook) -> Advice:
    return next((each.action for each in at_hand(look) if each.boon.life and _wounds(look)), None)


def _cure(look: Outlook) -> Advice:
    ailing = look.hero.poison or look.hero.disease
    return next((each.action for each in at_hand(look) if ailing and each.boon.cure), None)


def stay_alive(look: Outlook) -> Advice:
    """Drink while you can: the enemies' whole turn comes before your next chance."""
    blows = sorted((odds.harm_of(look, foe.enemy) for foe in look.hunters), reverse=True)
    if look.hero.life - look.hero.poison > max(LOW_LIFE, sum(blows[:2]) + 1):
        return None
    return _cure(look) or heal(look)


def outlast_poison(look: Outlook) -> Advice:
    """Going home cures it too."""
    if not look.hero.poison or look.hero.life - look.hero.poison > LOW_LIFE:
        return None
    return _cure(look) or look.legal(Leave()) or heal(look)


def snack(look: Outlook) -> Advice:
    """Take what is free or slight as soon as none of it would be wasted."""
    for cost, boon, action in at_hand(look):
        plain = not (boon.attack or boon.cure or boon.torch)
        if plain and 0 < boon.life <= _wounds(look) and (not cost or boon.life <= CRUMB):
            return action
    return None


def light(look: Outlook) -> Advice:
    """More light finds more loot, so use one as soon as it fits, and at the last torch regardless."""
    room = look.hero.most_torch - look.hero.torch
    lights = (each for each in at_hand(look) if each.boon.torch and room)
    return next((each.action for each in lights if each.boon.torch <= room or look.hero.torch <= 1), None)
