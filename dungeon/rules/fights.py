"""Attacking, fleeing, and the tricks of an enemy that wins."""

from dungeon.rules import foes, purse, rolls, vitals
from dungeon.rules.actions import Attack, Flee
from dungeon.rules.cards import Ailment, Deed, Test, Trick
from dungeon.rules.deeds import credit
from dungeon.rules.events import Result, TrickPlayed
from dungeon.rules.state import Foe, Roll
from dungeon.rules.table import Play, Table, not_running

CRUSHING_DAMAGE = 2


def attempt_obstacle(table: Table) -> str | None:
    return "You have had your one attack or flee attempt." if table.mine.turn.fought else not_running(table)


def attack_obstacle(table: Table, action: Attack) -> str | None:
    return (
        attempt_obstacle(table)
        if table.foe(action.foe) in table.adjacent_foes
        else "That enemy is not adjacent."
    )


def attack(play: Play, action: Attack) -> None:
    foe = play.foe(action.foe)
    assert foe is not None
    _attempt(play, Test.ATTACK, foe)


def flee_obstacle(table: Table, _: Flee) -> str | None:
    return attempt_obstacle(table) if table.holders else "No enemy holds you."


def strongest_holder(table: Table) -> Foe:
    return max(table.holders, key=lambda foe: table.enemy(foe).attack)


def flee(play: Play, _: Flee) -> None:
    _attempt(play, Test.FLEE, strongest_holder(play))


def _attempt(play: Play, test: Test, foe: Foe) -> None:
    play.mine.turn.fought = True
    rolls.roll(play, test, foe.at)


def settle(play: Play, roll: Roll, result: Result) -> None:
    foe = play.foe_at(roll.at)
    assert foe is not None
    if result is Result.TIE:
        credit(play, Deed.TIE)
    elif result is Result.LOSE:
        _suffer(play, foe, roll)
    elif roll.test is Test.FLEE:
        play.mine.turn.slipped = [each.id for each in play.adjacent_foes]
    else:
        foes.wound(play, foe)


def _suffer(play: Play, foe: Foe, roll: Roll) -> None:
    enemy = play.enemy(foe)
    if roll.die + roll.bonus == (roll.enemy_die or 0) + roll.target:
        play.tell(TrickPlayed(foe.id, foe.enemy, Trick.STUBBORN))
    if crushing := Trick.CRUSH in enemy.tricks:
        play.tell(TrickPlayed(foe.id, foe.enemy, Trick.CRUSH))
    vitals.hurt(play, CRUSHING_DAMAGE if crushing else 1, enemy.name)
    for trick in enemy.tricks:
        if trick not in (Trick.CRUSH, Trick.STUBBORN) and not (trick is Trick.SNARE and play.mine.turn.lost):
            play.tell(TrickPlayed(foe.id, foe.enemy, trick))
            _play_trick(play, foe, trick)


def _play_trick(play: Play, foe: Foe, trick: Trick) -> None:
    match trick:
        case Trick.POISON | Trick.DISEASE | Trick.SNARE:
            vitals.afflict(play, Ailment(trick))
        case Trick.DRAIN:
            foes.set_life(play, foe, foe.life + 1)
        case Trick.SNUFF:  # not spent by the hero, so it summons nothing
            vitals.set_torch(play, play.hero.torch - 1)
        case Trick.STEAL:
            purse.pay(play, min(play.hero.coins, play.content.numbers.stolen_coins))
        case Trick.RALLY:
            _rally(play, foe)


def _rally(play: Play, foe: Foe) -> None:
    if at := foes.free_square_near(play, foe.at):
        before = play.mine.goblins
        foes.place(play, foes.draw_enemy(play, goblin=True), at)
        foes.heed_goblins(play, before)
