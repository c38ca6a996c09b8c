"""A bot is given what a player in its seat would see, and dice of its own."""

from portal.kit.dice import Dice
from portal.kit.engine import Action
from tiptoe.content import TiptoeContent
from tiptoe.model import Grab, SneakOut, View
from tiptoe.rules import risk_of


def canny(content: TiptoeContent, view: View, dice: Dice) -> list[Action]:
    """Stays while it stands to gain more than it risks. In company it varies, so as not to be read."""
    assert view.seat
    me, company = view.thieves[view.seat], sum(thief.is_inside for thief in view.thieves.values())
    lots = [slug for slug in view.on_offer for _ in range(content.treasures[slug].gold)]
    pick = dice.pick(lots) if company > 1 else view.on_offer[-1]
    treasure, dragon = content.treasures[pick], content.dragons[view.dragon]
    risk = risk_of(view.noise + treasure.noise * company, dragon)
    is_worth_it = treasure.gold * (100 - risk) >= me.sack * risk * company
    is_beaten = me.banked + me.sack < max(thief.banked for thief in view.thieves.values())
    return [Grab(pick) if is_worth_it or (is_beaten and view.night == dragon.nights) else SneakOut()]


def at_random(content: TiptoeContent, view: View, dice: Dice) -> list[Action]:
    return [SneakOut() if dice.chance(25) else Grab(dice.pick(view.on_offer))]
