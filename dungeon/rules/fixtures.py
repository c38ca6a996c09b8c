"""What the hero does from beside it: containers, chests, doors, traps and campfires."""

from dungeon.rules import decks, pack, rolls, values, vitals
from dungeon.rules.actions import Camp, Disarm, Force, Pick, Search, Unlock
from dungeon.rules.cards import DeckName, Deed, Feature, Kind, Test
from dungeon.rules.deeds import credit
from dungeon.rules.events import (
    ChestOpened,
    Discarded,
    DoorJammed,
    DoorOpened,
    Rested,
    Result,
    Searched,
    TrapDisarmed,
    TrapSprung,
)
from dungeon.rules.grid import Square, adjacent, place_of
from dungeon.rules.state import OpenChest, Roll
from dungeon.rules.table import Play, Table, unhindered

CHEST_CARDS = 2
LOCKED = (Feature.CHEST, Feature.DOOR)
_SPENT = {Feature.CAMPFIRE: "That fire has burnt out.", Feature.DOOR: "That door is open."}


def beside_obstacle(table: Table, at: Square, *features: Feature) -> str | None:
    fixture = table.layout.fixtures.get(at)
    if fixture is None or fixture.feature not in features:
        return f"There is no {' or '.join(features)} there."
    if fixture.squares[0] in table.mine.spent:
        return _SPENT.get(fixture.feature, "That has been searched.")
    return (
        None if any(adjacent(table.mine.at, each) for each in fixture.squares) else "Stand beside it first."
    )


def search_obstacle(table: Table, action: Search) -> str | None:
    return beside_obstacle(table, action.at, *rolls.LOOT_TARGETS) or unhindered(table)


def search(play: Play, action: Search) -> None:
    rolls.roll(play, Test.LOOT, action.at)


def settle_search(play: Play, roll: Roll, result: Result) -> None:
    feature, squares = play.layout.fixtures[roll.at]
    play.mine.spent.append(squares[0])
    item = decks.draw(play, DeckName.LOOT) if result is Result.WIN else None
    play.tell(Searched(feature, squares[0], empty=item is None))
    credit(play, Deed.SEARCH, [feature])
    if item:
        decks.find(play, item, play.mine.at)


def unlock_obstacle(table: Table, action: Unlock) -> str | None:
    if table.trap_at(action.at):
        obstacle, kinds = disarm_obstacle(table, Disarm(action.at)), [Kind.TOOLS]
    else:
        obstacle, kinds = (
            beside_obstacle(table, action.at, *LOCKED) or unhindered(table),
            [Kind.KEY, Kind.TOOLS],
        )
    if obstacle or action.item in pack.of_kind(table, table.hero.items, *kinds):
        return obstacle
    return "You need a key or Tools." if Kind.KEY in kinds else "You need Tools."


def unlock(play: Play, action: Unlock) -> None:
    pack.use_up(play, action.item)
    if play.trap_at(action.at):
        _make_safe(play, action.at)
    elif play.layout.fixtures[action.at].feature is Feature.DOOR:
        _open_door(play, action.at)
    else:
        _open_chest(play, action.at)


def _open_chest(play: Play, at: Square) -> None:
    play.mine.spent.append(at)
    cards = [card for _ in range(CHEST_CARDS) if (card := decks.draw(play, DeckName.CHEST))]
    play.tell(ChestOpened(at, cards))
    credit(play, Deed.SEARCH, [Feature.CHEST])
    if cards:
        play.mine.pending = OpenChest(list(cards))


def chest_cards(table: Table) -> list[str]:
    assert isinstance(table.mine.pending, OpenChest)
    return table.mine.pending.cards


def pick_obstacle(table: Table, action: Pick) -> str | None:
    return None if action.item in chest_cards(table) else "That card is not in the chest."


def pick(play: Play, action: Pick) -> None:
    for other in pack.without(chest_cards(play), [action.item]):
        decks.discard(play, other)
        play.tell(Discarded(other))
    play.mine.pending = None
    decks.find(play, action.item, play.mine.at)


def force_obstacle(table: Table, action: Force) -> str | None:
    jammed = "It has jammed. Only a key or Tools will open it." if action.at in table.mine.jammed else None
    return beside_obstacle(table, action.at, Feature.DOOR) or jammed or unhindered(table)


def force(play: Play, action: Force) -> None:
    rolls.roll(play, Test.FORCE, action.at)


def settle_force(play: Play, roll: Roll, result: Result) -> None:
    if result is Result.WIN:
        _open_door(play, roll.at)
    else:
        play.mine.jammed.append(roll.at)
        play.tell(DoorJammed(roll.at))


def _open_door(play: Play, at: Square) -> None:
    play.mine.spent.append(at)
    play.tell(DoorOpened(at))


def disarm_obstacle(table: Table, action: Disarm) -> str | None:
    if not table.trap_at(action.at):
        return "There is no trap there."
    return unhindered(table) if adjacent(table.mine.at, action.at) else "Stand beside it first."


def disarm(play: Play, action: Disarm) -> None:
    rolls.roll(play, Test.DISARM, action.at)


def settle_disarm(play: Play, roll: Roll, result: Result) -> None:
    (_make_safe if result is Result.WIN else spring)(play, roll.at)


def _make_safe(play: Play, at: Square) -> None:
    play.tell(TrapDisarmed(_lift_trap(play, at), at))
    credit(play, Deed.DISARM)


def spring(play: Play, at: Square) -> None:
    key = _lift_trap(play, at)
    play.tell(TrapSprung(key, at))
    trap = play.content.traps[key]
    if trap.damage:
        vitals.hurt(play, trap.damage, trap.name)
    if trap.ailment:
        vitals.afflict(play, trap.ailment)


def _lift_trap(play: Play, at: Square) -> str:
    trap = play.trap_at(at)
    assert trap is not None
    play.mine.traps.remove(trap)
    return trap.trap


def uncleared(table: Table, at: Square) -> str | None:
    """A hall is cleared when no enemy stands in it, and none that came with it still lives."""
    haunted = any(place_of(at) in (foe.home, place_of(foe.at)) for foe in table.mine.foes)
    return "Clear this hall of its enemies first." if haunted else None


def camp_obstacle(table: Table, action: Camp) -> str | None:
    return (
        beside_obstacle(table, action.at, Feature.CAMPFIRE)
        or uncleared(table, action.at)
        or unhindered(table)
    )


def camp(play: Play, action: Camp) -> None:
    play.mine.spent.append(action.at)
    play.tell(Rested(action.at))
    vitals.set_life(play, values.most_life(play), "the campfire")
    vitals.set_torch(play, values.most_torch(play))
    credit(play, Deed.CAMP)
