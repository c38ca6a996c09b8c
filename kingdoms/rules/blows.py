"""What each side does in a round. Each function gives its part of the round's story."""

from kingdoms.rules.content import Slot, Special, SpecialKind
from kingdoms.rules.lord import Fight, Fighter, Lord
from kingdoms.rules.odds import damage_range, hit_chance
from kingdoms.rules.turn import Turn
from portal.kit import caret

VENOM_SHARE = 5  # each later round costs a fifth of the bite

_HITS = ("Your {} lands for {}.", "Your {} finds a gap for {}.", "You drive your {} home for {}.")
_MISSES = ("You miss.", "Your blow goes wide.", "Your blow is turned aside.")
_FOE_MISSES = ("{} misses.", "{} hits only air.", "{} is a moment too slow.")


def strike(turn: Turn, fight: Fight) -> str:
    if fight.stunned:
        fight.stunned = False
        return "You are too dazed to strike."
    if fight.deserted:
        fight.foe.hit_points = 0
        return "The lock gives way."
    damage = _roll(turn, turn.lord.fighter(turn.content), fight.foe)
    if not damage:
        return turn.dice.pick(_MISSES)
    fight.foe.hit_points = max(0, fight.foe.hit_points - damage)
    weapon = turn.lord.worn(turn.content).get(Slot.WEAPON)
    return turn.dice.pick(_HITS).format(weapon.name if weapon else "fist", f"^G{damage:,}^0")


def answer(turn: Turn, fight: Fight) -> list[str]:
    """The foe's half of the round."""
    told = []
    if fight.venom:
        told.append(f"The venom burns for {_wound(turn.lord, fight.venom)}.")
    if fight.against_lord:
        told += _absent_healing(fight, turn.other())
    if turn.lord.hit_points:
        told.append(_foe_strikes(turn, fight))
    return told


def _roll(turn: Turn, striker: Fighter, target: Fighter) -> int:
    return turn.dice.between(*damage_range(striker)) if turn.dice.chance(hit_chance(striker, target)) else 0


def _wound(lord: Lord, damage: int) -> str:
    lord.hit_points = max(0, lord.hit_points - damage)
    return f"^R{damage:,}^0"


def _absent_healing(fight: Fight, defender: Lord) -> list[str]:
    """One potion a round while below the defender's standing order. It does not cost them their blow."""
    foe = fight.foe
    if not foe.potions or foe.hit_points > foe.drinks_below:
        return []
    foe.potions = defender.potions = defender.potions - 1
    foe.hit_points = min(foe.max_hit_points, foe.hit_points + foe.potion_strength)
    fight.potions_drunk += 1
    return [f"{defender.name} gulps a potion."]


def _foe_strikes(turn: Turn, fight: Fight) -> str:
    name = caret.quoted(fight.foe.name)
    monster = turn.content.monsters.get(fight.monster)
    if monster and monster.special and turn.dice.chance(monster.special.chance):
        return f"{name} {_special_attack(turn, fight, monster.special)}"
    if damage := _roll(turn, fight.foe, turn.lord.fighter(turn.content)):
        return f"{name} {monster.strikes if monster else 'strikes you'} for {_wound(turn.lord, damage)}."
    return turn.dice.pick(_FOE_MISSES).format(name)


def _special_attack(turn: Turn, fight: Fight, special: Special) -> str:
    """A special attack never misses."""
    damage = turn.dice.between(*damage_range(fight.foe))
    after = ""
    match special.kind:
        case SpecialKind.SMASH:
            damage *= 2
        case SpecialKind.DRAIN:
            fight.foe.hit_points = min(fight.foe.max_hit_points, fight.foe.hit_points + damage)
            after = " It looks the better for it."
        case SpecialKind.STUN:
            fight.stunned = True
            after = " Your head swims."
        case SpecialKind.VENOM:
            fight.venom = max(fight.venom, damage // VENOM_SHARE, 1)
            after = " The wound starts to burn."
    return f"^M{special.text}^0 for {_wound(turn.lord, damage)}.{after}"
