"""What cards are worth to this hero, in coins. Attack counts most: a point halves a fight's wounds."""

from collections.abc import Sequence

from dungeon.bots.careful.outlook import Outlook
from dungeon.rules.cards import (
    EQUIPMENT,
    Bonus,
    Book,
    Boon,
    Deed,
    Feature,
    GiantStrength,
    HallAhead,
    Item,
    Kind,
    MirrorImage,
    Passive,
    SecondChance,
    Test,
)
from dungeon.rules.content import BOSS, GOBLIN

ATTACK, MOVE, LIFE, TORCH, LOOT, KNACK, WARD = 45, 3, 6, 5, 7, 3, 8  # a lasting point of each
SHARE_OF_DANGER = {GOBLIN: 0.25, BOSS: 0.5}
SHARE_OF_A_FAMILY = 0.25
HEALING, LIGHT, FURY, HASTE, CURE = 3, 3.5, 2, 0.6, 1.5  # a point of each, used once
FIGHT_REROLL, OTHER_REROLL, BURST_OF_STRENGTH, ILLUSION, PATH = 8, 3, 3, 13, 18
GEAR = {Kind.KEY: 7, Kind.TOOLS: 7, Kind.MAP: 5, Kind.BACKPACK: 25}
FOR_A_QUEST = 30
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


def of_pack(look: Outlook, items: Sequence[str]) -> float:
    """Each card counts for its use or else its price. A second for the same use counts for less."""
    cards = sorted((look.content.items[key] for key in items), key=lambda card: -_of_use(look, card))
    total, uses = 0.0, list[object]()
    for card in cards:
        use = Kind.KEY if card.kind is Kind.TOOLS else card.boon or card.kind
        again = 0 if card.kind in EQUIPMENT or card.kind is Kind.BACKPACK else EACH_MORE
        total += max(card.value, _of_use(look, card) * again ** uses.count(use))
        uses.append(use)
    return total + FOR_A_QUEST * _deliverable(look, items)


def _of_use(look: Outlook, card: Item) -> float:
    if card.bonus:
        return of_bonus(card.bonus)
    if card.boon:
        return _of_boon(look, card.boon)
    if card.kind in (Kind.KEY, Kind.TOOLS) and _expects_chest(look):
        return 2 * GEAR[card.kind]
    return GEAR.get(card.kind, 0) * (2 if card.kind is Kind.MAP and _going_far(look) else 1)


def _of_boon(look: Outlook, boon: Boon) -> float:
    light = LIGHT * boon.torch * (2 if _going_far(look) else 1)
    return HEALING * boon.life + light + FURY * boon.attack + HASTE * boon.move + CURE * boon.cure


def _going_far(look: Outlook) -> bool:
    """Gates count only within one expedition."""
    goals = look.content.quests[look.campaign.quest].goals if look.campaign else ()
    return any(goal.deed is Deed.GATES for goal in goals)


def _expects_chest(look: Outlook) -> bool:
    truth = look.content.rumours[look.hero.rumour].truth if look.hero.rumour else None
    rumoured = isinstance(truth, HallAhead) and truth.feature is Feature.CHEST
    return rumoured or look.needs(Deed.SEARCH, Feature.CHEST)


def _deliverable(look: Outlook, items: Sequence[str]) -> int:
    return sum(
        min(goal.count, sum(goal.of in look.content.names_for_item(key) for key in items))
        for quest in look.hero.quests
        for goal in look.content.quests[quest.quest].goals
        if goal.deed is Deed.DELIVER
    )
