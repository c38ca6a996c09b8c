"""The daily challenge: one expedition, by a given hero on a quest that the dice draw."""

from msgspec.structs import replace

from dungeon.rules import quests, rulings
from dungeon.rules.actions import AnyAction, Choose, Enter, Explore, Lay, Leave, TakeQuest
from dungeon.rules.engine import SEAT, DungeonEngine, DungeonOptions
from dungeon.rules.state import Ending, State
from dungeon.rules.table import Play, Table
from dungeon.rules.view import View
from portal.kit.dice import Dice
from portal.kit.engine import Applied, Outcome
from portal.kit.text import counted

HERO = "wick-fennimore"

FOR_A_HALL = 50
# Only for one who comes back
FOR_THE_QUEST = 300
FOR_A_COIN = 10  # or its worth in the pack
FOR_A_LIFE = 5


class ForayEngine(DungeonEngine):
    def setup(self, options: DungeonOptions, dice: Dice) -> State:
        play = Play(self.content, State(), dice)
        rulings.carry_out(play, Choose(HERO))
        easy = [key for key in quests.posted(play) if self.content.quests[key].difficulty]
        for action in (TakeQuest(dice.pick(easy)), Enter()):
            rulings.carry_out(play, action)
        return play.state

    def to_act(self, state: State) -> tuple[str, ...]:
        return (SEAT,) if state.mine else ()

    def apply(self, state: State, seat: str, action: AnyAction, dice: Dice) -> Applied:
        """Halls have dice of their own, so that all meet the same ones however their fights have gone."""
        if state.mine and isinstance(action, Explore | Lay):
            dice = Dice(dice.key, f"{action.__struct_config__.tag}/{len(state.mine.tiles)}")
        applied = super().apply(state, seat, action, dice)
        if not state.hero:
            state.ending = Ending.LINE_ENDED
        return applied

    def view(self, state: State, seat: str | None) -> View:
        view, score = super().view(state, seat), _score(Table(self.content, state))
        for offer in view.offers:
            if isinstance(offer.action, Leave) and not offer.obstacle:
                offer.label = "Leave the mine"
                offer.warning = f"This ends your try, with a score of {score:,}."
        return replace(view, score=score)

    def caption(self, state: State) -> str:
        return f"{counted(state.halls, 'hall')} explored"

    def outcome(self, state: State) -> Outcome | None:
        if state.mine:
            return None
        table, halls = Table(self.content, state), counted(state.halls, "hall")
        if not state.hero:
            return Outcome(
                (), {SEAT: _score(table)}, f"Slain by {state.epitaphs[-1].slain_by} after {halls}."
            )
        quest, winners = ("done", (SEAT,)) if _is_done(table) else ("undone", ())
        words = f"Came back from {halls}, {counted(_haul(table), 'coin')} richer, with the quest {quest}."
        return Outcome(winners, {SEAT: _score(table)}, words)

    def resigned(self, state: State, seat: str) -> Outcome:
        words = f"Never came back from {counted(state.halls, 'hall')}."
        return Outcome((), {SEAT: state.halls * FOR_A_HALL}, words)


def _score(table: Table) -> int:
    """In the mine, it is what leaving would score."""
    explored = table.state.halls * FOR_A_HALL
    if not table.state.hero:
        return explored
    return (
        explored + _is_done(table) * FOR_THE_QUEST + _haul(table) * FOR_A_COIN + table.hero.life * FOR_A_LIFE
    )


def _is_done(table: Table) -> bool:
    return all(quests.fulfilled(table, errand) for errand in table.hero.errands)


def _haul(table: Table) -> int:
    """What the hero has, over what they went in with."""
    items, card = table.content.items, table.card
    had = card.coins + sum(items[each].value for each in card.kit)
    return max(0, table.hero.coins + sum(items[each].value for each in table.hero.items) - had)
