"""For each action: when it may be taken, what may stand in its way, and what it does."""

from collections.abc import Callable
from typing import Any, NamedTuple

from dungeon.rules import actions as do
from dungeon.rules import (
    events,
    expeditions,
    exploring,
    fights,
    fixtures,
    lineage,
    pack,
    powers,
    purse,
    quests,
    rolls,
    rumours,
    spells,
    town,
    turns,
    vitals,
    walking,
)
from dungeon.rules.table import Phase, Play, Table
from portal.kit.engine import Action, Applied
from portal.kit.refusal import refuse


class Ruling(NamedTuple):
    phases: tuple[Phase, ...]
    obstacle: Callable[[Table, Any], str | None] | None
    perform: Callable[[Play, Any], None]


_TOWN, _TURN, _EITHER = (Phase.TOWN,), (Phase.TURN,), (Phase.TOWN, Phase.TURN)

_RULINGS: dict[type[Action], Ruling] = {
    do.Choose: Ruling((Phase.CHOOSING,), lineage.choose_obstacle, lineage.choose),
    do.EndLine: Ruling((Phase.CHOOSING,), lineage.end_obstacle, lineage.end),
    do.TakeQuest: Ruling(_TOWN, quests.take_obstacle, quests.take),
    do.Abandon: Ruling(_TOWN, quests.abandon_obstacle, quests.abandon),
    do.HandIn: Ruling(_TOWN, quests.hand_in_obstacle, quests.hand_in),
    do.Claim: Ruling(_TOWN, quests.claim_obstacle, quests.claim),
    do.Decline: Ruling(_TOWN, quests.decline_obstacle, quests.decline),
    do.Buy: Ruling(_TOWN, town.buy_obstacle, town.buy),
    do.Sell: Ruling(_TOWN, town.sell_obstacle, town.sell),
    do.Rest: Ruling(_TOWN, town.rest_obstacle, town.rest),
    do.Gossip: Ruling(_TOWN, rumours.gossip_obstacle, rumours.gossip),
    do.Study: Ruling(_TOWN, town.study_obstacle, town.study),
    do.Follow: Ruling(_TOWN, town.follow_obstacle, town.follow),
    do.Deposit: Ruling(_TOWN, purse.deposit_obstacle, purse.deposit),
    do.Withdraw: Ruling(_TOWN, purse.withdraw_obstacle, purse.withdraw),
    do.Enter: Ruling(_TOWN, expeditions.enter_obstacle, expeditions.enter),
    do.Equip: Ruling(_EITHER, pack.equip_obstacle, pack.equip),
    do.Unequip: Ruling(_EITHER, pack.unequip_obstacle, pack.unequip),
    do.Use: Ruling(_EITHER, pack.use_obstacle, pack.use),
    do.Drop: Ruling(_EITHER, pack.drop_obstacle, pack.drop),
    do.Walk: Ruling(_TURN, walking.walk_obstacle, walking.walk),
    do.Run: Ruling(_TURN, walking.run_obstacle, walking.run),
    do.Explore: Ruling(_TURN, exploring.explore_obstacle, exploring.explore),
    do.Search: Ruling(_TURN, fixtures.search_obstacle, fixtures.search),
    do.Unlock: Ruling(_TURN, fixtures.unlock_obstacle, fixtures.unlock),
    do.Force: Ruling(_TURN, fixtures.force_obstacle, fixtures.force),
    do.Disarm: Ruling(_TURN, fixtures.disarm_obstacle, fixtures.disarm),
    do.Camp: Ruling(_TURN, fixtures.camp_obstacle, fixtures.camp),
    do.Take: Ruling(_TURN, pack.take_obstacle, pack.take),
    do.Attack: Ruling(_TURN, fights.attack_obstacle, fights.attack),
    do.Flee: Ruling(_TURN, fights.flee_obstacle, fights.flee),
    do.Cast: Ruling(_TURN, spells.cast_obstacle, spells.cast),
    do.SendImage: Ruling(_TURN, spells.send_obstacle, spells.send),
    do.Unleash: Ruling(_TURN, powers.unleash_obstacle, powers.unleash),
    do.EndTurn: Ruling(_TURN, turns.end_obstacle, turns.end),
    do.Wait: Ruling(_TURN, turns.wait_obstacle, turns.wait),
    do.Leave: Ruling(_TURN, expeditions.leave_obstacle, expeditions.leave),
    do.Continue: Ruling((Phase.ENEMIES,), None, turns.go_on),
    do.Lay: Ruling((Phase.TILE,), exploring.lay_obstacle, exploring.lay),
    do.Pick: Ruling((Phase.CHEST,), fixtures.pick_obstacle, fixtures.pick),
    do.Reroll: Ruling((Phase.ROLL,), rolls.reroll_obstacle, rolls.reroll),
    do.Accept: Ruling((Phase.ROLL,), None, turns.accept),
}

_NOT_NOW = {
    Phase.CHOOSING: "Choose a hero first.",
    Phase.TOWN: "You cannot do that in town.",
    Phase.TURN: "You cannot do that now.",
    Phase.TILE: "Lay the tile that you drew first.",
    Phase.CHEST: "Choose a card from the chest first.",
    Phase.ROLL: "Reroll or accept the result first.",
    Phase.ENEMIES: "It is the enemies' turn.",
    Phase.OVER: "The game is over.",
}

_MOVEMENT = (do.Walk, do.Run, do.SendImage, do.EndTurn)  # all else rules out a Run in the same turn
_UNDOABLE = (
    *(do.TakeQuest, do.Abandon, do.Claim, do.Decline, do.Buy, do.Sell, do.Rest, do.Study, do.Follow),
    *(do.Deposit, do.Withdraw, do.Equip, do.Unequip, do.Take, do.Drop, do.Run, do.SendImage),
)
_PLAIN_WALKING = (events.Walked, events.TurnEnded, events.TurnBegan)


def obstacle_to(table: Table, action: Action) -> str | None:
    ruling, phase = _RULINGS[type(action)], table.phase
    if phase not in ruling.phases:
        return _NOT_NOW[phase]
    return ruling.obstacle(table, action) if ruling.obstacle else None


def carry_out(play: Play, action: Action) -> Applied:
    refuse(obstacle_to(play, action))
    if play.phase is Phase.TURN and not isinstance(action, _MOVEMENT):
        play.mine.turn.acted = True
    try:
        _RULINGS[type(action)].perform(play, action)
        turns.carry_on(play)
    except vitals.Slain as slain:
        lineage.bury(play, slain.cause)
    plain_walk = isinstance(action, do.Walk) and all(isinstance(each, _PLAIN_WALKING) for each in play.events)
    return Applied(play.events, undoable=plain_walk or isinstance(action, _UNDOABLE))
