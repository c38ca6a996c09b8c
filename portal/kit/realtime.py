"""What an engine adds to the contract when its game runs by the clock."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from portal.kit.dice import Dice
from portal.kit.engine import A, Action, Applied, Bot, C, Engine, Event, P, S

SYSTEM = ""  # the actor that is no seat
REACTION_MILLISECONDS = 300
MOST_ACTIONS_A_SECOND = 3


class Advance(Action, frozen=True, tag="advance"):
    """Time passing, as the log records it."""

    ticks: int


class RealTimeEngine(Engine[C, P, S, A]):
    """While it is running, nobody is awaited, and actions come between ticks.

    A browser gets a view once, and then only the events of ticks and actions, as a spectator may see them.
    So those must say all that changes. It gets a view again when the running stops, or if it misses some.
    """

    tick_rate = 10  # in a second of the game's time

    @abstractmethod
    def running(self, state: S) -> bool:
        """Whether ticks are due: not between rounds, while paused, or once it is over."""

    @abstractmethod
    def speed(self, state: S) -> int:
        """Seconds of the game's time in one of the players'."""

    @abstractmethod
    def tick(self, state: S, dice: Dice) -> Sequence[Event]: ...

    @abstractmethod
    def suspend(self, state: S) -> None:
        """Stops the running until a player starts it again. They have all gone."""

    def advance(self, state: S, ticks: int, dice: Dice) -> Applied:
        events: list[Event] = []
        for _ in range(ticks):
            if self.running(state):
                events += self.tick(state, dice)
        return Applied(events)


AnyRealTimeEngine: TypeAlias = RealTimeEngine[Any, Any, Any, Any]


@dataclass
class Reflexes:
    """Holds a bot to a person's limits while a game runs. It may pass, and only its first action counts."""

    seat: str
    bot: Bot
    whims: Dice
    _since_looking: int = 0  # ticks
    _intent: Action | None = None

    def after_tick(self, engine: AnyRealTimeEngine, state: Any) -> Action | None:
        """What it does now, having seen how things stood a reaction ago. That may well be refused."""
        self._since_looking += 1
        due = None
        if self._since_looking * 1000 >= REACTION_MILLISECONDS * engine.tick_rate:
            due, self._intent = self._intent, None
        if not self._intent and self._since_looking * MOST_ACTIONS_A_SECOND >= engine.tick_rate:
            plan = self.bot(engine.content, engine.view(state, self.seat), self.whims)
            self._since_looking, self._intent = 0, next(iter(plan), None)
        return due


def intents_due(engine: AnyRealTimeEngine, state: Any, bots: Sequence[Reflexes]) -> list[tuple[str, Action]]:
    """Ask after each tick."""
    if not engine.running(state):
        return []
    return [(each.seat, action) for each in bots if (action := each.after_tick(engine, state)) is not None]
