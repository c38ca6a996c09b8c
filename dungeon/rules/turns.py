"""The round of turns, and all that follows an action without the player's say."""

from dungeon.rules import fights, fixtures, pursuit, rolls, vitals
from dungeon.rules.actions import Accept, Continue, EndTurn, Wait
from dungeon.rules.cards import Ailment, Test
from dungeon.rules.events import Recovered, Settled, TurnBegan, TurnEnded
from dungeon.rules.state import Turn, capped
from dungeon.rules.table import Phase, Play, Table, not_held

PATIENCE = 60  # events, after which a wait hands back to the player
_SETTLERS = {
    **dict.fromkeys(rolls.OPPOSED, fights.settle),
    Test.LOOT: fixtures.settle_search,
    Test.DISARM: fixtures.settle_disarm,
    Test.FORCE: fixtures.settle_force,
}


def carry_on(play: Play) -> None:
    """Until the player has a choice to make."""
    while True:
        phase = play.phase
        if phase is Phase.ROLL and not rolls.rerolls(play):
            accept(play, Accept())
        elif phase is Phase.TURN and play.hero.snare:
            close_turn(play)
        elif phase is Phase.ENEMIES and not play.mine.queue:
            open_turn(play)
        elif phase is Phase.ENEMIES and play.mine.through:
            _next_enemy(play)
        else:
            return


def accept(play: Play, _: Accept) -> None:
    roll = rolls.waiting(play)
    result = rolls.result_of(play, roll)
    play.mine.pending = None
    play.tell(Settled(roll.test, result))
    _SETTLERS[roll.test](play, roll, result)


def end_obstacle(table: Table, _: EndTurn) -> str | None:
    return None if fights.attempt_obstacle(table) else not_held(table)


def end(play: Play, action: EndTurn) -> None:
    play.mine.through = action.through
    close_turn(play)


def wait_obstacle(table: Table, _: Wait) -> str | None:
    if not (hunters := table.hunters):
        return "Nothing is coming."
    if table.hero.poison:
        return "You are poisoned, so take your turns one at a time."
    return "An enemy is about to strike." if any(pursuit.can_strike(table, foe) for foe in hunters) else None


def wait(play: Play, action: Wait) -> None:
    while len(play.events) < PATIENCE and not wait_obstacle(play, action):
        end(play, EndTurn(through=True))
        carry_on(play)


def go_on(play: Play, action: Continue) -> None:
    play.mine.through = action.through
    _next_enemy(play)


def _next_enemy(play: Play) -> None:
    assert play.mine.queue
    foe = play.foe(play.mine.queue.pop(0))
    assert foe is not None
    pursuit.act(play, foe)


def close_turn(play: Play) -> None:
    hero, mine = play.hero, play.mine
    hero.snare = max(0, hero.snare - 1)
    if hero.disease and mine.turn.diseased:
        hero.disease -= 1
        if not hero.disease:
            play.tell(Recovered(Ailment.DISEASE))
    mine.queue = [foe.id for foe in play.hunters]
    play.tell(TurnEnded(list(mine.queue)))


def open_turn(play: Play) -> None:
    hero, mine = play.hero, play.mine
    mine.queue, mine.turn = None, Turn(lost=hero.snare > 0, diseased=hero.disease > 0)
    if mine.image:
        mine.image.moved = 0
    play.state.turns = capped(play.state.turns + 1)
    play.tell(TurnBegan(play.state.turns, mine.turn.lost))
    if hero.poison:
        hero.poison -= 1
        vitals.hurt(play, 1, "poison")
        if not hero.poison:
            play.tell(Recovered(Ailment.POISON))
