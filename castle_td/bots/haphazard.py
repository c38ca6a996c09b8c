"""A player with no plan, who tries every kind of action that a bot may."""

from collections.abc import Sequence

from castle_td.bots.survey import Survey
from castle_td.rules.actions import Build, CastleAction, Give, Go, Net, Quake, Sell, Upgrade
from castle_td.rules.content import CastleContent
from castle_td.rules.state import Phase
from castle_td.rules.view import View
from portal.kit.dice import Dice

FIDGETS = 10  # percent of its looks at a running wave that lead to something
DAWDLES = 85  # percent of its turns between waves that are not spent on getting ready


def play_at_random(content: CastleContent, view: View, dice: Dice) -> Sequence[CastleAction]:
    survey = Survey(content, view)
    if view.phase is Phase.BUILDING:
        deeds = _purchases(survey, dice)
        return [dice.pick(deeds) if deeds and dice.chance(DAWDLES) else Go()]
    deeds = [*_purchases(survey, dice), *_blows(survey, dice)] if dice.chance(FIDGETS) else []
    return [dice.pick(deeds)] if deeds else []


def _purchases(survey: Survey, dice: Dice) -> list[CastleAction]:
    me = survey.me
    sites = {kind: survey.vacant(kind) for kind in me.shop.defenders if survey.can_build(kind)}
    deeds: list[CastleAction] = [Build(kind, dice.pick(free)) for kind, free in sites.items() if free]
    deeds += [Upgrade(track) for track in me.shop.tracks if survey.can_upgrade(track)]
    if survey.mine and dice.chance(FIDGETS):
        deeds.append(Sell(dice.pick(survey.mine).id))
    if me.gold and (others := [seat for seat in survey.view.players if seat != survey.seat]):
        deeds.append(Give(dice.pick(others), dice.between(1, me.gold)))
    return deeds


def _blows(survey: Survey, dice: Dice) -> list[CastleAction]:
    deeds: list[CastleAction] = [Quake(each.id) for each in survey.mine if each.charges]
    if survey.view.enemies:
        deeds.append(Net(survey.terrain.point_at(dice.pick(survey.view.enemies).at)))
    return deeds
