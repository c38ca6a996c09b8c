"""What never changes in a game, which a page gets once. entries.py has the fields of each table."""

from msgspec import Struct

from spiders.rules.content import SpidersContent
from spiders.rules.drawing import Side
from spiders.rules.entries import Breed, Effect, Inhabitant, Weapon
from spiders.rules.hindrances import SENTENCES, Hindrance
from spiders.rules.paths import DETOUR
from spiders.rules.plan import Plan
from spiders.rules.state import Options


class Space(Struct):
    """Its north and west sides are its neighbours' south and east, or the outer wall."""

    number: int
    column: int  # from 0
    row: int
    kind: str  # its id in rooms.toml
    name: str
    corridor: bool
    capacity: int
    weapon: str | None
    east: Side
    south: Side


class Scenery(Struct):
    castle: str  # these three are names, to be shown
    group: str
    level: str
    columns: int
    rows: int
    spaces: list[Space]  # in order, from number 1
    people: dict[str, Inhabitant]  # the whole group, living or not
    spiders: dict[str, Breed]  # by kind
    weapons: dict[str, Weapon]
    effects: dict[str, Effect]
    hindrances: dict[Hindrance, str]
    detour: int  # for drawing the way that a journey will take


def scenery_of(content: SpidersContent, options: Options) -> Scenery:
    plan = content.plans[options.castle]
    return Scenery(
        castle=content.castles[options.castle].name,
        group=content.groups[options.group].name,
        level=content.levels[str(options.level)].name,
        columns=plan.drawing.columns,
        rows=plan.drawing.rows,
        spaces=[_space(plan, number) for number in plan.rooms],
        people=content.members(options.group),
        spiders=content.spiders,
        weapons=content.weapons,
        effects=content.effects,
        hindrances=SENTENCES,
        detour=DETOUR,
    )


def _space(plan: Plan, number: int) -> Space:
    room, drawing = plan.rooms[number], plan.drawing
    row, column = divmod(number - 1, drawing.columns)
    return Space(
        number=number,
        column=column,
        row=row,
        kind=plan.slugs[number],
        name=room.name,
        corridor=room.corridor,
        capacity=room.capacity,
        weapon=room.weapon,
        east=drawing.side(number, number + 1) if column + 1 < drawing.columns else Side.WALL,
        south=drawing.side(number, number + drawing.columns),
    )
