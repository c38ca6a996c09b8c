"""What a tile's drawing shows, and what makes one unplayable."""

from dungeon.rules.cards import Feature, Tile
from dungeon.rules.grid import HEIGHT, MIDDLES, WALKABLE, WIDTH, Mark, Square, around, marks_of, spread

MOST_THINGS = 12
MARK_OF = {feature: Mark[feature.name] for feature in Feature}
FEATURE_OF = {mark: feature for feature, mark in MARK_OF.items()}
_SCENERY = (Mark.PILLAR, Mark.WATER)
_THINGS = (*FEATURE_OF, Mark.GOBLIN, Mark.ENEMY, Mark.TRAP)


def shows(tile: Tile, feature: Feature) -> bool:
    return MARK_OF[feature] in tile.drawing


def drawing_problem(tile: Tile) -> str | None:
    if [len(row) for row in tile.drawing.split()] != [WIDTH] * HEIGHT:
        return f"must be {HEIGHT} rows of {WIDTH} squares"
    if strange := set("".join(tile.drawing.split())) - set(Mark):
        return f"{min(strange)!r} means nothing; the marks are {' '.join(Mark)}"
    if sum(map(tile.drawing.count, _THINGS)) > MOST_THINGS:
        return f"at most {MOST_THINGS} squares can hold enemies, traps and things to use"
    marks = marks_of(tile.drawing)
    problem = _border_problem(marks) or _tomb_problem(marks) or _reach_problem(marks)
    return problem or (_entrance_problem(marks) if tile.entrance else None)


def _border_problem(marks: dict[Square, Mark]) -> str | None:
    for (x, y), mark in marks.items():
        if (x, y) in MIDDLES.values():
            if mark not in (Mark.FLOOR, Mark.GATE):
                return "the middle of a side must be wall, floor or a gate"
        elif x in (0, WIDTH - 1) or y in (0, HEIGHT - 1) or mark is Mark.GATE:
            return "openings and gates lie at the middles of the sides, and the rest of the border is wall"
    return None if Mark.FLOOR in map(marks.get, MIDDLES.values()) else "there must be an opening"


def _tomb_problem(marks: dict[Square, Mark]) -> str | None:
    tombs = [square for square, mark in marks.items() if mark is Mark.TOMB]
    paired = all(sum(beside in tombs for beside in around(square)) == 1 for square in tombs)
    return None if paired else "a tomb is two squares, and touches no other"


def _reach_problem(marks: dict[Square, Mark]) -> str | None:
    floor = {square for square, mark in marks.items() if mark in WALKABLE or mark is Mark.DOOR}
    opening = next(square for square in MIDDLES.values() if square in marks)
    reached = spread(opening, lambda square: floor.intersection(around(square)))
    for (x, y), mark in marks.items():
        if mark not in _SCENERY and not any(square in reached for square in around((x, y))):
            return f"row {y + 1}, square {x + 1} cannot be reached"
    return None


def _entrance_problem(marks: dict[Square, Mark]) -> str | None:
    """Anything to use there would be had for nothing, again and again."""
    things = [mark for mark in marks.values() if mark in _THINGS]
    return None if things == [Mark.GATE] else "an entrance has one gate, and nothing to fight or use"
