"""The four moves of a fight, whoever the foe, and how a fight ends."""

from collections.abc import Callable
from functools import wraps

from kingdoms.rules import blows, colosseum, duels, gold, healers, odds, raids, rivalry, townsfolk
from kingdoms.rules.content import Content
from kingdoms.rules.lord import Fight, FightKind, Lord, Outcome, Standing
from kingdoms.rules.turn import Rule, Turn, require_at_home
from portal.kit.refusal import Refusal
from portal.kit.text import counted

ROUNDS_KEPT = 30


def fight_move(rule: Callable[[Turn, Fight], None]) -> Rule[[]]:
    @wraps(rule)
    def checked(turn: Turn, /) -> None:
        lord, fight = turn.lord, turn.lord.fight
        require_at_home(lord)
        if not fight or fight.outcome:
            raise Refusal("You are not in a fight.")
        if lord.foe and _rival_has_gone(turn, fight):
            _end(turn, fight, Outcome.FLED, ["Your foe has gone, and there is nobody here to fight."])
        elif not _is_interrupted(turn, fight):
            if fight.against_lord:
                rivalry.rearm(turn, fight)
            rule(turn, fight)
        lord.played_on = turn.day

    return checked


def escape_chance(lord: Lord, fight: Fight, content: Content) -> int:
    """A raider may always turn back at a door, before the first blow in that room."""
    if fight.kind is FightKind.RAID and not fight.round:
        return 100
    return odds.escape_chance(lord.fighter(content), fight.foe)


@fight_move
def attack(turn: Turn, fight: Fight) -> None:
    _round(turn, fight, [blows.strike(turn, fight)])


@fight_move
def finish(turn: Turn, fight: Fight) -> None:
    """Attacks until one side falls. In a raid it stops at the next door."""
    while turn.lord.fight is fight and not fight.outcome:
        _round(turn, fight, [blows.strike(turn, fight)])


@fight_move
def drink(turn: Turn, fight: Fight) -> None:
    """A potion does not cost the round's blow."""
    _round(turn, fight, [healers.swallow(turn), blows.strike(turn, fight)])


@fight_move
def run(turn: Turn, fight: Fight) -> None:
    if not turn.dice.chance(escape_chance(turn.lord, fight, turn.content)):
        fight.stunned = False
        _round(turn, fight, ["You turn to run, and are cut off."])
        return
    if fight.kind is FightKind.DUEL:
        duels.flee(turn)
    elif fight.kind is FightKind.RAID:
        raids.flee(turn, fight)
    _end(turn, fight, Outcome.FLED, ["You get away with your gold, if not your dignity."])


def _rival_has_gone(turn: Turn, fight: Fight) -> bool:
    rival = turn.rival
    if not rival or rival.standing is not Standing.ACTIVE or rival.life != fight.rival_life:
        return True
    return rival.asleep and fight.kind is FightKind.DUEL


def _is_interrupted(turn: Turn, fight: Fight) -> bool:
    if fight.kind is not FightKind.RAID:
        return False
    return raids.meet_fresh_guard(turn, fight) or raids.follow_owner(turn, fight)


def _round(turn: Turn, fight: Fight, told: list[str]) -> None:
    fight.round += 1
    if fight.foe.hit_points:
        told += blows.answer(turn, fight)
    fight.log = [*fight.log, " ".join(told)][-ROUNDS_KEPT:]
    if not fight.foe.hit_points:
        _win(turn, fight)
    elif not turn.lord.hit_points:
        _lose(turn, fight)


def _win(turn: Turn, fight: Fight) -> None:
    if fight.kind is FightKind.MONSTER:
        _end(turn, fight, Outcome.WON, colosseum.win(turn, fight))
    elif fight.kind is FightKind.DUEL:
        _end(turn, fight, Outcome.WON, duels.win(turn))
    elif fight.kind is FightKind.BRAWL:
        _end(turn, fight, Outcome.WON, townsfolk.win_brawl(turn, fight))
    elif fight.monster:
        raids.beat_guard(turn, fight)
    else:
        _end(turn, fight, Outcome.WON, raids.win(turn, fight))


def _lose(turn: Turn, fight: Fight) -> None:
    lord, carried = turn.lord, turn.lord.gold
    if fight.against_lord:
        rivalry.repel(turn, fight)
    else:
        rivalry.lay_low(turn, lord, None)
        if fight.kind is FightKind.RAID:
            raids.fall_to_guard(turn, fight)
        else:
            place = "in the Colosseum" if fight.monster else "at the Traveller's Rest"
            turn.announce(f"^R{fight.foe.name}^0 flattened {lord.name} {place}.")
    told = f"You fall, and wake at the Healers on {counted(lord.hit_points, 'hit point')}."
    if carried:
        told += f" The {gold.coins(carried)} that you carried is gone."
    _end(turn, fight, Outcome.LOST, [told])


def _end(turn: Turn, fight: Fight, outcome: Outcome, told: list[str]) -> None:
    fight.outcome, fight.upshot, turn.lord.foe = outcome, told, ""
    if fight.night_passed:
        turn.lord.hit_points = turn.lord.max_hit_points
        told.append("The night passed while you fought. You rest now, and your wounds close.")
