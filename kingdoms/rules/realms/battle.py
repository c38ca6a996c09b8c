"""The arithmetic of a battle in the field, and of an army against one champion."""

from typing import NamedTuple

from kingdoms.rules.content import Content
from kingdoms.rules.estate import Estate, Objective
from kingdoms.rules.lord import Fighter
from kingdoms.rules.realms import troops
from portal.kit.dice import Dice

WORKS = {Objective.LAND: 240, Objective.STORES: 245, Objective.CASTLE: 250}  # percent, for those posted there
LUCK = 10  # percent either way, for each side
EVEN_LOSS = 30  # percent of each side, when they are evenly matched
ROUT_LOSS = 60  # percent of a side that had no chance
BLOWS_A_KILL = 16  # that a champion needs, against a soldier whose might equals the champion's attack


class Field(NamedTuple):
    """How the fighting outside the walls went."""

    won: bool  # by the invaders
    invaders_lost: int
    defenders_lost: int
    posted: int
    reserve: int  # those of it who went in


class Bout(NamedTuple):
    felled: bool  # the champion
    killed: int
    potions_drunk: int


def posted_at(estate: Estate, objective: Objective) -> int:
    return estate.troop.soldiers * estate.deployment.at(objective) // 100


def reserve_for(estate: Estate, objective: Objective) -> int:
    """The reserve redeploys by the standing orders. With none, it goes to the three places alike."""
    posts, soldiers = estate.deployment, estate.troop.soldiers
    reserve = soldiers * posts.reserve // 100
    return reserve * posts.at(objective) // posts.posted if posts.posted else reserve // len(Objective)


def defence_at(estate: Estate, objective: Objective, content: Content) -> int:
    return _might_of(posted_at(estate, objective), estate, content) * WORKS[objective] // 100


def fight_field(
    soldiers: int, might: int, estate: Estate, objective: Objective, content: Content, dice: Dice
) -> Field:
    """The reserve has no works to stand behind. It goes in only if it can turn the day, and is else saved."""
    posted, ready = posted_at(estate, objective), reserve_for(estate, objective)
    attack, fortune = might * _luck(dice) // 100, _luck(dice)
    defence = defence_at(estate, objective, content) * fortune // 100
    relief = _might_of(ready, estate, content) * fortune // 100
    reserve = ready if defence < attack <= defence + relief else 0
    defence += relief if reserve else 0
    return Field(
        won=attack > defence,
        invaders_lost=_losses(soldiers, attack, defence),
        defenders_lost=_losses(posted + reserve, defence, attack),
        posted=posted,
        reserve=reserve,
    )


def fight_champion(soldiers: int, might_each: int, champion: Fighter, flee_at: int) -> Bout:
    """All strike at once, so numbers tell. The army breaks when it is down to `flee_at`.

    Health and soldiers are kept in hundredths, since a round seldom takes a whole one of either.
    """
    health, standing, drunk = 100 * champion.hit_points, 100 * soldiers, 0
    while standing > 100 * flee_at:
        health -= max(1, standing * might_each // (troops.BARE_POWER + champion.defence))
        if health <= 0:
            break
        if drunk < champion.potions and health <= 100 * champion.drinks_below:
            health = min(health + 100 * champion.potion_strength, 100 * champion.max_hit_points)
            drunk += 1
        standing -= max(1, 100 * champion.attack // (BLOWS_A_KILL * might_each))
    return Bout(health <= 0, soldiers - max(flee_at, -(-standing // 100)), drunk)


def _might_of(soldiers: int, estate: Estate, content: Content) -> int:
    return troops.might(estate.troop, content) * soldiers // max(1, estate.troop.soldiers)


def _luck(dice: Dice) -> int:
    return dice.between(100 - LUCK, 100 + LUCK)


def _losses(soldiers: int, ours: int, theirs: int) -> int:
    """The stronger side loses less, and the weaker more, as the match grows less even."""
    if ours >= theirs:
        return soldiers * EVEN_LOSS * theirs // (100 * max(1, ours))
    lost = soldiers * (ROUT_LOSS * theirs - (ROUT_LOSS - EVEN_LOSS) * ours) // (100 * theirs)
    return max(lost, min(soldiers, 1))  # or a lone soldier would be a spy who is never caught
