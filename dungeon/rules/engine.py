"""Dark Dungeon as the portal sees it: one seat, and one match for a whole campaign."""

from collections.abc import Iterator, Mapping, Sequence

from dungeon.rules import lineage, purse, rulings
from dungeon.rules.actions import AnyAction
from dungeon.rules.content import LADDER, DungeonContent
from dungeon.rules.invariants import broken
from dungeon.rules.scenery import Scenery, scenery_of
from dungeon.rules.state import Ending, State
from dungeon.rules.table import Play, Table
from dungeon.rules.view import View
from dungeon.rules.viewing import view_of
from portal.kit.dice import Dice
from portal.kit.engine import Applied, Choice, Engine, Event, Options, Outcome
from portal.kit.text import counted

SEAT = "hero"


class DungeonOptions(Options, frozen=True):
    """Every choice is made in play."""


class DungeonEngine(Engine[DungeonContent, DungeonOptions, State, AnyAction]):
    options_type = DungeonOptions
    state_type = State
    action_type = AnyAction

    def choices(self) -> Mapping[str, Choice]:
        return {}

    def seats(self, options: DungeonOptions) -> Mapping[str, str]:
        return {SEAT: "Hero"}

    def setup(self, options: DungeonOptions, dice: Dice) -> State:
        return State()

    def to_act(self, state: State) -> Sequence[str]:
        return () if state.ending else (SEAT,)

    def apply(self, state: State, seat: str, action: AnyAction, dice: Dice) -> Applied:
        return rulings.carry_out(Play(self.content, state, dice), action)

    def scenery(self, options: DungeonOptions) -> Scenery:
        return scenery_of(self.content)

    def view(self, state: State, seat: str | None) -> View:
        return view_of(Table(self.content, state))

    def visible(self, event: Event, seat: str | None) -> Event:
        return event

    def disguise(self, state: State, seat: str | None, dice: Dice) -> None:
        """A state has no secrets: cards and dice are left to chance until they are shown."""

    def caption(self, state: State) -> str:
        if state.hero is None:
            return f"{state.epitaphs[-1].name} has fallen" if state.epitaphs else "Choosing a hero"
        if state.ending:
            return f"{state.hero.name}, Hero"
        table = Table(self.content, state)
        where = self.content.tiles[table.hall.tile].name if state.mine else "Crossroads Town"
        return f"{state.hero.name}, {where}, {table.rank} of {len(LADDER)} quests"

    def outcome(self, state: State) -> Outcome | None:
        if state.ending is None:
            return None
        table = Table(self.content, state)
        if state.ending is Ending.HERO:
            return Outcome((SEAT,), {SEAT: lineage.score(table)}, _triumph(table))
        last = state.epitaphs[-1]
        done = counted(last.quests, "quest")
        words = f"The line ended with {last.name}, slain by {last.slain_by} after {done}."
        return Outcome((), {SEAT: lineage.score(table)}, words)

    def resigned(self, state: State, seat: str) -> Outcome:
        who = state.hero.name if state.hero else "The family"
        return Outcome((), {SEAT: lineage.score(Table(self.content, state))}, f"{who} gave up the mine.")

    def check(self, state: State) -> Iterator[str]:
        return broken(Table(self.content, state))

    def figures(self, state: State) -> Mapping[str, int | None]:
        content, record, won = self.content, state.record, state.ending is Ending.HERO
        kinds = (
            ("quest", content.quests, record.quests),
            ("hero", content.heroes, record.heroes),
            ("book", content.books, record.books),
            ("path", content.paths, record.paths),
        )
        return {
            "won by the first hero": 1 if won and not state.deaths else None,
            "deaths": state.deaths,
            "turns": state.turns,
            "expeditions": state.expeditions,
            "halls": state.halls,
            "score": lineage.score(Table(content, state)),
            **{f"{kind} {key}": 1 if key in used else None for kind, keys, used in kinds for key in keys},
        }


def _triumph(table: Table) -> str:
    state = table.state
    line = f"after {counted(state.deaths, 'death')} in the family" if state.deaths else "at the first attempt"
    turns, wealth = counted(state.turns, "turn"), counted(purse.wealth(table), "coin")
    return f"{table.hero.name} earned the title of Hero {line}, in {turns} and with {wealth}."
