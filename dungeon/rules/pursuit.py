"""One enemy's part of the dungeon's turn: it closes on the hero or the illusion, and fights if it can."""

from itertools import takewhile

from dungeon.rules import rolls
from dungeon.rules.cards import Test
from dungeon.rules.events import FoeMoved, ImageAttacked
from dungeon.rules.grid import Square, adjacent, distance, path_to, spread
from dungeon.rules.state import Foe
from dungeon.rules.table import Play, Table

HERO, IMAGE = "hero", "image"


def act(play: Play, foe: Foe) -> None:
    mine = play.mine
    prey = _choose_prey(play, foe)
    goal = mine.image.at if mine.image and prey == IMAGE else mine.at
    if steps := _approach(play, foe, goal):
        play.tell(FoeMoved(foe.id, foe.enemy, [foe.at, *steps]))
        foe.at = steps[-1]
    if not adjacent(foe.at, goal):
        return
    if prey == HERO:
        rolls.roll(play, Test.DEFENCE, foe.at)
    else:
        _strike_image(play, foe)


def can_strike(table: Table, foe: Foe) -> bool:
    """On its next turn, if nobody is in its way."""
    mine, reach = table.mine, table.enemy(foe).move + 1
    prey = [mine.at, *([mine.image.at] if mine.image else [])]
    near = (at for at in prey if distance(foe.at, at) <= reach)
    return any(len(table.layout.route(foe.at, at)) <= reach for at in near)


def _choose_prey(play: Play, foe: Foe) -> str:
    if (image := play.mine.image) is None:
        return HERO
    to_hero, to_image = (len(play.layout.route(foe.at, at)) for at in (play.mine.at, image.at))
    if to_hero == to_image:
        return play.dice.pick([HERO, IMAGE])
    return HERO if to_hero < to_image else IMAGE


def _approach(table: Table, foe: Foe, goal: Square) -> list[Square]:
    """Round the others if there is a way, and otherwise up behind them."""
    if adjacent(foe.at, goal):
        return []
    layout, taken = table.layout, table.occupied - {foe.at}
    before = spread(foe.at, lambda at: () if at in taken else layout.links[at], until=goal)
    route = path_to(goal, before) if goal in before else layout.route(foe.at, goal)
    return list(takewhile(lambda at: at not in taken, route[: table.enemy(foe).move]))


def _strike_image(play: Play, foe: Foe) -> None:
    die, enemy_die, attack = play.d6(), play.d6(), play.enemy(foe).attack
    if dispelled := die < enemy_die + attack:
        play.mine.image = None
    play.tell(ImageAttacked(foe.id, foe.enemy, die, enemy_die, attack, dispelled))
