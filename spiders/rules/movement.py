"""Walking, and the orders that save a player from walking everybody by hand."""

from collections.abc import Sequence

from portal.kit.refusal import Refusal
from spiders.rules.board import Board, Creature, Play
from spiders.rules.combat import scorch
from spiders.rules.events import Moved, Ordered, OrderEnd, OrderEnded
from spiders.rules.paths import Path, first_leg, journey, moves_after, paths_from


def mover(board: Board, who: str) -> Creature:
    if not (creature := board.friend(who)).moves:
        raise Refusal(f"{board.called(who)} has no moves left.")
    return creature


def walk(play: Play, who: str, to: int) -> None:
    creature, floor = mover(play, who), play.floor()
    _require_room(play, to)
    if to == creature.room:
        raise Refusal(f"{play.called(who)} is already there.")
    if not floor[to]:
        raise Refusal(f"Room {to} is full.")
    if not (path := paths_from(play, floor, creature.room, creature.moves).get(to)):
        raise Refusal(f"{play.called(who)} cannot reach room {to} this turn.")
    _end_order(play, who, OrderEnd.CANCELLED)
    _follow(play, who, path)


def send(play: Play, party: Sequence[str], to: int, standing: bool) -> None:
    _require_room(play, to)
    travellers = [who for who in dict.fromkeys(party) if play.friend(who).room != to and play.stats(who).move]
    if not travellers:
        raise Refusal("They are there already, or are of a kind that cannot move.")
    if not standing and all(len(_leg(play, who, to)) == 1 for who in travellers):
        raise Refusal(f"None of them can get any nearer to room {to} this turn.")
    for who in travellers:
        if standing:
            play.state.orders[who] = to
            play.tell(Ordered(play.state.phase.seat, who, to))
        else:
            _end_order(play, who, OrderEnd.CANCELLED)
        _advance(play, who, to)


def halt(play: Play, party: Sequence[str]) -> None:
    for who in party:
        play.friend(who)
    if not any(who in play.state.orders for who in party):
        raise Refusal("There is no standing order to cancel.")
    for who in party:
        _end_order(play, who, OrderEnd.CANCELLED)


def marchers(board: Board) -> list[str]:
    return [who for who in board.state.orders if who in board.friends and board.friends[who].moves]


def march(play: Play) -> None:
    """The nearest go first, so as not to block those behind."""
    orders, distances = play.state.orders, play.plan.distances
    for who in sorted(marchers(play), key=lambda who: distances[orders[who]].get(play.creature(who).room, 0)):
        if play.creature(who).room in _enemy_rooms(play):
            _end_order(play, who, OrderEnd.MET_ENEMY)
        else:
            _advance(play, who, orders[who])


def _require_room(board: Board, room: int) -> None:
    if room not in board.plan.rooms:
        raise Refusal(f"The rooms are numbered from 1 to {len(board.plan.rooms)}.")


def _enemy_rooms(board: Board) -> set[int]:
    return {enemy.room for enemy in board.enemies.values()}


def _leg(board: Board, who: str, goal: int) -> Path:
    creature, floor = board.creature(who), board.floor()
    if path := paths_from(board, floor, creature.room, creature.moves).get(goal):
        return path
    stops = {*board.state.fires, *_enemy_rooms(board)}
    return first_leg(journey(board, floor, creature.room, goal), floor, creature.moves, stops)


def _advance(play: Play, who: str, goal: int) -> None:
    if len(path := _leg(play, who, goal)) == 1:
        return
    _follow(play, who, path)
    if path[-1] == goal:
        _end_order(play, who, OrderEnd.ARRIVED)
    elif path[-1] in _enemy_rooms(play):
        _end_order(play, who, OrderEnd.MET_ENEMY)


def _follow(play: Play, who: str, path: Path) -> None:
    creature = play.creature(who)
    creature.room, creature.moves = path[-1], moves_after(play, path, creature.moves)
    play.tell(Moved(who, path, creature.moves))
    if who in play.state.spiders and creature.room in play.state.fires:
        scorch(play, who)


def _end_order(play: Play, who: str, why: OrderEnd) -> None:
    if play.state.orders.pop(who, None):
        play.tell(OrderEnded(play.state.phase.seat, who, why))
