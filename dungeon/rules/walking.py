"""Walking and running."""

from dungeon.rules import fixtures, foes, turns, values, vitals
from dungeon.rules.actions import Run, Walk
from dungeon.rules.events import Ran, Walked
from dungeon.rules.grid import Square, around, path_to, place_of, spread
from dungeon.rules.state import capped
from dungeon.rules.table import Play, Table, not_held


def safe_ways(table: Table, until: Square | None = None) -> dict[Square, Square]:
    """A `spread` from the hero. A trap or a square beside an enemy can end a way, but none leads on."""
    mine, links = table.mine, table.layout.links
    taken = {foe.at for foe in mine.foes}
    stops = {trap.at for trap in mine.traps}
    stops.update(at for foe in mine.foes if foe.id not in mine.turn.slipped for at in around(foe.at))
    before = spread(mine.at, lambda at: () if at in stops or at in taken else links[at], until)
    return {at: previous for at, previous in before.items() if at not in taken}


def may_walk_on(table: Table) -> bool:
    """Into the next turn, without being asked."""
    return not table.hunters and not vitals.poison_will_kill(table)


def walk_obstacle(table: Table, action: Walk) -> str | None:
    if obstacle := not_held(table):
        return obstacle
    if action.to == table.mine.at:
        return "You are there already."
    if action.to not in (ways := safe_ways(table, until=action.to)):
        return "There is no clear way there."
    if not may_walk_on(table) and len(path_to(action.to, ways)) > values.moves_left(table):
        return "That is too far for this turn."
    return None


def walk(play: Play, action: Walk) -> None:
    path = path_to(action.to, safe_ways(play, until=action.to))
    while path:
        if not values.moves_left(play) and not _pass_turn(play):
            return
        leg = _until_sleepers(play, path[: values.moves_left(play)])
        path = path[len(leg) :]
        if not _stride(play, leg):
            return


def _pass_turn(play: Play) -> bool:
    """Whether it passed quietly."""
    poisoned = play.hero.poison
    turns.close_turn(play)
    turns.open_turn(play)
    return not poisoned


def _until_sleepers(table: Table, leg: list[Square]) -> list[Square]:
    dormitories = {place_of(foe.at) for foe in table.mine.foes if not foe.awake}
    return next((leg[: index + 1] for index, at in enumerate(leg) if place_of(at) in dormitories), leg)


def _stride(play: Play, leg: list[Square]) -> bool:
    """Whether nothing came of it."""
    mine = play.mine
    play.tell(Walked([mine.at, *leg]))
    mine.at, mine.turn.moved = leg[-1], capped(mine.turn.moved + len(leg))
    woken = foes.wake_hall(play, mine.at)
    if play.trap_at(mine.at):
        fixtures.spring(play, mine.at)
        return False
    return not woken


def run_obstacle(table: Table, _: Run) -> str | None:
    turn = table.mine.turn
    if turn.ran:
        return "You are running already."
    if turn.acted:
        return "You cannot run in a turn in which you have acted."
    return not_held(table) if table.hero.torch else "You need a torch to run."


def run(play: Play, _: Run) -> None:
    play.mine.turn.ran = True
    play.tell(Ran())
