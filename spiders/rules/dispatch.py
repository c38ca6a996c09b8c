"""Takes an action to its rule, if the phase allows it."""

from portal.kit.refusal import Refusal
from spiders.rules import actions
from spiders.rules.actions import SpidersAction
from spiders.rules.board import Play
from spiders.rules.bonfires import tend_fire
from spiders.rules.carrying import drop, grab, trade
from spiders.rules.events import Targeted
from spiders.rules.growth import grow_all
from spiders.rules.movement import halt, march, marchers, send, walk
from spiders.rules.phases import end_phase
from spiders.rules.state import ATTACK_PHASES, MOVE_PHASES, Phase
from spiders.rules.targets import aim

_EXPECTED = {
    Phase.PERSON_MOVE: "Move the people, or press Done.",
    Phase.PERSON_ATTACK: "Set attacks, or press Done.",
    Phase.SPIDER_GROW: "Choose which kind grows.",
    Phase.SPIDER_MOVE: "Move the spiders, or press Done.",
    Phase.SPIDER_ATTACK: "Set attacks, or press Done.",
}


def perform(play: Play, action: SpidersAction) -> None:
    phase = play.state.phase
    match action:
        case actions.Walk() | actions.Send() | actions.Halt() | actions.March() if phase in MOVE_PHASES:
            _move(play, action)
        case actions.Grab() | actions.Drop() | actions.Trade() | actions.Fire() if phase is Phase.PERSON_MOVE:
            _equip(play, action)
        case actions.Aim(attacks) if phase in ATTACK_PHASES:
            aim(play, attacks)
        case actions.Grow(kind) if phase is Phase.SPIDER_GROW:
            grow_all(play, kind)
            end_phase(play)
        case actions.Done() if phase is not Phase.SPIDER_GROW:
            end_phase(play)
        case _:
            raise Refusal(f"That cannot be done in the {phase.words} phase. {_EXPECTED[phase]}")


def can_be_undone(play: Play, action: SpidersAction) -> bool:
    final = isinstance(action, actions.Done | actions.Grow)
    return not final and not any(isinstance(event, Targeted) for event in play.events)


def _move(play: Play, action: actions.Walk | actions.Send | actions.Halt | actions.March) -> None:
    match action:
        case actions.Walk(who, to):
            walk(play, who, to)
        case actions.Send(party, to, standing):
            send(play, party, to, standing)
        case actions.Halt(party):
            halt(play, party)
        case actions.March():
            if not marchers(play):
                raise Refusal("Nobody with a standing order has moves left.")
            march(play)


def _equip(play: Play, action: actions.Grab | actions.Drop | actions.Trade | actions.Fire) -> None:
    match action:
        case actions.Grab(who):
            grab(play, who)
        case actions.Drop(who):
            drop(play, who)
        case actions.Trade(who, partner):
            trade(play, who, partner)
        case actions.Fire(who):
            tend_fire(play, who)
