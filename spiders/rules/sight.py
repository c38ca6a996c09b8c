"""How far the weapons that reach beyond the next room can reach."""

from spiders.rules.drawing import Drawing, Side


def in_sight(drawing: Drawing, room: int) -> list[int]:
    """A straight line passes through a door of this room, but through no door beyond."""
    seen = [room]
    for ahead in drawing.ways[room]:
        step = ahead - room
        seen.append(ahead)
        while drawing.side(seen[-1], seen[-1] + step) is Side.OPEN:
            seen.append(seen[-1] + step)
    return seen


def area_of(drawing: Drawing, room: int) -> list[int]:
    """The room, and all that connect to it without a door."""
    area = [room]
    for each in area:
        area += [
            other for other, side in drawing.ways[each].items() if side is Side.OPEN and other not in area
        ]
    return sorted(area)
