"""What to carry. A swap is made only for a pack that is worth more, so none is ever swapped back."""

from collections.abc import Sequence
from typing import NamedTuple

from dungeon.bots.careful import worth
from dungeon.bots.careful.outlook import Advice, Outlook
from dungeon.rules.actions import Drop, Equip, Pick, Take
from dungeon.rules.cards import BACKPACK_SLOTS, BARE_SLOTS, Kind
from dungeon.rules.pack import without

TRIFLE = 0.5  # a gain that is not worth stooping for


class Swap(NamedTuple):
    gain: float
    leaving: str | None = None


def fits(look: Outlook, items: Sequence[str]) -> bool:
    roomy = any(look.content.items[key].kind is Kind.BACKPACK for key in items)
    return len(items) <= (BACKPACK_SLOTS if roomy else BARE_SLOTS)


def swap_for(look: Outlook, item: str, spare: Sequence[str]) -> Swap:
    """The best way to take it on, giving up one of `spare` if the slots are full."""
    before, packed = worth.of_pack(look, look.items), [*look.items, item]
    if fits(look, packed):
        return Swap(worth.of_pack(look, packed) - before)
    swaps = [
        Swap(worth.of_pack(look, left) - before, leaving)
        for leaving in spare
        if fits(look, left := without(packed, [leaving])) and fits(look, without(look.items, [leaving]))
    ]
    return max(swaps, key=lambda swap: swap.gain, default=Swap(0))


def gain_from(look: Outlook, item: str) -> float:
    card = look.content.items[item]
    return card.value if card.kind is Kind.COINS else swap_for(look, item, look.items).gain


def pick_up(look: Outlook) -> Advice:
    """The best of what lies at the hero's feet."""
    here = [loot.item for loot in look.mine.loot if loot.at == look.mine.at]
    best = max(here, key=lambda item: gain_from(look, item))
    leaving = swap_for(look, best, look.items).leaving
    return Drop(leaving) if leaving else Take(best)


def pick(look: Outlook) -> Advice:
    return Pick(max(look.mine.chest or [], key=lambda item: gain_from(look, item)))


def arm(look: Outlook) -> Advice:
    """Wear the best of each kind."""
    items = look.content.items

    def merit(key: str) -> float:
        return worth.of_bonus(bonus) if (bonus := items[key].bonus) else 0

    for offer in look.offered(Equip):
        assert offer.card is not None
        rivals = [key for key in look.equipped if items[key].kind is items[offer.card].kind]
        if all(merit(offer.card) > merit(key) for key in rivals):
            return offer.action
    return None
