"""Ways through the castle. A full room cannot be entered, and a bonfire ends a move."""

from collections.abc import Collection, Mapping
from heapq import heappop, heappush
from typing import TypeAlias

from spiders.rules.board import Board

Path: TypeAlias = tuple[int, ...]  # from where it starts to where it ends, both included

DETOUR = 4  # extra steps that a long journey will take to avoid a bonfire or a full room


def paths_from(board: Board, floor: Mapping[int, int], start: int, moves: int) -> dict[int, Path]:
    """A shortest path to each other room in reach."""
    paths: dict[int, Path] = {start: (start,)}
    queue = [start] if moves else []
    for room in queue:
        for other in board.plan.neighbours[room]:
            if other not in paths and floor[other]:
                paths[other] = (*paths[room], other)
                if len(paths[other]) <= moves and other not in board.state.fires:
                    queue.append(other)
    del paths[start]
    return paths


def moves_after(board: Board, path: Path, moves: int) -> int:
    return 0 if path[-1] in board.state.fires else moves - len(path) + 1


def journey(board: Board, floor: Mapping[int, int], start: int, goal: int) -> Path:
    """The best way over several turns, in which time a full room may empty. It stays put if there is none."""
    queue: list[tuple[int, Path]] = [(0, (start,))]
    seen = {start}
    while queue:
        cost, path = heappop(queue)
        if path[-1] == goal:
            return path
        for room in board.plan.neighbours[path[-1]]:
            if room not in seen:
                seen.add(room)
                hindered = room in board.state.fires or not floor[room]
                heappush(queue, (cost + 1 + DETOUR * hindered, (*path, room)))
    return (start,)


def first_leg(path: Path, floor: Mapping[int, int], moves: int, stops: Collection[int]) -> Path:
    """As much of a journey as can be walked now."""
    for steps, room in enumerate(path[1 : moves + 1], start=1):
        if not floor[room]:
            return path[:steps]
        if room in stops:
            return path[: steps + 1]
    return path[: moves + 1]
