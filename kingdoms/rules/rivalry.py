"""What duels and raids have in common: who may attack whom, and what a defeat costs."""

from dataclasses import dataclass

from kingdoms.rules import gold
from kingdoms.rules.content import Content
from kingdoms.rules.levels import gain_experience, is_protected
from kingdoms.rules.lord import Fight, Fighter, FightKind, Lord
from kingdoms.rules.settings import Settings
from kingdoms.rules.turn import Turn
from portal.kit.refusal import refuse
from portal.kit.text import counted

RATING_AN_EXPERIENCE_POINT = 12


@dataclass(frozen=True)
class Rival:
    """What one lord can see of another: their bearing, potions and watchfires, but not their gold."""

    public_id: str
    level: int
    computer: bool
    protected: bool
    fighter: Fighter
    guarded_rooms: int
    asleep: bool


def as_defender(lord: Lord, settings: Settings, content: Content) -> Fighter:
    """A defender always fights at full health, whatever their own day has been like."""
    fighter = lord.fighter(content, rested=True)
    if lord.absent_healing:
        fighter.potions, fighter.potion_strength = lord.potions, settings.potion_strength
        fighter.drinks_below = (lord.max_hit_points * lord.absent_healing - 1) // 100
    return fighter


def size_up(lord: Lord, settings: Settings, content: Content) -> Rival:
    return Rival(
        lord.public_id,
        lord.level,
        bool(lord.computer),
        is_protected(lord, settings),
        as_defender(lord, settings, content),
        sum(map(bool, lord.guards)),
        lord.asleep,
    )


def attacks_left(lord: Lord, kind: FightKind, settings: Settings) -> int:
    if kind is FightKind.DUEL:
        return max(0, settings.duels_per_day - lord.today.duels)
    return max(0, settings.raids_per_day - lord.today.raids)


def obstacle(lord: Lord, rival: Rival, kind: FightKind, settings: Settings) -> str | None:
    if rival.public_id == lord.public_id:
        return "You cannot attack yourself."
    if not attacks_left(lord, kind, settings):
        return f"You have no {kind}s left today."
    if rival.protected:
        return "They are under Realm Protection."
    if is_protected(lord, settings) and not rival.computer:
        return "While protected, you may attack only computer lords."
    if rival.asleep and kind is FightKind.DUEL:
        return "They are asleep at the Traveller's Rest, where no duel can reach them."
    if lord.today.beaten.count((kind, rival.public_id)) >= settings.defeats_per_day:
        return f"You have already beaten them in a {kind} today."
    return None


def set_out(turn: Turn, kind: FightKind) -> None:
    """Refuses the attack, or uses up one of the day's and fixes on the rival."""
    lord, rival = turn.lord, turn.other()
    refuse(obstacle(lord, size_up(rival, turn.settings, turn.content), kind, turn.settings))
    if kind is FightKind.DUEL:
        lord.today.duels += 1
    else:
        lord.today.raids += 1
    lord.foe = rival.public_id


def confront(turn: Turn, kind: FightKind, greeting: str) -> Fight:
    return Fight(kind=kind, foe=as_defender(turn.other(), turn.settings, turn.content), log=[greeting])


def rearm(turn: Turn, fight: Fight) -> None:
    """The defender fights as they are now, however long the attacker has left them standing."""
    wounds = fight.foe.max_hit_points - fight.foe.hit_points
    fight.foe = as_defender(turn.other(), turn.settings, turn.content)
    fight.foe.hit_points = max(1, fight.foe.hit_points - wounds)


def tell_defender(turn: Turn, text: str) -> None:
    fight = turn.lord.fight
    if fight and fight.potions_drunk:
        text += f" You drank {counted(fight.potions_drunk, 'potion')}."
    turn.report(turn.other(), text)


def experience_for(level: int, beaten: Fighter) -> int:
    return max(1, level * (beaten.attack + beaten.defence) // RATING_AN_EXPERIENCE_POINT)


def reward(turn: Turn, winner: Lord, loser: Lord) -> list[str]:
    points = experience_for(loser.level, loser.fighter(turn.content, rested=True))
    return [f"You gain ^C{points:,}^0 experience.", *gain_experience(turn, winner, points)]


def lay_low(turn: Turn, loser: Lord, winner: Lord | None) -> int:
    """A defeat: the gold in hand goes, and the loser wakes at the Healers. Gives the winner's share."""
    loser.record.defeats += 1
    if loser is turn.lord or not loser.fighting:  # a defender's own fight, elsewhere, is left alone
        loser.hit_points = min(turn.settings.waking_hit_points, loser.max_hit_points)
    return gold.strip(turn, loser, winner)


def repel(turn: Turn, fight: Fight) -> None:
    """The attacker has fallen to the defender in person."""
    lord, defender = turn.lord, turn.other()
    won = lay_low(turn, lord, defender)
    defender.record.attacks_repelled += 1
    place = "in the Proving Grounds" if fight.kind is FightKind.DUEL else "in your vault room"
    told = f"{lord.name} attacked you {place} and lost. You took {gold.coins(won)}."
    if defender.public_id not in lord.today.fell_to:  # once a day, or friends could throw fights
        lord.today.fell_to.append(defender.public_id)
        told = " ".join([told, *reward(turn, defender, lord)])
    tell_defender(turn, told)
    turn.announce(f"{lord.name} tried a {fight.kind} against {defender.name} and was carried to the Healers.")
