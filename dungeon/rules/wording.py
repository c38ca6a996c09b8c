"""What each card does, in words made from its numbers, so that no change of content makes a card lie."""

from dungeon.rules import cards
from dungeon.rules.cards import Ailment, Deed, Kind, Test, Trick
from dungeon.rules.content import BOSS, GOBLIN, DungeonContent
from dungeon.rules.grid import Mark
from portal.kit.text import counted

_AILMENTS = {
    Ailment.POISON: "Poison: lose 1 Life at the start of each of two turns",
    Ailment.DISEASE: "Disease: your Attack is 0 for two turns",
    Ailment.SNARE: "Snare: lose the rest of this turn, and the next",
}
_TRICKS = {
    **{Trick(ailment): words for ailment, words in _AILMENTS.items()},
    Trick.CRUSH: "Its blows cost 2 Life",
    Trick.DRAIN: "Heals 1 Life when it wounds you",
    Trick.SNUFF: "Puts out a torch when it wounds you",
    Trick.STEAL: "Steals from your purse when it wounds you",
    Trick.RALLY: "Calls a goblin when it wounds you",
    Trick.STUBBORN: "Wins ties",
}
_KINDS = {
    Kind.KEY: "Opens one chest or door",
    Kind.TOOLS: "Open one chest or door, or disarm one trap",
    Kind.MAP: "Reveals a neighbouring hall, without spending a torch or waking its enemies",
    Kind.BACKPACK: f"Takes a slot, and raises your slots to {cards.BACKPACK_SLOTS}",
    Kind.GOODS: "Goods, to sell or deliver",
}
_TESTS = {
    Test.ATTACK: "attacking",
    Test.DEFENCE: "defending",
    Test.FLEE: "fleeing",
    Test.LOOT: "searching",
    Test.DISARM: "disarming",
    Test.FORCE: "forcing a door",
}
# The verb, and what it takes for one and for several when a goal names nothing.
_DEEDS = {
    Deed.SLAY: ("Slay", "enemy", "enemies"),
    Deed.EXPLORE: ("Explore", "hall", "halls"),
    Deed.GATES: ("Find", "new gate", "new gates"),
    Deed.SEARCH: ("Search", "container", "containers"),
    Deed.COLLECT: ("Find", "card of loot", "cards of loot"),
    Deed.DISARM: ("Disarm", "trap", "traps"),
    Deed.CAMP: ("Rest at", "campfire", "campfires"),
    Deed.BLEED: ("Take", "wound", "wounds"),
    Deed.TIE: ("Tie", "fight", "fights"),
    Deed.DELIVER: ("Deliver", "item", "items"),
}
_NOUNS = {
    BOSS: ("boss", "bosses"),
    GOBLIN: ("goblin", "goblins"),
    "undead": ("undead", "undead"),
    "vermin": ("vermin", "vermin"),
    Kind.GOODS: ("lot of goods", "lots of goods"),
    Kind.COINS: ("cache of coins", "caches of coins"),
    Kind.TOOLS: ("set of Tools", "sets of Tools"),
    Kind.SUPPLY: ("supply", "supplies"),
}
_COUNTED = (Mark.GOBLIN, Mark.ENEMY, Mark.TRAP, Mark.CHEST, Mark.CAMPFIRE, Mark.GATE)


def _nouns(content: DungeonContent, name: str) -> tuple[str, str]:
    """For an id, a family or a kind."""
    plain = name.replace("-", " ")
    if card := content.bestiary.get(name) or content.items.get(name):
        plain = card.name
    return _NOUNS.get(name, (plain, f"{plain}s"))


def tile(_: DungeonContent, card: cards.Tile) -> list[str]:
    counts = {mark: card.drawing.count(mark) for mark in _COUNTED if mark in card.drawing}
    return [
        counted(count, mark.name.lower(), "enemies" if mark is Mark.ENEMY else "")
        for mark, count in counts.items()
    ]


def hero(content: DungeonContent, card: cards.HeroCard) -> list[str]:
    purse = [counted(card.coins, "coin")] if card.coins else []
    owned = [*(content.items[key].name for key in card.kit), *purse]
    return [f"Starts with {', '.join(owned) or 'empty pockets'}"]


def enemy(_: DungeonContent, card: cards.Enemy) -> list[str]:
    return [
        *(_TRICKS[trick] for trick in card.tricks),
        *([f"Drops a {card.spoils} card"] if card.spoils else []),
    ]


def trap(_: DungeonContent, card: cards.TrapCard) -> list[str]:
    harm = [f"Lose {card.damage} Life"] if card.damage else []
    return [*harm, *([_AILMENTS[card.ailment]] if card.ailment else []), f"Disarm on {card.difficulty}+"]


def item(content: DungeonContent, card: cards.Item) -> list[str]:
    if card.bonus:
        return _bonus(content, card.bonus)
    return _boon(card.boon) if card.boon else [_KINDS.get(card.kind, counted(card.value, "coin"))]


def _bonus(content: DungeonContent, bonus: cards.Bonus) -> list[str]:
    amounts = {
        "Attack": bonus.attack,
        f"Attack against {_nouns(content, bonus.against or BOSS)[1]}": bonus.bane,
        "movement": bonus.move,
        "maximum Life": bonus.life,
        "maximum Torch": bonus.torch,
        "to loot rolls": bonus.loot,
        "to disarm traps": bonus.disarm,
        "to flee": bonus.flee,
    }
    return [*_gains(amounts), *([f"Proof against {bonus.ward}"] if bonus.ward else [])]


def _boon(boon: cards.Boon) -> list[str]:
    amounts = {
        "Life": boon.life,
        "Torch": boon.torch,
        "Attack until your next turn": boon.attack,
        "movement this turn": boon.move,
    }
    return [*_gains(amounts), *(["Cures poison and disease"] if boon.cure else [])]


def _gains(amounts: dict[str, int]) -> list[str]:
    return [f"+{amount} {what}" for what, amount in amounts.items() if amount]


def book(content: DungeonContent, card: cards.Book) -> list[str]:
    uses = f"{counted(card.uses, 'use')} in each expedition"
    match card.effect:
        case cards.Passive(bonus=bonus):
            return _bonus(content, bonus)
        case cards.SecondChance(tests=tests, enemy_die=enemy_die):
            whose = "the enemy's" if enemy_die else "your"
            return [f"Reroll {whose} die when {_any_of([_TESTS[test] for test in tests])}", uses]
        case cards.MirrorImage(move=move):
            return [f"An illusion with {move} movement draws enemies until it loses a fight", uses]
        case cards.GiantStrength(attack=attack):
            return [f"+{attack} Attack until your next turn", uses]


def _any_of(words: list[str]) -> str:
    return " or ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def path(content: DungeonContent, card: cards.Path) -> list[str]:
    charging = _goal(content, cards.Goal(deed=card.trigger, count=card.spaces))
    return [f"To charge: {charging.lower()}", f"{card.power}: {_power(card)}"]


def _power(card: cards.Path) -> str:
    match card.effect:
        case cards.PiercingShot(damage=damage):
            return f"{damage} damage to every enemy in a straight line, up to a wall"
        case cards.Arrows(arrows=arrows, range=reach):
            return f"{counted(arrows, 'arrow')} of 1 damage, at any enemies within {counted(reach, 'square')}"
        case cards.Whirl(damage=damage):
            return f"{damage} damage to every adjacent enemy"
        case cards.Gift(boon=boon):
            return ", ".join(_boon(boon))


def quest(content: DungeonContent, card: cards.Quest) -> list[str]:
    return [_goal(content, goal) for goal in card.goals]


def _goal(content: DungeonContent, goal: cards.Goal) -> str:
    verb, *nouns = _DEEDS[goal.deed]
    if goal.of in content.bosses and goal.count == 1:
        return f"Summon and slay {content.bosses[goal.of].name}"
    words = f"{verb} {counted(goal.count, *(_nouns(content, goal.of) if goal.of else nouns))}"
    return f"{words} in one expedition" if goal.deed is Deed.GATES else words


def rumour(content: DungeonContent, card: cards.Rumour) -> list[str]:
    match card.truth:
        case cards.HallAhead(feature=feature, number=number):
            return [f"New hall number {number} will have a {feature}"]
        case cards.BossAhead(boss=boss):
            return [f"The first boss will be {content.bosses[boss].name}"]
        case cards.FindAhead(item=found):
            return [f"The first loot card will be {content.items[found].name}"]
