"""The usual bot, which also gives hints. It plans the rest of the phase, from wherever it has got to."""

from portal.kit.dice import Dice
from spiders.bots.aiming import plan_attacks
from spiders.bots.defence import plan_defence
from spiders.bots.hunting import best_growth, plan_hunt
from spiders.bots.sketch import Sketch
from spiders.rules.actions import Done, Grow, SpidersAction
from spiders.rules.content import SpidersContent
from spiders.rules.state import Phase
from spiders.rules.view import View

_PLANNERS = {
    Phase.PERSON_MOVE: plan_defence,
    Phase.PERSON_ATTACK: plan_attacks,
    Phase.SPIDER_MOVE: plan_hunt,
    Phase.SPIDER_ATTACK: plan_attacks,
}


def play_carefully(content: SpidersContent, view: View, dice: Dice) -> list[SpidersAction]:
    """The last action ends the phase: `Grow` in the grow phase, and `Done` in any other."""
    if view.growing:
        return [Grow(best_growth(view.growing))]
    sketch = Sketch(content, view, dice)
    _PLANNERS[view.phase](sketch)
    return [*sketch.steps, Done()]
