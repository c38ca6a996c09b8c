"""A bot tries its plan on a copy of what it can see, so that each step is legal after those before it."""

from copy import copy

from portal.kit.dice import Dice
from spiders.rules.actions import SpidersAction
from spiders.rules.board import Play
from spiders.rules.content import SpidersContent
from spiders.rules.dispatch import can_be_undone, perform
from spiders.rules.ending import QUIET_TURNS
from spiders.rules.paths import Path, paths_from
from spiders.rules.state import State
from spiders.rules.view import View


class Sketch(Play):
    def __init__(self, content: SpidersContent, view: View, dice: Dice) -> None:
        super().__init__(content, _state_in(view), dice)
        self.steps: list[SpidersAction] = []
        self.guesswork = False  # a step has rolled dice, so the real game may now differ
        # From 1 down towards 0 as a draw comes near, so that somebody breaks a stand-off.
        self.caution = min(1.0, max(0.0, (view.draw_in - 5) / (QUIET_TURNS - 6)))

    def do(self, action: SpidersAction) -> None:
        self.events.clear()
        perform(self, action)
        self.steps.append(action)
        self.guesswork = not can_be_undone(self, action)

    def free_movers(self) -> list[str]:
        """A standing order is the player's own decision."""
        return [who for who, each in self.friends.items() if each.moves and who not in self.state.orders]

    def paths(self, who: str) -> dict[int, Path]:
        creature = self.creature(who)
        return paths_from(self, self.floor(), creature.room, creature.moves)


def _state_in(view: View) -> State:
    return State(
        options=view.options,
        turn=view.turn,
        phase=view.phase,
        people={who: copy(person) for who, person in view.people.items()},
        spiders={who: copy(spider) for who, spider in view.spiders.items()},
        fires=view.fires.copy(),
        effects={weapon: stock.effect for weapon, stock in view.weapons.items() if stock.effect},
        orders=view.orders.copy(),
        attacks=view.attacking.attacks.copy() if view.attacking else {},
        spawned=max(int(who[1:]) for who in view.spiders),
    )
