"""What to carry. A swap is made only for a pack that is worth more, so none is ever swapped back."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from dungeon.bots.careful import worth
from dungeon.bots.careful.outlook import Advice, Outlook
from dungeon.bots.careful.worth import Ware
from dungeon.rules.actions import Drop, Equip, Pick, Take
from dungeon.rules.cards import BACKPACK_SLOTS, BARE_SLOTS, Kind
from dungeon.rules.view import LootView

TRIFLE = 0.5  # a gain that is not worth stooping for
BOTHER = 2  # of repacking


class Swap(NamedTuple):
    gain: float
    leaving: str | None = None


def _fits(wares: Sequence[Ware]) -> bool:
    return len(wares) <= (BACKPACK_SLOTS if any(ware.kind is Kind.BACKPACK for ware in wares) else BARE_SLOTS)


def _pack(look: Outlook) -> tuple[Ware, ...]:
    return tuple(worth.appraise(look, key) for key in look.items)


def _less(pack: tuple[Ware, ...], key: str) -> tuple[Ware, ...]:
    slot = [ware.key for ware in pack].index(key)
    return pack[:slot] + pack[slot + 1 :]


@lru_cache(maxsize=4096)
def _swap(pack: tuple[Ware, ...], new: Ware, spare: tuple[str, ...]) -> Swap:
    before = worth.of_pack(pack)
    if _fits([*pack, new]):
        return Swap(worth.of_pack([*pack, new]) - before)
    swaps = [
        Swap(worth.of_pack([*left, new]) - before - BOTHER, leaving)
        for leaving in spare
        if _fits(left := _less(pack, leaving)) and _fits([*left, new])
    ]
    return max(swaps, key=lambda swap: swap.gain, default=Swap(0))


def swaps_for(look: Outlook, items: Iterable[str], spare: Sequence[str]) -> dict[str, Swap]:
    """The best way to take on each, giving up one of `spare` if the slots are full."""
    pack = _pack(look)
    return {key: _swap(pack, worth.appraise(look, key), tuple(spare)) for key in items}


def loss_of(look: Outlook, item: str) -> float:
    pack = _pack(look)
    return worth.of_pack(pack) - worth.of_pack(_less(pack, item))


def worth_fetching(look: Outlook) -> list[LootView]:
    swaps = swaps_for(look, {loot.item for loot in look.mine.loot}, look.items)
    return [loot for loot in look.mine.loot if swaps[loot.item].gain > TRIFLE]


def pick_up(look: Outlook) -> Advice:
    """The best of what lies at the hero's feet."""
    swaps = swaps_for(look, (loot.item for loot in look.mine.loot if loot.at == look.mine.at), look.items)
    best = max(swaps, key=lambda key: swaps[key].gain)
    return Drop(leaving) if (leaving := swaps[best].leaving) else Take(best)


def pick(look: Outlook) -> Advice:
    """Of a chest's cards. Coins need no slot."""
    swaps, cards = swaps_for(look, look.mine.chest or [], look.items), look.content.items
    return Pick(
        max(swaps, key=lambda key: cards[key].value if cards[key].kind is Kind.COINS else swaps[key].gain)
    )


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
