"""Building and removing bonfires. What one does to whoever walks in is part of movement."""

from collections.abc import Mapping

from spiders.rules.board import Board, Play
from spiders.rules.entries import BONFIRE, Role
from spiders.rules.events import FireTended
from spiders.rules.hindrances import Hindrance, refuse_for
from spiders.rules.movement import mover


def why_no_fire(board: Board, floor: Mapping[int, int], who: str) -> Hindrance | None:
    person = board.state.people[who]
    if board.has_role(who, Role.WEAPONLESS):
        return Hindrance.WEAPONLESS
    if person.moves < board.stats(who).move:
        return Hindrance.HAS_MOVED
    if person.room in board.state.fires:
        return None
    if not board.stock(BONFIRE):
        return Hindrance.NO_FIRES_LEFT
    return None if floor[person.room] else Hindrance.NO_FLOOR


def tend_fire(play: Play, who: str) -> None:
    person, fires = mover(play, who), play.state.fires
    refuse_for(why_no_fire(play, play.floor(), who))
    if person.room in fires:
        fires.remove(person.room)
    else:
        fires.append(person.room)
    person.moves = 0
    play.tell(FireTended(who, person.room, burning=person.room in fires))
