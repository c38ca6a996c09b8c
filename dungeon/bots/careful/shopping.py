"""Spending: a bed first, then whatever gives most for its price. Coins do nothing for the dead."""

from collections.abc import Iterator
from typing import NamedTuple

from dungeon.bots.careful import bosses, packing, worth
from dungeon.bots.careful.outlook import Advice, Outlook
from dungeon.rules.actions import AnyAction, Buy, Deposit, Follow, Gossip, Rest, Sell, Study
from dungeon.rules.cards import Deed

WHIM = 30  # percent by which taste may sway a bargain, so that no two heroes are fitted out alike
SAVING_REACH = 12  # coins that one more expedition should bring
RATE_OF_A_PATH = 1.8  # each is taken to be worth its price, and chosen by lot
LOOSE_CHANGE = 25  # with this much, a rumour is not missed


class Bargain(NamedTuple):
    action: AnyAction  # the purchase, or the sale that makes room for it
    price: int
    worth: float

    @property
    def rate(self) -> float:
        return self.worth / max(1, self.price)


def sell(look: Outlook) -> Advice:
    """Whatever is good for nothing but its price."""
    for offer in look.offered(Sell):
        if packing.loss_of(look, offer.card or "") < (offer.price or 0) + packing.TRIFLE:
            return offer.action
    return None


def rest(look: Outlook) -> Advice:
    return look.legal(Rest())


def gossip(look: Outlook) -> Advice:
    """Not while after one boss in particular, since talk may bring another."""
    seeking = any(goal.deed in (Deed.GATES, Deed.CAMP, Deed.SEARCH) for goal in look.campaign_goals)
    if bosses.named(look) or not (seeking or look.wealth >= LOOSE_CHANGE):
        return None
    return look.legal(Gossip())


def buy(look: Outlook) -> Advice:
    """Pass over a fair bargain if a far greater one is almost within your means."""
    good = [each for each in _bargains(look) if each.rate > 1 and each.price <= look.wealth + SAVING_REACH]
    dream = max(
        (each for each in good if each.price > look.wealth), key=lambda each: each.worth, default=None
    )
    floor = dream.rate if dream and dream.worth >= worth.ATTACK and not bosses.quarry(look) else 0
    affordable = [each for each in good if each.price <= look.wealth and each.rate >= floor]
    if not affordable:
        return None
    return max(affordable, key=lambda each: each.rate * look.dice.between(100 - WHIM, 100 + WHIM)).action


def _bargains(look: Outlook) -> Iterator[Bargain]:
    yield from _wares(look)
    for offer in look.view.offers:
        if isinstance(offer.action, Study):
            yield Bargain(
                offer.action, offer.price or 0, worth.of_book(look.content.books[offer.action.book])
            )
    paths = look.content.paths
    if paths and look.hero.path is None and all(path.price <= look.wealth for path in paths.values()):
        key = look.dice.pick(list(paths))
        yield Bargain(Follow(key), paths[key].price, paths[key].price * RATE_OF_A_PATH)


def _wares(look: Outlook) -> Iterator[Bargain]:
    assert look.view.town is not None
    saleable = [offer.card for offer in look.offered(Sell) if offer.card]
    stocked = (key for key, copies in look.view.town.stock.items() if copies)
    for key, (gain, leaving) in packing.swaps_for(look, stocked, saleable).items():
        yield Bargain(Sell(leaving) if leaving else Buy(key), look.content.items[key].price or 0, gain)


def stash(look: Outlook) -> Advice:
    """Nothing is for sale below, and thieves cannot reach the stash."""
    return look.legal(Deposit(look.hero.coins))
