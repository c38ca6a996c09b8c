"""States from games between bots, and what must hold of any state."""

import json
from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple

import msgspec

from bench.drills._inputs.odd import Odd
from bench.drills._inputs.trials import Broken, require_none
from portal.kit.dice import Dice
from portal.kit.engine import Event
from portal.kit.playout import AnyEngine, Playout
from portal.kit.realtime import SYSTEM, RealTimeEngine
from portal.kit.simulation import Trial
from portal.kit.simultaneous import SimultaneousEngine
from portal.matches.game import Game

STEPS = 400  # of a game, at most
HOSTED_STEPS = 12  # which are whole turns


class Position(NamedTuple):
    game: Game
    engine: AnyEngine
    options: Any
    stored: bytes
    seat: str  # which may act
    story: str

    def state(self) -> Any:
        return self.engine.load(self.stored, self.engine.state_version)

    @property
    def is_running(self) -> bool:
        return isinstance(self.engine, RealTimeEngine) and self.engine.running(self.state())

    def plan(self, bot: str | None = None) -> list[Any]:
        """What a bot would do, as JSON."""
        view, whims = self.engine.view(self.state(), self.seat), Dice.seeded(self.story, "bots")
        plan: list[Any] = as_json(self.game.rulebook.bot_named(bot)(self.engine.content, view, whims))
        return plan


def positions(
    game: Game, odd: Odd, most: int, typed: dict[str, str] | None = None, bot: str | None = None
) -> list[Position]:
    """From one game. Those from which the rarer actions were taken come first."""
    typed, seed = {**game.rulebook.small_options, **(typed or {})}, odd.random.randrange(10**6)
    playout = Playout.begin(game.rulebook, game.data.content, Trial(str(seed), bot, typed))
    engine, options = playout.engine, playout.engine.read_options(typed)
    by_action: dict[str, list[Position]] = {}
    stored = engine.store(playout.state)
    acting = engine.to_act(playout.state)
    for step, played in enumerate(islice(playout, steps_in(engine))):
        story = f"{game.slug} {typed} with seed {seed} and bot {bot}, at step {step}"
        seat = acting[0] if played.seat == SYSTEM else played.seat
        by_action.setdefault(type(played.action).__name__, []).append(
            Position(game, engine, options, stored, seat, story)
        )
        stored, acting = engine.store(playout.state), engine.to_act(playout.state)
    ranked = [(rank, each) for alike in by_action.values() for rank, each in enumerate(odd.some(alike, most))]
    return [each for _, each in sorted(ranked, key=lambda pair: pair[0])[:most]]


def steps_in(engine: AnyEngine) -> int:
    return HOSTED_STEPS if isinstance(engine, SimultaneousEngine) else STEPS


def as_json(value: object) -> Any:
    return json.loads(msgspec.json.encode(value))


def examine(engine: AnyEngine, state: Any, seat: str | None, events: Sequence[Event] = ()) -> None:
    """It keeps its invariants, opens again as it was saved, and can be shown."""
    require_none(engine.check(state))
    if engine.store(engine.load(stored := engine.store(state), engine.state_version)) != stored:
        raise Broken("The state changes when it is saved and opened.")
    view = engine.view(state, seat)
    shown = engine.display(view) if isinstance(engine, SimultaneousEngine) else view
    msgspec.json.encode(
        [shown, engine.caption(state), engine.outcome(state), [engine.visible(each, seat) for each in events]]
    )


def play_on(game: Game, engine: AnyEngine, options: Any, state: Any, steps: int) -> None:
    bots = dict.fromkeys(engine.seats(options), game.rulebook.usual_bot)
    steps = max(1, steps * steps_in(engine) // STEPS)
    for _ in Playout(engine, state, Dice.seeded("drill", "match"), Dice.seeded("drill", "bots"), bots, steps):
        pass
    examine(engine, state, next(iter(bots)))
