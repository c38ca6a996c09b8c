"""The random bot: it does whatever the view offers, one thing at a time."""

from collections.abc import Iterator

from portal.kit.dice import Dice
from spiders.rules import actions
from spiders.rules.actions import SpidersAction
from spiders.rules.content import SpidersContent
from spiders.rules.state import PEOPLE, Attack
from spiders.rules.view import Attacking, Moving, View

CHANCE_TO_STOP = 5  # percent, at each step of a move phase


def play_at_random(content: SpidersContent, view: View, dice: Dice) -> list[SpidersAction]:
    if view.growing:
        return [actions.Grow(dice.pick([kind for kind, count in view.growing.items() if count]))]
    if view.attacking:
        attacks = {who: dice.pick(list(_attacks(view.attacking, who))) for who in view.attacking.attackers}
        return [actions.Aim(dict(attacks)), actions.Done()]
    assert view.moving
    if not view.moving.movers or dice.chance(CHANCE_TO_STOP):
        return [actions.Done()]
    who = dice.pick(list(view.moving.movers))
    choices = [*_moves(content, view, view.moving, who, dice), *_deeds(view, view.moving, who, dice)]
    return [dice.pick(choices or [actions.Done()])]


def _attacks(attacking: Attacking, who: str) -> Iterator[Attack]:
    attacker = attacking.attackers[who]
    for armed, index in ((False, attacker.hands), (True, attacker.weapon)):
        if index is not None:
            yield from (Attack(target, armed) for target in attacking.targets[index].ids)


def _moves(
    content: SpidersContent, view: View, moving: Moving, who: str, dice: Dice
) -> Iterator[SpidersAction]:
    yield from (actions.Walk(who, room) for room in moving.reaches[moving.movers[who].reach])
    goal = dice.pick(list(content.plans[view.options.castle].rooms))
    if goal != (view.people.get(who) or view.spiders[who]).room:
        yield actions.Send((who,), goal, standing=True)
    if who in view.orders:
        yield from (actions.Halt((who,)), actions.March())


def _deeds(view: View, moving: Moving, who: str, dice: Dice) -> Iterator[SpidersAction]:
    if view.acting != PEOPLE:
        return
    mover = moving.movers[who]
    if not mover.no_grab:
        yield actions.Grab(who)
    if not mover.no_drop:
        yield actions.Drop(who)
    if not mover.no_fire:
        yield actions.Fire(who)
    if mover.partners:
        yield actions.Trade(who, dice.pick(mover.partners))
