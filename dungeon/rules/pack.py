"""What the hero carries: slots, the backpack and equipment."""

from collections.abc import Sequence

from dungeon.rules import decks, vitals
from dungeon.rules.actions import Drop, Equip, Take, Unequip, Use
from dungeon.rules.cards import BACKPACK_SLOTS, BARE_SLOTS, EQUIPMENT, Kind
from dungeon.rules.events import Dropped, Equipped, Took, Unequipped, Used
from dungeon.rules.state import Loot
from dungeon.rules.table import Play, Table, not_running, unhindered

NOT_CARRIED = "You do not carry that."


def of_kind(table: Table, items: Sequence[str], *kinds: Kind) -> list[str]:
    return [key for key in items if table.content.items[key].kind in kinds]


def slots(table: Table, items: Sequence[str]) -> int:
    return BACKPACK_SLOTS if of_kind(table, items, Kind.BACKPACK) else BARE_SLOTS


def without(items: Sequence[str], gone: Sequence[str]) -> list[str]:
    left = list(items)
    for item in gone:
        left.remove(item)
    return left


def spare(table: Table) -> list[str]:
    """Carried, and not equipped."""
    return without(table.hero.items, table.hero.equipped)


def room_obstacle(table: Table, item: str) -> str | None:
    items = [*table.hero.items, item]
    return "Your slots are full." if len(items) > slots(table, items) else None


def parting_obstacle(table: Table, gone: Sequence[str]) -> str | None:
    left = without(table.hero.items, gone)
    return "Empty the backpack's extra slots first." if len(left) > slots(table, left) else None


def stow(play: Play, item: str) -> None:
    """Equipment goes straight on if nothing of its kind is in use."""
    play.hero.items.append(item)
    kind = play.content.items[item].kind
    if kind in EQUIPMENT and not of_kind(play, play.hero.equipped, kind):
        equip(play, Equip(item))


def part_with(play: Play, item: str) -> None:
    if item not in spare(play):
        unequip(play, Unequip(item))
    play.hero.items.remove(item)
    if (bought := play.state.visit.bought).count(item) > play.hero.items.count(item):
        bought.remove(item)


def use_up(play: Play, item: str) -> None:
    part_with(play, item)
    decks.discard(play, item)
    play.tell(Used(item))


def equip_obstacle(table: Table, action: Equip) -> str | None:
    if action.item not in table.hero.items:
        return NOT_CARRIED
    if table.content.items[action.item].kind not in EQUIPMENT:
        return "Only weapons and runes are equipped."
    return "That is equipped already." if action.item in table.hero.equipped else not_running(table)


def equip(play: Play, action: Equip) -> None:
    replaced = of_kind(play, play.hero.equipped, play.content.items[action.item].kind)
    play.hero.equipped.append(action.item)
    for item in replaced:
        unequip(play, Unequip(item))
    play.tell(Equipped(action.item))


def unequip_obstacle(table: Table, action: Unequip) -> str | None:
    return not_running(table) if action.item in table.hero.equipped else "That is not equipped."


def unequip(play: Play, action: Unequip) -> None:
    """Life and Torch above the bare maximum go with the equipment that allowed them."""
    play.hero.equipped.remove(action.item)
    play.tell(Unequipped(action.item))
    vitals.set_life(play, play.hero.life, play.content.items[action.item].name)
    vitals.set_torch(play, play.hero.torch)


def use_obstacle(table: Table, action: Use) -> str | None:
    if action.item not in table.hero.items:
        return NOT_CARRIED
    if (boon := table.content.items[action.item].boon) is None:
        return "That is not a potion or a supply."
    return not_running(table) or vitals.boon_obstacle(table, boon)


def use(play: Play, action: Use) -> None:
    item = play.content.items[action.item]
    assert item.boon is not None
    use_up(play, action.item)
    vitals.grant(play, item.boon, item.name)


def drop_obstacle(table: Table, action: Drop) -> str | None:
    if action.item not in table.hero.items:
        return NOT_CARRIED
    return not_running(table) or parting_obstacle(table, [action.item])


def drop(play: Play, action: Drop) -> None:
    part_with(play, action.item)
    if mine := play.state.mine:
        mine.floor.append(Loot(action.item, mine.at))
    play.tell(Dropped(action.item, mine.at if mine else None))


def take_obstacle(table: Table, action: Take) -> str | None:
    if Loot(action.item, table.mine.at) not in table.mine.floor:
        return "That does not lie on your square."
    return unhindered(table) or room_obstacle(table, action.item)


def take(play: Play, action: Take) -> None:
    play.mine.floor.remove(Loot(action.item, play.mine.at))
    play.tell(Took(action.item))
    stow(play, action.item)
