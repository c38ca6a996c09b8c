"""Drawing a tile and laying it."""

from dungeon.rules import foes, pack, vitals
from dungeon.rules.actions import Explore, Lay
from dungeon.rules.cards import Deed, HallAhead, Kind
from dungeon.rules.deeds import credit
from dungeon.rules.drawings import shows
from dungeon.rules.events import Summons, TileDrawn, TileLaid, TileReturned, TrapPlaced
from dungeon.rules.grid import Mark, Side, beyond, marks_of, middle
from dungeon.rules.layout import Edge, sides_with
from dungeon.rules.rumours import foretold, prove
from dungeon.rules.state import DrawnTile, Hall, Trap, capped
from dungeon.rules.table import Play, Table, unhindered


def edge_on(table: Table, side: Side) -> Edge | None:
    at = middle(table.hall.place, side)
    return next((edge for edge in table.layout.edges if edge.at == at), None)


def edge_obstacle(table: Table, edge: Edge) -> str | None:
    if edge.place in table.layout.outside:
        return "A gate faces that way, and cannot be covered."
    return "The mine has no more halls." if len(table.mine.halls) > len(table.content.tile_deck) else None


def means_obstacle(table: Table, side: Side, by_map: bool) -> str | None:
    if (edge := edge_on(table, side)) is None:
        return "This hall has no open edge on that side."
    if obstacle := edge_obstacle(table, edge):
        return obstacle
    if by_map:
        return None if pack.of_kind(table, table.hero.items, Kind.MAP) else "You have no map."
    if table.mine.at != edge.at:
        return "Walk to that edge first."
    return None if table.hero.torch else "You have no torch to spend."


def explore_obstacle(table: Table, action: Explore) -> str | None:
    return means_obstacle(table, action.side, action.by_map) or unhindered(table)


def explore(play: Play, action: Explore) -> None:
    drawn = DrawnTile(_draw_tile(play, action.side), action.side, action.by_map)
    play.tell(TileDrawn(drawn.tile, beyond(play.hall.place, action.side)))
    if fits(play, drawn.tile, action.side):
        play.mine.pending = drawn
    else:
        play.mine.bottom.append(drawn.tile)
        play.tell(TileReturned(drawn.tile))


def _draw_tile(play: Play, side: Side) -> str:
    mine = play.mine
    if not mine.tiles:
        return mine.bottom.pop(0)
    if rumoured := _rumoured_tiles(play, side):
        prove(play)
    tile = play.dice.pick(rumoured or mine.tiles)
    mine.tiles.remove(tile)
    return tile


def _rumoured_tiles(table: Table, side: Side) -> list[str]:
    truth = foretold(table, HallAhead)
    if truth is None or len(table.mine.halls) < truth.number:
        return []
    tiles = table.content.tiles
    return [key for key in table.mine.tiles if shows(tiles[key], truth.feature) and fits(table, key, side)]


def proposed(table: Table, tile: str, side: Side, turned: bool) -> Hall:
    return Hall(tile, beyond(table.hall.place, side), turned)


def covers_gate(table: Table, hall: Hall) -> bool:
    laid = {each.place for each in table.mine.halls}
    gates = sides_with(Mark.GATE, table.content.tiles[hall.tile].drawing, hall)
    return any(beyond(hall.place, side) in laid for side in gates)


def fits(table: Table, tile: str, side: Side) -> bool:
    return not all(covers_gate(table, proposed(table, tile, side, turned)) for turned in (False, True))


def dead_end(table: Table, hall: Hall) -> bool:
    openings = sides_with(Mark.FLOOR, table.content.tiles[hall.tile].drawing, hall)
    return table.hall.place not in [beyond(hall.place, side) for side in openings]


def drawn_tile(table: Table) -> DrawnTile:
    assert isinstance(table.mine.pending, DrawnTile)
    return table.mine.pending


def lay_obstacle(table: Table, action: Lay) -> str | None:
    drawn = drawn_tile(table)
    covered = covers_gate(table, proposed(table, drawn.tile, drawn.side, action.turned))
    return "Its gate would be covered." if covered else None


def lay(play: Play, action: Lay) -> None:
    drawn, mine = drawn_tile(play), play.mine
    hall, goblins = proposed(play, drawn.tile, drawn.side, action.turned), mine.goblins
    mine.pending = None
    mine.halls.append(hall)
    play.state.halls = capped(play.state.halls + 1)
    play.tell(TileLaid(hall.tile, hall.place, hall.turned, dead_end(play, hall)))
    if drawn.by_map:
        pack.use_up(play, pack.of_kind(play, play.hero.items, Kind.MAP)[0])
    else:
        vitals.set_torch(play, play.hero.torch - 1)
    _furnish(play, hall, awake=not drawn.by_map)
    credit(play, Deed.EXPLORE)
    foes.heed_goblins(play, goblins)
    if not drawn.by_map and not play.hero.torch:
        foes.summon_boss(play, Summons.LAST_TORCH)


def _furnish(play: Play, hall: Hall, *, awake: bool) -> None:
    for at, mark in marks_of(play.content.tiles[hall.tile].drawing, hall.place, hall.turned).items():
        if mark in (Mark.GOBLIN, Mark.ENEMY):
            foes.place(
                play, foes.draw_enemy(play, goblin=mark is Mark.GOBLIN), at, awake=awake, home=hall.place
            )
        elif mark is Mark.TRAP:
            trap = play.dice.pick(list(play.content.traps))
            play.mine.traps.append(Trap(trap, at))
            play.tell(TrapPlaced(trap, at))
        elif mark is Mark.GATE:
            credit(play, Deed.GATES)
