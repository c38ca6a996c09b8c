"""Spiders growing, shrinking, bursting into webs and dying, within the cap on each kind."""

from collections import Counter

from portal.kit.refusal import Refusal
from spiders.rules.board import Board, Play
from spiders.rules.entries import Kind
from spiders.rules.events import Cause, Grew, GrowthChosen, Killed, Limit, Shrank, Spawned, Stunted

GROWS_INTO = {Kind.EGG: Kind.BABY, Kind.WEB: Kind.BABY, Kind.BABY: Kind.ADULT}  # an adult lays eggs
SHRINKS_INTO = {Kind.ADULT: Kind.BABY, Kind.BABY: Kind.EGG, Kind.WEB: Kind.EGG}  # an egg dies
MOST_WEBS = 6


def growth_choices(board: Board) -> dict[Kind, int]:
    """How many of each kind would grow. For adults, how many eggs they would lay."""
    totals, headroom, floor = board.totals(), board.headroom(), board.floor()
    mothers = Counter(spider.room for spider in board.state.spiders.values() if spider.kind is Kind.ADULT)
    lays = board.content.spiders[Kind.ADULT].lays
    eggs = sum(min(floor[room], count * lays) for room, count in mothers.items())
    grown = {kind: min(totals[kind], headroom[into]) for kind, into in GROWS_INTO.items()}
    return grown | {Kind.ADULT: min(eggs, headroom[Kind.EGG])}


def grow_all(play: Play, kind: Kind) -> None:
    """Under a cap, the oldest grow first."""
    if not growth_choices(play)[kind]:
        raise Refusal(f"No {play.content.spiders[kind].plural.lower()} can grow now. Choose another kind.")
    play.tell(GrowthChosen(kind))
    for who in [who for who, spider in play.state.spiders.items() if spider.kind is kind]:
        grow(play, who)


def grow(play: Play, who: str) -> None:
    spider = play.state.spiders[who]
    if into := GROWS_INTO.get(spider.kind):
        _become(play, who, into, Grew)
    else:
        _scatter(play, who, Kind.EGG, play.content.spiders[Kind.ADULT].lays, [spider.room])


def shrink(play: Play, who: str) -> None:
    if into := SHRINKS_INTO.get(play.state.spiders[who].kind):
        _become(play, who, into, Shrank)
    else:
        kill(play, who, Cause.SHRINK)


def burst(play: Play, who: str) -> None:
    if not play.headroom()[Kind.WEB]:
        play.tell(Stunted(who, Kind.WEB, Limit.CAP))
        return
    room = play.state.spiders[who].room
    kill(play, who, Cause.WEBS)
    _scatter(play, who, Kind.WEB, play.dice.between(1, MOST_WEBS), [room, *play.plan.neighbours[room]])


def kill(play: Play, who: str, cause: Cause) -> None:
    state = play.state
    dead = state.people.pop(who, None) or state.spiders.pop(who)
    state.orders.pop(who, None)
    state.last_death = state.turn
    play.tell(Killed(who, dead.room, cause))


def _become(play: Play, who: str, kind: Kind, event: type[Grew | Shrank]) -> None:
    spider = play.state.spiders[who]
    if play.headroom()[kind]:
        play.tell(event(who, spider.kind, kind))
        spider.kind = kind
    else:
        play.tell(Stunted(who, kind, Limit.CAP))


def _scatter(play: Play, parent: str, kind: Kind, wanted: int, rooms: list[int]) -> None:
    """Fills the first room, and then overflows into the others evenly."""
    floor, allowed = play.floor(), min(wanted, play.headroom()[kind])
    home, *others = rooms
    places = [home] * floor[home] + [room for nth in range(allowed) for room in others if floor[room] > nth]
    if born := {play.spawn(kind, room): room for room in places[:allowed]}:
        play.tell(Spawned(parent, kind, born))
    if len(born) < wanted:
        play.tell(Stunted(parent, kind, Limit.CAP if len(born) == allowed else Limit.ROOM))
