"""The people of the common room.

Each can be approached once a day. After a gift, or a beating from you, they have neither for you again for
a good while, so nobody can live off them.
"""

from kingdoms.rules import gold, gossip
from kingdoms.rules.content import GIFTS, Approach, Content, Result, ResultKind
from kingdoms.rules.healers import MOST_POTIONS
from kingdoms.rules.levels import gain_experience
from kingdoms.rules.lord import Fight, Fighter, FightKind, Lord
from kingdoms.rules.turn import Turn, move
from portal.kit.dice import Dice
from portal.kit.refusal import Refusal, refuse
from portal.kit.text import counted

IN_AT_ONCE = 4
MERRY_POINTS = 4
BRAWLER_PERCENT = 90


def who_is_in(day: int, content: Content) -> list[str]:
    """The same for every player, and no secret."""
    dice, out = Dice.seeded(day, "townsfolk"), list(content.townsfolk)
    return [out.pop(dice.below(len(out))) for _ in range(min(IN_AT_ONCE, len(out)))]


def price(lord: Lord, approach: Approach) -> int:
    return approach.price * lord.level


def obstacle(lord: Lord, person: str, day: int, content: Content) -> str | None:
    if person not in who_is_in(day, content):
        return "They are not in today."
    return "You have had all of their time that you will get today." if person in lord.today.met else None


@move
def approach(turn: Turn, person: str, number: int) -> None:
    lord = turn.lord
    refuse(obstacle(lord, person, turn.day, turn.content))
    approaches = turn.content.townsfolk[person].approaches
    if not 0 <= number < len(approaches):
        raise Refusal("That is not one of the choices here.")
    gold.pay(turn, price(lord, approaches[number]), "townsfolk")
    lord.today.met.append(person)
    result = _draw(turn, approaches[number])
    is_owed_nothing = person in lord.favours and turn.day < lord.favours[person] + turn.settings.favour_days
    if is_owed_nothing and (result.kind in GIFTS or result.kind is ResultKind.BRAWL):
        turn.say(f"{turn.content.townsfolk[person].name} remembers last time, and talks about the weather.")
    elif result.kind is ResultKind.BRAWL:
        lord.fight = _brawl(turn, person, result.text)
    else:
        turn.say(f"{result.text} {_consequence(turn, person, result)}".strip())


def win_brawl(turn: Turn, fight: Fight) -> list[str]:
    turn.lord.favours[fight.person] = turn.day
    points = turn.content.tier[fight.level].experience
    turn.announce(f"{turn.lord.name} put ^R{fight.foe.name}^0 under a table at the Traveller's Rest.")
    told = f"{fight.foe.name} goes under a table and stays there. You gain ^C{points:,}^0 experience."
    return [told, *gain_experience(turn, turn.lord, points)]


def _draw(turn: Turn, approach: Approach) -> Result:
    merry = turn.lord.today.drunk >= MERRY_POINTS
    return turn.dice.pick([result for result in approach.outcomes for _ in range(result.weight_when(merry))])


def _brawl(turn: Turn, key: str, provocation: str) -> Fight:
    """They are very nearly the lord's equal, when the lord is sober and unhurt."""
    person, level = turn.content.townsfolk[key], max(1, turn.lord.record.best_monster)
    me = turn.lord.fighter(turn.content, rested=True)
    attack, defence, health = (
        max(1, each * BRAWLER_PERCENT // 100) for each in (me.attack, me.defence, me.hit_points)
    )
    foe = Fighter(person.name, person.icon, attack, defence, health, health)
    return Fight(kind=FightKind.BRAWL, foe=foe, level=level, person=key, log=[provocation])


def _consequence(turn: Turn, person: str, result: Result) -> str:
    lord = turn.lord
    if result.kind in GIFTS:
        lord.favours[person] = turn.day
        return _gift(turn, result)
    if result.kind is ResultKind.SWINDLE:
        lost = gold.shift(turn, gold.hand(lord), None, min(lord.gold, result.amount * lord.level), "swindle")
        return f"^RYou are {lost:,} gold the poorer.^0" if lost else "Happily, your purse was empty already."
    return gossip.advice(turn, result.kind)


def _gift(turn: Turn, result: Result) -> str:
    lord = turn.lord
    match result.kind:
        case ResultKind.GOLD:
            return f"You gain {gold.coins(gold.earn(turn, result.amount * lord.level, 'gift'))}."
        case ResultKind.POTIONS:
            lord.potions = min(MOST_POTIONS, lord.potions + result.amount)
            return f"You gain ^G{counted(result.amount, 'potion')}^0."
        case ResultKind.GEAR:
            return _better_gear(turn, result.amount * lord.level)
        case attribute:
            setattr(lord, attribute, getattr(lord, attribute) + result.amount)
            return f"Your {attribute.title()} rises to ^G{getattr(lord, attribute):,}^0."


def _better_gear(turn: Turn, worth: int) -> str:
    worn = turn.lord.worn(turn.content)
    gains = {
        key: gear.power - (worn[gear.slot].power if gear.slot in worn else 0)
        for key, gear in turn.content.gear.items()
        if gear.price <= worth
    }
    best = max(gains, key=gains.__getitem__, default=None)
    if not best or gains[best] <= 0:
        return "It is no better than your own, so you hand it back with thanks."
    gear = turn.content.gear[best]
    turn.lord.gear[gear.slot] = best
    return f"^W{gear.name}^0 is yours" + (f", for your {worn[gear.slot].name}." if gear.slot in worn else ".")
