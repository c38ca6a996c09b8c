"""Random play on the stock content that goes deep, because the hero is looked after."""

from functools import cache
from pathlib import Path

from dungeon.bots import aimless
from dungeon.rules.actions import Explore, Leave, Walk
from dungeon.rules.content import DungeonContent
from dungeon.rules.engine import SEAT, DungeonEngine, DungeonOptions
from portal.kit.content import load_content
from portal.kit.dice import Dice


@cache
def stock_engine():
    return DungeonEngine(load_content(DungeonContent, Path(__file__).parents[3] / "seeds" / "dungeon"))


def ramble(seed, steps):
    """Gives the one state after each step."""
    engine, dice, whims = stock_engine(), Dice.seeded(seed, "match"), Dice.seeded(seed, "whims")
    state = engine.setup(DungeonOptions(), dice)
    for _ in range(steps):
        if not engine.to_act(state):
            return
        engine.act(state, SEAT, _onward(engine.view(state, SEAT), whims), dice)
        if state.hero and not (state.mine and state.mine.pending):
            _look_after(state.hero, whims)
        yield state


def _onward(view, whims):
    legal = [offer.action for offer in view.offers if not offer.obstacle]
    deeper = [action for action in legal if isinstance(action, Explore)]
    if view.mine and not deeper:
        edges = {edge.at for edge in view.mine.edges if not edge.obstacle}
        deeper = [Walk((each.x, each.y)) for each in view.mine.reach if (each.x, each.y) in edges]
    if deeper and whims.chance(50):
        return whims.pick(deeper)
    [action] = aimless.play(None, view, whims)
    return whims.pick(legal) if action == Leave() else action


def _look_after(hero, whims):
    hero.life, hero.coins = max(hero.life, 6), max(hero.coins, 50)
    hero.torch = max(hero.torch, 2 if whims.chance(30) else 0)
