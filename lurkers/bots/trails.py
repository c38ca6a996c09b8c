"""Where the Lurkers were last seen or felt."""

from typing import NamedTuple

from lurkers.bots.desk import Desk
from lurkers.bots.forces import Force
from lurkers.bots.strength import lurker_strength
from lurkers.rules.model.knowledge import ShipSighting
from lurkers.rules.model.menace import JUMP, LURKER, Tidings
from lurkers.rules.model.space import is_within


class Trail(NamedTuple):
    x: int
    y: int
    turn: int
    strength: int
    quarry: ShipSighting | None = None  # if they are in sight


def trails_of(desk: Desk, tidings: Tidings, forces: list[Force]) -> list[Trail]:
    """Only the freshest."""
    seen = [_sighted(desk, force) for force in forces if force.leader.owner == LURKER]
    usual = lurker_strength(desk.content, tidings.settings) * tidings.settings.ships
    felt = []
    for strike in tidings.strikes:
        star = desk.view.chart[strike.planet]
        if not any(each.turn >= strike.turn and is_within(JUMP, each, star) for each in seen):
            last = max(seen, key=lambda each: (each.turn, each.strength), default=None)
            felt.append(Trail(star.x, star.y, strike.turn, last.strength if last else usual))
    latest = max((each.turn for each in seen + felt), default=0)
    return [each for each in seen + felt if each.turn == latest]


def _sighted(desk: Desk, force: Force) -> Trail:
    turn = force.leader.turn
    return Trail(force.x, force.y, turn, force.strength, force.leader if turn == desk.view.turn else None)
