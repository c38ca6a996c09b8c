"""The powers of the Vagabond Paths. None needs a roll, or takes the place of the turn's attack."""

from dungeon.rules import foes, vitals
from dungeon.rules.actions import Unleash
from dungeon.rules.cards import Arrows, Gift, Path, PiercingShot, Whirl
from dungeon.rules.events import Unleashed
from dungeon.rules.grid import Side, Square, beyond
from dungeon.rules.state import Foe, note
from dungeon.rules.table import Play, Table, not_running


def path_of(table: Table) -> Path | None:
    return table.content.paths[table.hero.path] if table.hero.path else None


def ready(table: Table, path: Path) -> bool:
    return table.hero.charges == path.spaces or table.mine.turn.arrows > 0


def aim(table: Table, path: Path, action: Unleash) -> tuple[list[Square], list[Foe]]:
    """The squares that the power covers, and the enemies that it strikes."""
    match path.effect:
        case PiercingShot() if action.side:
            line = _line(table, action.side)
            return line, [foe for at in line if (foe := table.foe_at(at))]
        case Arrows(range=reach) if (foe := table.foe(action.foe)) and foe.at in table.layout.links:
            flight = table.layout.route(table.mine.at, foe.at)
            return flight, [foe] if len(flight) <= reach else []
        case Whirl():
            return [foe.at for foe in table.adjacent_foes], table.adjacent_foes
    return [], []


def _line(table: Table, side: Side) -> list[Square]:
    line, at, links = [], table.mine.at, table.layout.links
    while (at := beyond(at, side)) in links:
        line.append(at)
    return line


def unleash_obstacle(table: Table, action: Unleash) -> str | None:
    if (path := path_of(table)) is None:
        return "You follow no Path."
    if not ready(table, path):
        return f"It needs {path.spaces} charges, and has {table.hero.charges}."
    if isinstance(path.effect, Gift):
        return not_running(table) or vitals.boon_obstacle(table, path.effect.boon)
    return not_running(table) or (None if aim(table, path, action)[1] else "It would strike no enemy.")


def unleash(play: Play, action: Unleash) -> None:
    key, path = play.hero.path, path_of(play)
    assert key is not None
    assert path is not None
    squares, struck = aim(play, path, action)
    _discharge(play, path)
    note(play.state.record.paths, key)
    play.tell(Unleashed(key, squares))
    if isinstance(path.effect, Gift):
        vitals.grant(play, path.effect.boon, path.power)
    for foe in struck:
        foes.wound(play, foe, path.effect.damage if isinstance(path.effect, PiercingShot | Whirl) else 1)


def _discharge(play: Play, path: Path) -> None:
    turn = play.mine.turn
    if turn.arrows:
        turn.arrows -= 1
    else:
        play.hero.charges = 0
        turn.arrows = path.effect.arrows - 1 if isinstance(path.effect, Arrows) else 0
