"""At the Questmaster's: take your pay, and never go below without a personal quest, which costs nothing."""

from dungeon.bots.careful import packing
from dungeon.bots.careful.outlook import Advice, Outlook
from dungeon.rules.actions import Buy, Claim, Decline, Drop, HandIn, Sell, TakeQuest, Unequip
from dungeon.rules.cards import Deed, Goal


def settle_prize(look: Outlook) -> Advice:
    assert look.view.town is not None
    if (prize := look.view.town.prize) is None:
        return None
    swap = packing.swaps_for(look, [prize], look.items)[prize]
    if swap.leaving and swap.gain > 0:
        return look.legal(Sell(swap.leaving)) or look.legal(Unequip(swap.leaving)) or Drop(swap.leaving)
    return look.legal(Claim()) or Decline()


def hand_in(look: Outlook) -> Advice:
    for quest in look.hero.quests:
        goals = look.content.quests[quest.quest].goals
        delivery = next((goal for goal in goals if goal.deed is Deed.DELIVER), None)
        if action := look.legal(HandIn(quest.quest)):
            return action
        if delivery and look.unmet(quest) in ([], [delivery]) and (action := _supply(look, delivery)):
            return action
    return None


def _supply(look: Outlook, goal: Goal) -> Advice:
    """Buy what is to be delivered, rather than part with what you wear."""
    names = look.content.names_for_item
    wares = [offer for offer in look.offered(Buy) if offer.card and goal.of in names(offer.card)]
    if wares:
        return min(wares, key=lambda offer: offer.price or 0).action
    worn = [key for key in look.equipped if goal.of in names(key)]
    return Unequip(worn[0]) if worn and goal not in look.goals else None


def take_quests(look: Outlook) -> Advice:
    offers = look.offered(TakeQuest)
    return look.dice.pick(offers).action if offers else None
