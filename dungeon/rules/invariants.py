"""What holds of every state that play can reach. A state that passes can be viewed and played safely.

The checks come in stages. Each relies on those before it, so the first stage that finds anything is the last.
"""

from collections import Counter
from collections.abc import Container, Hashable, Iterable, Iterator, Sequence

from dungeon.rules import exploring, fixtures, pack, powers, quests, rolls, values
from dungeon.rules.cards import EQUIPMENT, Arrows, DeckName, Feature, Kind, Test
from dungeon.rules.content import LADDER
from dungeon.rules.decks import deck_named
from dungeon.rules.grid import WALKABLE, Mark, Side, adjacent, beyond, place_of
from dungeon.rules.state import DrawnTile, Ending, OpenChest, Roll, Visit
from dungeon.rules.table import Phase, Table

Demands = Iterator[tuple[object, str]]  # what must hold, and what is wrong if it does not


def broken(table: Table) -> Iterator[str]:
    stages = [_line]
    if table.state.hero:
        stages += [_hero_ids, _pack, _hero, _quests]
    if table.state.mine:
        stages += [_mine_ids, _tiles, _halls, _ground, _foes, _cards, _turn, _pending]
    for stage in stages:
        if problems := [problem for holds, problem in stage(table) if not holds]:
            yield from problems
            return


def _known(kind: str, keys: Iterable[str | None], known: Container[str]) -> Demands:
    return ((False, f"there is no {kind} called {key}") for key in keys if key and key not in known)


def _distinct(things: Sequence[Hashable]) -> bool:
    return len(set(things)) == len(things)


def _line(table: Table) -> Demands:
    state, content, record = table.state, table.content, table.state.record
    for kind, keys, known in (
        ("book", state.books, content.books),
        ("book", record.books, content.books),
        ("quest", record.quests, content.quests),
        ("hero", record.heroes, content.heroes),
        ("path", record.paths, content.paths),
    ):
        yield from _known(kind, keys, known)
        yield _distinct(keys), f"a {kind} is listed twice"
    for epitaph in state.epitaphs:
        yield from _known("hero", [epitaph.hero], content.heroes)
        yield from _known("tile", [epitaph.tile], content.tiles)
        yield epitaph.quests < len(LADDER), "a dead hero had done every quest"
    yield len(state.epitaphs) <= state.deaths, "there are more epitaphs than deaths"
    if state.hero is None:
        yield state.mine is None and state.visit == Visit(), "there is no hero to be anywhere"
        yield state.ending is not Ending.HERO, "nobody holds the title"
    if state.ending is Ending.LINE_ENDED:
        yield state.epitaphs and not state.hero, "a line ends only after a death"
    yield not (state.ending and state.mine), "the game has ended in the mine"


def _hero_ids(table: Table) -> Demands:
    hero, content, visit = table.hero, table.content, table.state.visit
    yield from _known("hero", [hero.card], content.heroes)
    yield from _known("item", [*hero.items, *hero.equipped, *visit.bought, visit.prize], content.items)
    yield from _known("path", [hero.path], content.paths)
    yield from _known("rumour", [hero.rumour], content.rumours)
    yield from _known("quest", [*hero.done, *(errand.quest for errand in hero.errands)], content.quests)


def _pack(table: Table) -> Demands:
    hero, items, visit = table.hero, table.content.items, table.state.visit
    held = [*hero.items, *([visit.prize] if visit.prize else [])]
    kinds = [items[key].kind for key in hero.equipped]
    yield len(hero.items) <= pack.slots(table, hero.items), "more is carried than the slots hold"
    yield all(held.count(key) <= items[key].copies for key in held), "a copy limit is passed"
    yield not pack.of_kind(table, held, Kind.COINS), "a coin card is held"
    yield set(hero.equipped) <= set(hero.items), "something is equipped but not carried"
    yield _distinct(kinds) and set(kinds) <= EQUIPMENT, "that cannot all be equipped"
    yield Counter(visit.bought) <= Counter(hero.items), "a purchase is not carried"


def _hero(table: Table) -> Demands:
    hero, path = table.hero, powers.path_of(table)
    yield 1 <= hero.life <= values.most_life(table), "Life is out of range"
    yield hero.torch <= values.most_torch(table), "Torch is out of range"
    yield hero.charges <= (path.spaces if path else 0), "the Path has too many charges"
    if table.state.mine:
        yield table.state.visit == Visit(), "the hero is in town and in the mine"
    else:
        yield not (hero.poison or hero.disease or hero.snare), "an ailment has come to town"


def _quests(table: Table) -> Demands:
    hero, cards = table.hero, table.content.quests
    climbed = tuple(difficulty for key in hero.done if (difficulty := cards[key].difficulty))
    yield _distinct(hero.done) and climbed == LADDER[: len(climbed)], "quests are out of order"
    yield (climbed == LADDER) == (table.state.ending is Ending.HERO), "title and quests disagree"
    yield _distinct([cards[each.quest].difficulty for each in hero.errands]), "too many quests"
    for errand in hero.errands:
        goals = cards[errand.quest].goals
        within = all(count <= goal.count for count, goal in zip(errand.counts, goals, strict=False))
        yield errand.quest in quests.posted(table), f"{errand.quest} is not open to this hero"
        yield len(errand.counts) == len(goals) and within, f"{errand.quest} is miscounted"


def _mine_ids(table: Table) -> Demands:
    mine, content = table.mine, table.content
    yield from _known("tile", _all_tiles(table), content.tiles)
    yield from _known("enemy", [foe.enemy for foe in mine.foes], content.bestiary)
    yield from _known("boss", mine.bosses, content.bosses)
    yield from _known("trap", [trap.trap for trap in mine.traps], content.traps)
    yield from _known("item", _cards_in_play(table), content.items)
    yield from _known("active book", mine.readings, table.books)


def _all_tiles(table: Table) -> list[str]:
    mine = table.mine
    drawn = [mine.pending.tile] if isinstance(mine.pending, DrawnTile) else []
    return [*(hall.tile for hall in mine.halls), *mine.tiles, *mine.bottom, *drawn]


def _cards_in_play(table: Table) -> list[str]:
    mine = table.mine
    offered = mine.pending.cards if isinstance(mine.pending, OpenChest) else []
    decked = [*mine.loot.pile, *mine.loot.discards, *mine.chests.pile, *mine.chests.discards]
    return [*table.hero.items, *(loot.item for loot in mine.floor), *offered, *decked]


def _tiles(table: Table) -> Demands:
    entrance, *others = _all_tiles(table)
    yield entrance in table.content.entrances, "the first hall is no entrance"
    yield sorted(others) == sorted(table.content.tile_deck), "a tile is made or lost"


def _halls(table: Table) -> Demands:
    places = [hall.place for hall in table.mine.halls]
    yield places[0] == (0, 0) and _distinct(places), "tiles overlap, or the entrance has moved"
    for index, place in enumerate(places[1:], 1):
        yield any(beyond(place, side) in places[:index] for side in Side), "a tile lies apart"
    yield table.layout.outside.isdisjoint(places), "a gate is covered"


def _ground(table: Table) -> Demands:
    mine, layout = table.mine, table.layout
    spendable = {each.squares[0] for each in layout.fixtures.values() if each.feature is not Feature.GATE}
    traps = [trap.at for trap in mine.traps]
    yield mine.at in layout.links, "the hero has no way back to the gate"
    yield not mine.image or mine.image.at in layout.links, "the illusion is off the floor"
    yield all(loot.at in layout.links for loot in mine.floor), "loot lies off the floor"
    yield _distinct(mine.spent) and spendable.issuperset(mine.spent), "the wrong things are spent"
    doors = all(layout.marks.get(at) is Mark.DOOR for at in mine.jammed)
    yield _distinct(mine.jammed) and doors, "the wrong things are jammed"
    marked = all(layout.marks.get(at) is Mark.TRAP for at in traps)
    yield _distinct(traps) and marked and mine.at not in traps, "a trap is out of place"


def _foes(table: Table) -> Demands:
    mine, layout = table.mine, table.layout
    squares, numbers = [foe.at for foe in mine.foes], [foe.id for foe in mine.foes]
    yield _distinct([mine.at, *squares]), "two stand on one square"
    yield not mine.image or mine.image.at not in squares, "an enemy stands on the illusion"
    yield _distinct(numbers) and all(0 < each <= mine.placed for each in numbers), "enemies are misnumbered"
    yield mine.goblins <= mine.placed and _distinct(mine.bosses), "enemies are miscounted"
    for foe in mine.foes:
        yield foe.at in layout.links or layout.marks.get(foe.at) in WALKABLE, "an enemy is off the floor"
        yield 1 <= foe.life <= table.enemy(foe).life, "an enemy's Life is out of range"
        at_its_post = layout.marks.get(foe.at) in (Mark.GOBLIN, Mark.ENEMY)
        yield foe.awake or (at_its_post and place_of(foe.at) != place_of(mine.at)), "an enemy should be awake"


def _cards(table: Table) -> Demands:
    items = table.content.items
    copies = {key: item.copies for key, item in items.items()}
    yield Counter(_cards_in_play(table)) == copies, "a card is made or lost"
    yield not pack.of_kind(table, [loot.item for loot in table.mine.floor], Kind.COINS), "coins lie about"
    for name in DeckName:
        deck = deck_named(table, name)
        yield all(items[key].deck is name for key in deck.pile + deck.discards), "the decks are mixed"


def _turn(table: Table) -> Demands:
    mine, path = table.mine, powers.path_of(table)
    volley = path.effect.arrows if path and isinstance(path.effect, Arrows) else 1
    yield all(table.uses_left(book) >= 0 for book in table.books), "a book is overused"
    yield mine.turn.arrows < volley, "there are arrows from nowhere"
    yield not mine.image or mine.image.moved <= mine.image.move, "the illusion has moved too far"
    yield set(mine.turn.slipped) <= {foe.id for foe in mine.foes}, "the hero has fled from nobody"
    if mine.queue is None:
        yield not table.hero.snare, "a snared hero has a turn"
        return
    yield (
        _distinct(mine.queue) and set(mine.queue) <= {foe.id for foe in table.hunters},
        "the wrong enemies are to act",
    )
    yield (
        table.phase is not Phase.ENEMIES or (mine.queue and not mine.through),
        "the enemies' turn has stalled",
    )


def _pending(table: Table) -> Demands:
    pending = table.mine.pending
    defending = isinstance(pending, Roll) and pending.test is Test.DEFENCE
    if pending and defending != (table.mine.queue is not None):
        yield False, "a choice waits in the wrong turn"
    elif isinstance(pending, DrawnTile):
        possible = not exploring.means_obstacle(table, pending.side, pending.by_map)
        yield possible and exploring.fits(table, pending.tile, pending.side), "the drawn tile cannot be laid"
    elif isinstance(pending, Roll):
        yield _has_object(table, pending) and _is_true(table, pending), "the waiting roll is impossible"


def _has_object(table: Table, roll: Roll) -> bool:
    match roll.test:
        case Test.LOOT:
            return not fixtures.beside_obstacle(table, roll.at, *rolls.LOOT_TARGETS)
        case Test.FORCE:
            return (
                not fixtures.beside_obstacle(table, roll.at, Feature.DOOR)
                and roll.at not in table.mine.jammed
            )
        case Test.DISARM:
            return adjacent(roll.at, table.mine.at) and table.trap_at(roll.at) is not None
    foe = table.foe_at(roll.at)
    return foe is not None and adjacent(roll.at, table.mine.at) and foe.id not in (table.mine.queue or [])


def _is_true(table: Table, roll: Roll) -> bool:
    return (
        (roll.bonus, roll.target) == rolls.terms(table, roll.test, roll.at)[:2]
        and (roll.enemy_die is not None) == (roll.test in rolls.OPPOSED)
        and _distinct(roll.rerolled)
        and set(roll.rerolled) <= set(table.mine.readings)
    )
