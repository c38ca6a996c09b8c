"""The rooms that a side could attack after its next move, if the rooms that are full stay so."""

from collections.abc import Iterable, Mapping

from spiders.rules.board import Board
from spiders.rules.entries import Range
from spiders.rules.growth import GROWS_INTO
from spiders.rules.state import Phase


def spider_threat(board: Board, floor: Mapping[int, int]) -> set[int]:
    """As they stand, without growing."""
    moving = board.state.phase is Phase.SPIDER_MOVE
    breeds = board.content.spiders
    biters = (spider for spider in board.state.spiders.values() if breeds[spider.kind].attack)
    starts = ((each.room, each.moves if moving else breeds[each.kind].move) for each in biters)
    return _at_hand(board, floor, _spread(board, floor, starts))


def grown_threat(board: Board, floor: Mapping[int, int]) -> set[int]:
    """Of the spiders that may grow before they next move."""
    if board.state.phase is Phase.SPIDER_MOVE:
        return set()
    headroom, breeds = board.headroom(), board.content.spiders
    grown = {
        kind: breeds[into] for kind, into in GROWS_INTO.items() if headroom[into] and breeds[into].attack
    }
    starts = (
        (each.room, grown[each.kind].move) for each in board.state.spiders.values() if each.kind in grown
    )
    return _at_hand(board, floor, _spread(board, floor, starts))


def people_threat(board: Board, floor: Mapping[int, int]) -> set[int]:
    """With the weapons that they carry."""
    moving = board.state.phase is Phase.PERSON_MOVE
    starts: dict[Range, list[tuple[int, int]]] = {}
    for who, person in board.state.people.items():
        reach = board.content.weapons[person.weapon].range if person.weapon else Range.SAME
        starts.setdefault(reach, []).append((person.room, person.moves if moving else board.stats(who).move))
    rooms: set[int] = set()
    for reach, each in starts.items():
        stands = _spread(board, floor, each)
        aims = _at_hand(board, floor, stands).union(*(board.plan.ranges[reach][room] for room in stands))
        rooms.update(*(board.plan.areas[room] for room in aims) if reach is Range.AREA else [aims])
    return rooms


def _spread(board: Board, floor: Mapping[int, int], starts: Iterable[tuple[int, int]]) -> set[int]:
    """Where any of these creatures, each a room and its moves, could stand."""
    best: dict[int, int] = {}
    queue = sorted(set(starts))
    while queue:
        room, moves = queue.pop()
        if moves > best.get(room, -1):
            best[room] = moves
            onward = (other for other in board.plan.neighbours[room] if moves and floor[other])
            queue += [(other, 0 if other in board.state.fires else moves - 1) for other in onward]
    return set(best)


def _at_hand(board: Board, floor: Mapping[int, int], rooms: set[int]) -> set[int]:
    return rooms | {other for room in rooms for other in board.plan.neighbours[room] if not floor[other]}
