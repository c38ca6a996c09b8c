"""A battle fought again for a screen, with a frame for each tick."""

from msgspec import Struct

from lurkers.rules.battle.fight import Fight
from lurkers.rules.battle.side import Side
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.fight import Shot, Unit, Verdict


class Pose(Struct, frozen=True, array_like=True):
    """One side after a tick."""

    x: int
    shield: int
    damage: int
    crew: int
    torps: int
    stock: int  # the fighters that are aboard
    fighters: list[tuple[int, int, int]]  # the slot, x and heading of each in flight


class Film(Struct, frozen=True):
    frames: list[tuple[Pose, Pose]]  # left and right; the first is before any tick
    shots: list[Shot]
    verdict: Verdict


def film(content: LurkersContent, left: Unit, right: Unit, seed: int) -> Film:
    battle = Fight(content, left, right, seed)
    battle.shots = []
    frames = [(_pose(battle.left), _pose(battle.right))]
    while not battle.is_over():
        battle.tick()
        frames.append((_pose(battle.left), _pose(battle.right)))
    return Film(frames, battle.shots, battle.verdict())


def _pose(side: Side) -> Pose:
    heading = side.heading
    fighters = [(each.slot, each.x, heading if each.is_outbound else -heading) for each in side.airborne]
    return Pose(side.x, side.shield, side.damage, side.crew, side.torps, side.stock, fighters)
