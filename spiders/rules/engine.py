"""Spiders in the Castle, for two seats, in a castle of 64 spaces.

Each turn the people move and attack; then one kind of spider grows, and the spiders move and attack.
What a weapon does is drawn from a deck when it is first used. The side that is left alive wins.
"""

from collections.abc import Iterator, Mapping, Sequence

from portal.kit.dice import Dice
from portal.kit.engine import Applied, Choice, Engine, Event, Outcome
from spiders.rules.actions import SpidersAction
from spiders.rules.board import Board, Play
from spiders.rules.content import SpidersContent
from spiders.rules.disguise import change_secrets
from spiders.rules.dispatch import can_be_undone, perform
from spiders.rules.ending import is_over, outcome_of, resignation
from spiders.rules.entries import Level
from spiders.rules.events import Private
from spiders.rules.invariants import breaches
from spiders.rules.opening import populate
from spiders.rules.phases import begin_phase
from spiders.rules.scenery import Scenery, scenery_of
from spiders.rules.state import PEOPLE, SPIDERS, Options, State
from spiders.rules.view import View
from spiders.rules.viewing import view_of


class SpidersEngine(Engine[SpidersContent, Options, State, SpidersAction]):
    options_type = Options
    state_type = State
    action_type = SpidersAction

    def choices(self) -> Mapping[str, Choice]:
        castles, groups, levels = self.content.castles, self.content.groups, self.content.levels
        return {
            "castle": Choice.among("Castle", castles),
            "group": Choice.among("People", groups),
            "level": Choice(
                "Level",
                {slug: f"{slug}: {level.name}" for slug, level in levels.items()},
                {slug: _head_count(self.content, level) for slug, level in levels.items()},
            ),
        }

    def seats(self, options: Options) -> Mapping[str, str]:
        return {PEOPLE: "The people", SPIDERS: "The spiders"}

    def setup(self, options: Options, dice: Dice) -> State:
        play = Play(self.content, State(options=options), dice)
        populate(play)
        begin_phase(play)
        return play.state

    def to_act(self, state: State) -> Sequence[str]:
        return () if is_over(state) else (state.phase.seat,)

    def apply(self, state: State, seat: str, action: SpidersAction, dice: Dice) -> Applied:
        play = Play(self.content, state, dice)
        perform(play, action)
        return Applied(play.events, can_be_undone(play, action))

    def scenery(self, options: Options) -> Scenery:
        return scenery_of(self.content, options)

    def view(self, state: State, seat: str | None) -> View:
        return view_of(Board(self.content, state), seat)

    def visible(self, event: Event, seat: str | None) -> Event | None:
        return None if isinstance(event, Private) and event.seat != seat else event

    def disguise(self, state: State, seat: str | None, dice: Dice) -> None:
        change_secrets(Board(self.content, state), seat, dice)

    def caption(self, state: State) -> str:
        where = f"{self.content.castles[state.options.castle].name}, level {state.options.level}"
        return f"{where}, turn {state.turn}: people {len(state.people)}, spiders {len(state.spiders)}"

    def outcome(self, state: State) -> Outcome | None:
        return outcome_of(Board(self.content, state))

    def resigned(self, state: State, seat: str) -> Outcome:
        return resignation(Board(self.content, state), seat)

    def check(self, state: State) -> Iterator[str]:
        return breaches(Board(self.content, state))

    def figures(self, state: State) -> Mapping[str, int | None]:
        return {
            "turns": state.turn,
            "survivors": len(state.people) if not state.spiders else None,
            "weapons tried": len(state.effects),
            "turn of a draw": state.turn if state.people and state.spiders and is_over(state) else None,
        }


def _head_count(content: SpidersContent, level: Level) -> str:
    starts = sorted(breed.start for breed in content.spiders.values() if breed.start)
    fewest, most = (sum(starts) + sum(each[: level.doubled]) for each in (starts, starts[::-1]))
    return f"{fewest}{f' to {most}' if most > fewest else ''} spiders to begin with."
