"""Castle, a tower defence for one to four players, who win or lose together.

Between waves they build and upgrade at leisure. When all are ready a wave walks the road, at ten ticks a
second, and batters the gates if it gets there. Only nets and earthquakes are aimed by hand.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial

from castle_td.rules.actions import CastleAction
from castle_td.rules.battle import Battle, Position
from castle_td.rules.campaign import Campaign
from castle_td.rules.content import CastleContent
from castle_td.rules.dispatch import PURCHASES, is_running, perform, play_tick
from castle_td.rules.ending import outcome_as_it_stands
from castle_td.rules.figures import figures_of
from castle_td.rules.invariants import breaches
from castle_td.rules.measures import SECOND
from castle_td.rules.scenery import Scenery, scenery_of
from castle_td.rules.state import SEATS, Options, Phase, State
from castle_td.rules.view import View
from castle_td.rules.viewing import view_of, waves_in_sight
from castle_td.rules.waves import opening
from portal.kit.dice import Dice
from portal.kit.engine import Applied, Choice, Event, Outcome
from portal.kit.realtime import RealTimeEngine
from portal.kit.text import counted


class CastleEngine(RealTimeEngine[CastleContent, Options, State, CastleAction]):
    options_type = Options
    state_type = State
    action_type = CastleAction
    tick_rate = SECOND

    def __init__(self, content: CastleContent) -> None:
        super().__init__(content)
        self.campaign = cache(partial(Campaign, content))

    def choices(self) -> Mapping[str, Choice]:
        return {
            "difficulty": Choice.among("Difficulty", self.content.difficulty_named),
            "players": Choice("Players", {str(n): counted(n, "player") for n in range(1, len(SEATS) + 1)}),
        }

    def seats(self, options: Options) -> Mapping[str, str]:
        return {seat: seat.title() for seat in SEATS[: options.players]}

    def setup(self, options: Options, dice: Dice) -> State:
        return opening(self.campaign(options), options)

    def to_act(self, state: State) -> Sequence[str]:
        return () if state.phase is Phase.OVER else tuple(state.players)

    def awaited(self, state: State) -> Sequence[str]:
        if state.phase is not Phase.BUILDING:
            return ()
        return tuple(seat for seat, player in state.players.items() if not player.ready)

    def apply(self, state: State, seat: str, action: CastleAction, dice: Dice) -> Applied:
        battle = Battle(self.campaign(state.options), state, dice)
        perform(battle, seat, action)
        return Applied(battle.events, state.phase is Phase.BUILDING and isinstance(action, PURCHASES))

    def running(self, state: State) -> bool:
        return is_running(state)

    def speed(self, state: State) -> int:
        return state.speed

    def tick(self, state: State, dice: Dice) -> Sequence[Event]:
        battle = Battle(self.campaign(state.options), state, dice)
        play_tick(battle)
        return battle.events

    def suspend(self, state: State) -> None:
        state.paused = state.phase is Phase.FIGHTING

    def scenery(self, options: Options) -> Scenery:
        return scenery_of(self.content, options)

    def view(self, state: State, seat: str | None) -> View:
        return view_of(self._position(state), seat)

    def visible(self, event: Event, seat: str | None) -> Event | None:
        return event

    def disguise(self, state: State, seat: str | None, dice: Dice) -> None:
        """Nothing is secret: a riddle's words give its answer away to whoever can read them."""

    def caption(self, state: State) -> str:
        position = self._position(state)
        wave, _ = waves_in_sight(position)
        difficulty = position.campaign.difficulty
        return f"{wave.title} on {difficulty.name}, gates {state.gates} of {difficulty.gates}"

    def outcome(self, state: State) -> Outcome | None:
        return self.abandoned(state) if state.phase is Phase.OVER else None

    def resigned(self, state: State, seat: str) -> Outcome | None:
        return self.abandoned(state) if len(state.players) == 1 else None

    def abandoned(self, state: State) -> Outcome:
        return outcome_as_it_stands(self._position(state))

    def check(self, state: State) -> Iterator[str]:
        if state.options.difficulty not in self.content.difficulty_named:
            return iter(["the difficulty is unknown"])
        return breaches(self._position(state))

    def figures(self, state: State) -> Mapping[str, int | None]:
        return figures_of(self._position(state))

    def _position(self, state: State) -> Position:
        return Position(self.campaign(state.options), state)
