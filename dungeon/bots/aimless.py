"""The random bot."""

from dungeon.rules.actions import AnyAction, EndLine, Leave, Walk
from dungeon.rules.content import DungeonContent
from dungeon.rules.view import MineView, View
from portal.kit.dice import Dice

HOMESICKNESS = 10  # percent of moves at which it thinks of leaving; any more and it would seldom meet an end


def play(content: DungeonContent, view: View, dice: Dice) -> list[AnyAction]:
    """Any action on offer, or a walk to anything of interest. It names an heir half of the time."""
    actions = [offer.action for offer in view.offers if not offer.obstacle]
    if EndLine() in actions and dice.chance(50):
        return [EndLine()]
    if view.mine:
        actions += _errands(view.mine)
        if not dice.chance(HOMESICKNESS):
            actions = [action for action in actions if not isinstance(action, Leave)]
    return [dice.pick(actions)]


def _errands(mine: MineView) -> list[Walk]:
    reach = {(each.x, each.y) for each in mine.reach}
    sights = [
        *(edge.at for edge in mine.edges),
        *(loot.at for loot in mine.loot),
        *(each.approach for each in mine.fixtures),
    ]
    return [Walk(at) for at in sights if at is not None and at in reach]
