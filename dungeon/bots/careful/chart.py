"""Finding the way, also past the traps and enemies at which the view's own ways stop."""

from collections.abc import Iterable
from functools import lru_cache

from dungeon.bots.careful.outlook import Advice, Outlook
from dungeon.rules.actions import Disarm, Walk
from dungeon.rules.cards import Feature
from dungeon.rules.grid import WALKABLE, Square, adjacent, around, marks_of, path_to, spread
from dungeon.rules.state import Hall

_Drawings = tuple[tuple[str, Hall], ...]


@lru_cache(maxsize=64)
def _links(halls: _Drawings, open_doors: tuple[Square, ...]) -> dict[Square, list[Square]]:
    floor = set(open_doors)
    for drawing, hall in halls:
        floor.update(
            at for at, mark in marks_of(drawing, hall.place, hall.turned).items() if mark in WALKABLE
        )
    return {at: [step for step in around(at) if step in floor] for at in floor}


def ways_from(look: Outlook, start: Square) -> dict[Square, Square]:
    """A `spread` over all the floor, whatever stands on it."""
    halls = tuple((look.content.tiles[hall.tile].drawing, hall) for hall in look.mine.halls)
    doors = tuple(
        each.squares[0] for each in look.mine.fixtures if each.feature is Feature.DOOR and each.spent
    )
    return spread(start, _links(halls, doors).__getitem__)


def distances_from(look: Outlook, start: Square) -> dict[Square, int]:
    steps: dict[Square, int] = {}
    for at, previous in ways_from(look, start).items():
        steps[at] = steps.get(previous, -1) + 1
    return steps


def clear_way(look: Outlook, goals: Iterable[Square]) -> Advice:
    """Deals with the first trap on the way to the nearest goal, if that is what bars it."""
    if not look.mine.traps or not (wanted := set(goals)):
        return None
    ways = ways_from(look, look.mine.at)
    goal = next((at for at in ways if at in wanted), look.mine.at)
    traps = {trap.at: trap for trap in look.mine.traps}
    trap = next((traps[at] for at in path_to(goal, ways) if at in traps), None)
    if trap is None or trap.approach is None:
        return None
    return Disarm(trap.at) if adjacent(trap.at, look.mine.at) else Walk(trap.approach)
