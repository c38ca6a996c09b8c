"""The bots that play to win."""

from collections.abc import Sequence

from msgspec.structs import replace

from castle_td.bots.fighting import fight
from castle_td.bots.shopping import go_shopping
from castle_td.bots.survey import Survey
from castle_td.rules.actions import CastleAction
from castle_td.rules.content import CastleContent
from castle_td.rules.entries import Harm
from castle_td.rules.state import Phase
from castle_td.rules.view import View
from portal.kit.dice import Dice


def play_carefully(content: CastleContent, view: View, dice: Dice) -> Sequence[CastleAction]:
    survey = Survey(content, view)
    if view.phase is Phase.BUILDING:
        return go_shopping(survey, dice)
    action = fight(survey) if view.phase is Phase.FIGHTING and not view.paused else None
    return [action] if action else []


def play_archers_alone(content: CastleContent, view: View, dice: Dice) -> Sequence[CastleAction]:
    """As carefully, but as if the shop had nothing else."""
    survey = Survey(content, view)
    shop, attacks = survey.me.shop, {slug: kind.attack for slug, kind in content.defenders.items()}
    bows = {slug for slug, attack in attacks.items() if attack and attack.harm is Harm.ARROWS}
    stock = survey.me.stock | {slug: 0 for slug in shop.defenders if slug not in bows}
    me = replace(survey.me, stock=stock)
    return play_carefully(content, replace(view, players=view.players | {survey.seat: me}), dice)
