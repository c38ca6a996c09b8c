"""Mistakes in content that no single field shows. Content without them cannot break the rules."""

from collections.abc import Iterator

from dungeon.rules.cards import (
    BACKPACK_SLOTS,
    EQUIPMENT,
    Bonus,
    BossAhead,
    DeckName,
    Deed,
    Difficulty,
    Feature,
    FindAhead,
    Goal,
    HallAhead,
    Item,
    Kind,
    Passive,
    Rumour,
)
from dungeon.rules.content import GOBLIN, MOST_ENTRIES, MOST_TILES, QUESTS_OF_EACH, TUNING, DungeonContent
from dungeon.rules.drawings import drawing_problem, shows
from dungeon.rules.grid import Mark
from portal.kit.content import Fault

_NEEDED = ("tiles", "heroes", "enemies", "bosses", "traps", "items", "quests")
_CONTAINERS = (Feature.CRATE, Feature.BARREL, Feature.TOMB, Feature.CHEST)


def faults_of(content: DungeonContent) -> Iterator[Fault]:
    if miscounted := list(_count_faults(content)):
        yield from miscounted
        return
    for faults in (_tile_faults, _hero_faults, _enemy_faults, _item_faults, _study_faults, _quest_faults):
        yield from faults(content)
    for key, rumour in content.rumours.items():
        if problem := _rumour_problem(content, rumour):
            yield Fault("rumours", key, "truth", problem)


def _count_faults(content: DungeonContent) -> Iterator[Fault]:
    for kind, entries in content.kinds().items():
        most = MOST_TILES if kind == "tiles" else MOST_ENTRIES
        if len(entries) > most:
            yield Fault(kind, list(entries)[-1], "id", f"there can be {most} {kind} at most")
        if kind in _NEEDED and not entries:
            yield Fault(kind, "any", "id", "there must be at least one entry")
    if list(content.tuning) != [TUNING]:
        yield Fault("tuning", next(reversed(content.tuning), TUNING), "id", f"the one entry is [{TUNING}]")


def _tile_faults(content: DungeonContent) -> Iterator[Fault]:
    for key, tile in content.tiles.items():
        if problem := drawing_problem(tile):
            yield Fault("tiles", key, "drawing", problem)
    if not (content.entrances and content.tile_deck):
        yield Fault("tiles", next(iter(content.tiles)), "entrance", "some tiles must be entrances, some not")


def _hero_faults(content: DungeonContent) -> Iterator[Fault]:
    for key, hero in content.heroes.items():
        for item in dict.fromkeys(hero.kit):
            if item not in content.items or content.items[item].kind is Kind.COINS:
                yield Fault("heroes", key, "kit", f"{item} is not an item that can be carried")
            elif hero.kit.count(item) > content.items[item].copies:
                yield Fault("heroes", key, "kit", f"there are not so many copies of {item}")


def _enemy_faults(content: DungeonContent) -> Iterator[Fault]:
    for key in content.bosses:
        if key in content.enemies:
            yield Fault("bosses", key, "id", "an enemy has the same id")
    if not all(content.lurking(Difficulty.EASY, goblins=goblins) for goblins in (True, False)):
        problem = f"one enemy of the {GOBLIN} family and one of another must appear from easy"
        yield Fault("enemies", next(iter(content.enemies)), "appears", problem)


def _item_faults(content: DungeonContent) -> Iterator[Fault]:
    for key, item in content.items.items():
        for field, problem in _item_problems(content, item):
            yield Fault("items", key, field, problem)


def _item_problems(content: DungeonContent, item: Item) -> Iterator[tuple[str, str]]:
    if (item.bonus is not None) != (item.kind in EQUIPMENT):
        yield "bonus", "weapons and runes have one, and nothing else does"
    if (item.boon is not None) != (item.kind in (Kind.POTION, Kind.SUPPLY)):
        yield "boon", "potions and supplies have one, and nothing else does"
    if item.price is not None and item.kind is Kind.COINS:
        yield "price", "coins are not for sale"
    if item.price is not None and item.price < item.value:
        yield "price", "must not be below value"
    if item.bonus and (problem := _bonus_problem(content, item.bonus)):
        yield "bonus", problem


def _bonus_problem(content: DungeonContent, bonus: Bonus) -> str | None:
    if bool(bonus.bane) != bool(bonus.against):
        return "bane and against go together"
    if bonus.against and bonus.against not in _targets(content, Deed.SLAY):
        return f"no enemy or family is called {bonus.against}"
    return None


def _study_faults(content: DungeonContent) -> Iterator[Fault]:
    types = {hero.type for hero in content.heroes.values()}
    for key, book in content.books.items():
        if book.type not in types:
            yield Fault("books", key, "type", f"no hero is of type {book.type}")
        if isinstance(book.effect, Passive) and (problem := _bonus_problem(content, book.effect.bonus)):
            yield Fault("books", key, "effect", problem)
    for key, path in content.paths.items():
        if path.trigger is Deed.DELIVER:
            yield Fault("paths", key, "trigger", "only a quest can ask for a delivery")


def _quest_faults(content: DungeonContent) -> Iterator[Fault]:
    for key, quest in content.quests.items():
        for goal in quest.goals:
            if problem := _goal_problem(content, goal):
                yield Fault("quests", key, "goals", problem)
        if sum(goal.deed is Deed.DELIVER for goal in quest.goals) > 1:
            yield Fault("quests", key, "goals", "a quest can ask for one delivery at most")
    for difficulty in Difficulty:
        if sum(quest.difficulty is difficulty for quest in content.quests.values()) < QUESTS_OF_EACH:
            problem = f"at least {QUESTS_OF_EACH} quests must be {difficulty}"
            yield Fault("quests", next(iter(content.quests)), "difficulty", problem)


def _goal_problem(content: DungeonContent, goal: Goal) -> str | None:
    if goal.of and goal.of not in _targets(content, goal.deed):
        return f"there is no {goal.of} to {goal.deed}"
    if goal.deed is Deed.DELIVER and goal.count > _most_deliverable(content, goal):
        return "a delivery must say `of` what, and there must be enough of it to carry"
    gates = sum(content.tiles[key].drawing.count(Mark.GATE) for key in content.tile_deck)
    return f"the tiles have only {gates} gates" if goal.deed is Deed.GATES and goal.count > gates else None


def _most_deliverable(content: DungeonContent, goal: Goal) -> int:
    fitting = [item for key, item in content.items.items() if goal.of in content.names_for_item(key)]
    return min(BACKPACK_SLOTS - 1, sum(item.copies for item in fitting if item.kind is not Kind.COINS))


def _targets(content: DungeonContent, deed: Deed) -> set[str]:
    match deed:
        case Deed.SLAY:
            return {name for key in content.bestiary for name in content.names_for_enemy(key)}
        case Deed.COLLECT | Deed.DELIVER:
            return {name for key in content.items for name in content.names_for_item(key)}
        case Deed.SEARCH:
            return set(_CONTAINERS)
    return set()


def _rumour_problem(content: DungeonContent, rumour: Rumour) -> str | None:
    match rumour.truth:
        case BossAhead(boss=boss) if boss not in content.bosses:
            return f"there is no boss called {boss}"
        case FindAhead(item=item) if item not in content.items or content.items[item].deck != DeckName.LOOT:
            return f"there is no loot card called {item}"
        case HallAhead(feature=feature, number=number):
            if sum(shows(content.tiles[key], feature) for key in content.tile_deck) < number:
                return f"too few tiles have a {feature} to be sure of it"
    return None
