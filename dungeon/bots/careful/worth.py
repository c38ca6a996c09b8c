"""What cards are worth to this hero, in coins. Attack counts most: a point halves a fight's wounds."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from dungeon.bots.careful import bosses
from dungeon.bots.careful.outlook import Outlook
from dungeon.rules.cards import (
    EQUIPMENT,
    Bonus,
    Book,
    Boon,
    Deed,
    Feature,
    GiantStrength,
    Goal,
    HallAhead,
    Item,
    Kind,
    MirrorImage,
    Passive,
    SecondChance,
    Test,
)
from dungeon.rules.content import BOSS, GOBLIN

ATTACK, MOVE, LIFE, TORCH, LOOT, KNACK, WARD = 70, 4, 8, 6, 7, 3, 8  # a lasting point of each
SHARE_OF_DANGER = {GOBLIN: 0.25, BOSS: 0.7}
SHARE_OF_A_FAMILY = 0.25
HEALING, LIGHT, FURY, HASTE, CURE = 4, 4, 2.5, 0.8, 1.5  # a point of each, used once
FIGHT_REROLL, OTHER_REROLL, BURST_OF_STRENGTH, ILLUSION = 9, 3.5, 3.5, 14
GEAR = {Kind.KEY: 8, Kind.TOOLS: 9, Kind.MAP: 6, Kind.BACKPACK: 25}
FOR_A_QUEST = 30
BEFORE_A_BOSS, IN_NEED = 1.5, 2  # times as much
EACH_MORE = 0.6  # of the same use, against the one before


def of_bonus(bonus: Bonus) -> float:
    attack = bonus.attack + bonus.bane * SHARE_OF_DANGER.get(bonus.against or "", SHARE_OF_A_FAMILY)
    limits = LIFE * bonus.life + TORCH * bonus.torch
    knacks = MOVE * bonus.move + LOOT * bonus.loot + KNACK * (bonus.disarm + bonus.flee)
    return ATTACK * attack + limits + knacks + WARD * bool(bonus.ward)


def of_book(book: Book) -> float:
    match book.effect:
        case Passive(bonus=bonus):
            return of_bonus(bonus)
        case SecondChance(tests=tests, uses=uses):
            return uses * (FIGHT_REROLL if Test.DEFENCE in tests else OTHER_REROLL)
        case GiantStrength(attack=attack, uses=uses):
            return attack * uses * BURST_OF_STRENGTH
        case MirrorImage():
            return ILLUSION


class Ware(NamedTuple):
    """A card, as the hero sees it just now."""

    worth: float  # in use
    resale: int
    key: str
    kind: Kind
    use: Boon | Kind  # cards of one use stand in for each other
    wanted: tuple[Goal, ...]  # the deliveries that it would serve


def appraise(look: Outlook, key: str) -> Ware:
    card, names = look.content.items[key], look.content.names_for_item(key)
    use = Kind.KEY if card.kind is Kind.TOOLS else card.boon or card.kind
    wanted = tuple(goal for goal in look.deliveries if goal.of in names)
    return Ware(_of_use(look, card), card.value, key, card.kind, use, wanted)


def of_pack(wares: Sequence[Ware]) -> float:
    """Each card counts for its use or else its resale. A second for the same use counts for less."""
    total, uses = 0.0, list[Boon | Kind]()
    for ware in sorted(wares, key=lambda ware: (-ware.worth, ware.resale)):
        again = 0 if ware.kind in EQUIPMENT or ware.kind is Kind.BACKPACK else EACH_MORE
        total += max(ware.resale, ware.worth * again ** uses.count(ware.use))
        uses.append(ware.use)
    served = Counter(goal for ware in wares for goal in ware.wanted)
    return total + FOR_A_QUEST * sum(min(goal.count, count) for goal, count in served.items())


def _of_use(look: Outlook, card: Item) -> float:
    if card.bonus:
        return of_bonus(card.bonus)
    if card.boon:
        return _of_boon(look, card.boon)
    if card.kind in (Kind.KEY, Kind.TOOLS) and _expects_chest(look):
        return IN_NEED * GEAR[card.kind]
    return GEAR.get(card.kind, 0) * (IN_NEED if card.kind is Kind.MAP and _going_far(look) else 1)


def _of_boon(look: Outlook, boon: Boon) -> float:
    light = LIGHT * boon.torch * (IN_NEED if _going_far(look) else 1)
    in_a_fight = (HEALING * boon.life + FURY * boon.attack) * (BEFORE_A_BOSS if bosses.quarry(look) else 1)
    return in_a_fight + light + HASTE * boon.move + CURE * boon.cure


def _going_far(look: Outlook) -> bool:
    """Gates count only within one expedition."""
    return look.needs(Deed.GATES)


def _expects_chest(look: Outlook) -> bool:
    rumoured = isinstance(look.foretold, HallAhead) and look.foretold.feature is Feature.CHEST
    return rumoured or look.needs(Deed.SEARCH, Feature.CHEST)
