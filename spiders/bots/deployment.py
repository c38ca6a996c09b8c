"""Choosing where a side should stand. Each mover in turn takes its best room, given the others' choices."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from spiders.bots.sketch import Sketch
from spiders.bots.worth import added
from spiders.rules.actions import Walk
from spiders.rules.paths import paths_from

ROUNDS = 2  # in the second, those who chose first know what company they will have
OVERKILL = 1.25  # dice still help beyond what should be enough, since they may roll low


@dataclass
class Quarry:
    """The enemies in one room."""

    worth: float
    needs: float  # dice to kill them all
    least: float  # dice to kill any
    dealt: float = 0

    def harvest(self, dice: float) -> float:
        return self.worth * min(1.0, dice / (self.needs * OVERKILL)) * min(1.0, (dice + 1) / (self.least + 1))

    @property
    def surviving(self) -> float:
        return max(0.0, 1 - self.dealt / (self.needs * OVERKILL))


Strike: TypeAlias = Sequence[tuple[Quarry, float]]  # one attack, as dice against each room that it affects


class Deployment(ABC):
    def __init__(self, sketch: Sketch, quarries: dict[int, Quarry]) -> None:
        self.sketch = sketch
        self.quarries = quarries
        self.floor = sketch.floor()
        self.posts = {who: creature.room for who, creature in sketch.friends.items()}
        self.company = {room: list[str]() for room in self.floor} | sketch.by_room(sketch.state.phase.seat)
        self._strikes: dict[str, Strike] = {}

    @abstractmethod
    def strikes(self, who: str, room: int) -> Iterator[Strike]:
        """The attacks that could be made from there."""

    @abstractmethod
    def appeal(self, who: str, room: int) -> float:
        """All else that speaks for or against standing there."""

    def at_hand(self, room: int) -> list[Quarry]:
        rooms = [room, *(other for other in self.sketch.plan.neighbours[room] if not self.floor[other])]
        return [self.quarries[each] for each in rooms if each in self.quarries]

    def contribution(self, who: str) -> float:
        """What would be lost without this one's attack."""
        return added(
            each.harvest(each.dealt) - each.harvest(each.dealt - dice) for each, dice in self._strikes[who]
        )

    def decide(self, movers: list[str]) -> None:
        sketch = self.sketch
        choices = {
            who: [each.room, *paths_from(sketch, self.floor, each.room, each.moves if who in movers else 0)]
            for who, each in sketch.friends.items()
        }
        for who in [who for who in choices if who not in movers] + movers * ROUNDS:
            self._leave(who)
            vacant = (room for room in choices[who] if self.floor[room])
            self._enter(who, max(vacant, key=partial(self._rate, who)))

    def carry_out(self) -> None:
        """Some must wait for others to make way. A step into a bonfire may end the plan, so it is last."""
        sketch = self.sketch
        waiting = [who for who, room in self.posts.items() if room != sketch.creature(who).room]
        waiting.sort(key=lambda who: (self.posts[who] in sketch.state.fires, not self.floor[self.posts[who]]))
        for who in waiting * 2:
            if not sketch.guesswork and self.posts[who] != sketch.creature(who).room:
                self._walk_if_possible(who)

    def _walk_if_possible(self, who: str) -> None:
        if self.posts[who] in self.sketch.paths(who):
            self.sketch.do(Walk(who, self.posts[who]))

    def _rate(self, who: str, room: int) -> float:
        gain, strike = self._best_strike(who, room)
        _deal(strike, 1)
        appeal = self.appeal(who, room)
        _deal(strike, -1)
        return gain + appeal

    def _best_strike(self, who: str, room: int) -> tuple[float, Strike]:
        best: tuple[float, Strike] = (0, ())
        for strike in self.strikes(who, room):
            gain = added(each.harvest(each.dealt + dice) - each.harvest(each.dealt) for each, dice in strike)
            if gain > best[0]:
                best = (gain, strike)
        return best

    def _leave(self, who: str) -> None:
        self.floor[self.posts[who]] += 1
        self.company[self.posts[who]].remove(who)
        _deal(self._strikes.pop(who, ()), -1)

    def _enter(self, who: str, room: int) -> None:
        self.posts[who] = room
        self.floor[room] -= 1
        self.company[room].append(who)
        self._strikes[who] = self._best_strike(who, room)[1]
        _deal(self._strikes[who], 1)


def _deal(strike: Strike, sign: int) -> None:
    for quarry, dice in strike:
        quarry.dealt += sign * dice
