"""Bots playing a match in memory."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple, Self, TypeAlias

from portal.kit.content import Content
from portal.kit.dice import Dice
from portal.kit.engine import Action, Applied, Bot, Engine, Event, Rulebook
from portal.kit.realtime import SYSTEM, Advance, AnyRealTimeEngine, RealTimeEngine, Reflexes, intents_due
from portal.kit.refusal import Refusal
from portal.kit.simulation import Trial, TrialResult
from portal.kit.simultaneous import AnySimultaneousEngine, Host, SimultaneousEngine

AnyEngine: TypeAlias = Engine[Any, Any, Any, Any]


class Played(NamedTuple):
    seat: str
    action: Action
    applied: Applied


def play_plan(
    engine: AnyEngine, state: Any, seat: str, bot: Bot, dice: Dice, whims: Dice
) -> Iterator[Played]:
    """Asks a bot once, and gives each action as it is made. `whims` are the bot's own dice."""
    plan = bot(engine.content, engine.view(state, seat), whims)
    if not plan:
        raise RuntimeError(f"The bot in seat {seat} has nothing to do.")
    for action in plan:
        applied = engine.act(state, seat, action, dice)
        yield Played(seat, action, applied)
        if not applied.undoable or seat not in engine.awaited(state):
            return


@dataclass
class Playout:
    engine: AnyEngine
    state: Any
    dice: Dice
    whims: Dice
    bots: Mapping[str, Bot]  # by seat
    most_steps: int

    @classmethod
    def begin(cls, rulebook: Rulebook, content: Content, trial: Trial) -> Self:
        """The trial's bot takes the first seat, and the usual one the rest."""
        engine = rulebook.engine(content)
        options = engine.read_options(trial.options)
        first, *others = engine.seats(options)
        bots = {first: rulebook.bot_named(trial.bot)} | dict.fromkeys(others, rulebook.usual_bot)
        dice, whims = Dice.seeded(trial.seed, "match"), Dice.seeded(trial.seed, "bots")
        return cls(engine, engine.setup(options, dice), dice, whims, bots, rulebook.most_steps)

    def __iter__(self) -> Iterator[Played]:
        return islice(self._without_end(), self.most_steps)

    def _without_end(self) -> Iterator[Played]:
        engine, state = self.engine, self.state
        while True:
            if isinstance(engine, RealTimeEngine) and engine.running(state):
                yield from self._run(engine)
            elif isinstance(engine, SimultaneousEngine) and engine.to_act(state):
                yield self._host(engine)
            elif seats := engine.awaited(state):
                yield from play_plan(engine, state, seats[0], self.bots[seats[0]], self.dice, self.whims)
            else:
                return

    def _host(self, engine: AnySimultaneousEngine) -> Played:
        orders = {
            seat: list(self.bots[seat](engine.content, engine.view(self.state, seat), self.whims))
            for seat in engine.to_act(self.state)
        }
        return Played(SYSTEM, Host(orders), engine.host(self.state, orders, self.dice))

    def _run(self, engine: AnyRealTimeEngine) -> Iterator[Played]:
        """A step is at most a second, and ends where a bot acts."""
        state, dice = self.state, self.dice
        players = [Reflexes(seat, bot, self.whims) for seat, bot in self.bots.items()]
        while engine.running(state):
            ticks, events, due = 0, list[Event](), list[tuple[str, Action]]()
            while engine.running(state) and ticks < engine.tick_rate and not due:
                ticks += 1
                events += engine.tick(state, dice)
                due = intents_due(engine, state, players)
            yield Played(SYSTEM, Advance(ticks), Applied(events))
            for seat, action in due:
                with suppress(Refusal):
                    yield Played(seat, action, engine.act(state, seat, action, dice))


def simulate(rulebook: Rulebook, content: Content, trial: Trial) -> TrialResult:
    playout = Playout.begin(rulebook, content, trial)
    steps = sum(1 for _ in playout)
    engine, state = playout.engine, playout.state
    outcome = engine.outcome(state)
    return TrialResult(
        won=outcome is not None and next(iter(playout.bots)) in outcome.winners,
        finished=outcome is not None,
        final_state=engine.store(state),
        figures={"steps": steps, **engine.figures(state)},
    )
