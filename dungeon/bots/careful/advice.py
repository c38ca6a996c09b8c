"""What to think of in each phase, the most pressing first. The first advice that applies is taken."""

from collections.abc import Callable

from dungeon.bots.careful import chores, delving, fighting, packing, questing, remedies, retreat, shopping
from dungeon.bots.careful.outlook import Advice, Outlook
from dungeon.rules.actions import AnyAction, Choose, Continue, EndLine, EndTurn, Enter
from dungeon.rules.content import DungeonContent
from dungeon.rules.table import Phase
from dungeon.rules.view import View
from portal.kit.dice import Dice


def play(content: DungeonContent, view: View, dice: Dice) -> list[AnyAction]:
    look = Outlook(content, view, dice)
    concerns = _HUNTED if view.phase is Phase.TURN and look.mine.hunted else _CONCERNS[view.phase]
    return [next(action for concern in concerns if (action := concern(look)))]


def _choose_hero(look: Outlook) -> Advice:
    """A death ends the line, so that a win is always the first hero's."""
    return look.legal(EndLine()) or look.dice.pick(look.offered(Choose)).action


def _catch_breath(look: Outlook) -> Advice:
    return EndTurn() if look.mine.ran else None


_Concerns = tuple[Callable[[Outlook], Advice], ...]

_HUNTED: _Concerns = (
    *(retreat.slip_out, remedies.stay_alive, packing.arm, fighting.use_power, retreat.get_away),
    *(fighting.strike, chores.meanwhile, fighting.close_in, lambda _: EndTurn(through=True)),
)
_CONCERNS: dict[Phase, _Concerns] = {
    Phase.CHOOSING: (_choose_hero,),
    Phase.TOWN: (
        *(questing.settle_prize, questing.hand_in, questing.take_quests, packing.arm),
        *(shopping.sell, shopping.rest, shopping.gossip, shopping.buy, shopping.stash, lambda _: Enter()),
    ),
    Phase.TURN: (
        *(remedies.outlast_poison, _catch_breath, packing.arm, remedies.snack),
        *(chores.tidy_up, delving.patch_up, delving.press_on, delving.go_home),
    ),
    Phase.TILE: (delving.lay,),
    Phase.CHEST: (packing.pick,),
    Phase.ROLL: (fighting.second_chance,),
    Phase.ENEMIES: (lambda _: Continue(through=True),),
}
