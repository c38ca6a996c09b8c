"""One quest, written out to be read. After a change of rules, delete the file and run this again."""

from pathlib import Path

import msgspec

from dungeon.rules import actions as do
from dungeon.rules.engine import SEAT
from dungeon.tests.rules.scenes import Game
from portal.kit.dice import Dice

GOLDEN = Path(__file__).parents[1] / "stored" / "playthrough.txt"
SHOPPING = [do.Choose("knight", "Ada"), do.TakeQuest("cull"), do.Buy("sword"), do.Study("luck"), do.Enter()]
LIKED = (do.HandIn, do.Reroll, do.Accept, do.Lay, do.Attack, do.Take, do.Search, do.Camp, do.Wait)


def next_move(view):
    """Fights what comes, searches what is at hand, and goes home when the quest is done."""
    legal = [offer.action for offer in view.offers if not offer.obstacle]
    if liked := [action for kind in LIKED for action in legal if isinstance(action, kind)]:
        return liked[0]
    if view.mine.hunted:
        return do.EndTurn(through=True)
    if loot := [each.at for each in view.mine.loot if each.steps]:
        return do.Walk(loot[0])
    if crates := [each.approach for each in view.mine.fixtures if each.feature == "crate" and each.approach]:
        return do.Walk(crates[0])
    if view.hero.quests[0].fulfilled:
        return do.Leave()
    edge = min((edge for edge in view.mine.edges if edge.steps is not None), key=lambda edge: edge.steps)
    return do.Walk(edge.at) if edge.steps else do.Explore(edge.side)


def in_words(struct):
    tag, *fields = msgspec.to_builtins(struct).items()
    said = [f"{name}={_plain(value)}" for name, value in fields if value not in (None, [])]
    return " ".join([tag[1], *said])


def _plain(value):
    return value if isinstance(value, str) else msgspec.json.encode(value).decode()


def test_the_golden_playthrough():
    game, dice, lines = Game(), Dice.seeded(2), []
    script = iter(SHOPPING)
    while not (game.hero and game.hero.done) and len(lines) < 300:
        action = next(script, None) or next_move(game.view)
        events = game.engine.act(game.state, SEAT, action, dice).events
        lines += [f"> {in_words(action)}", *(f"    {in_words(event)}" for event in events)]
    if not GOLDEN.exists():
        GOLDEN.write_text("\n".join(lines) + "\n")
        raise AssertionError(f"Wrote {GOLDEN.name}. Read it before you commit it.")
    assert lines == GOLDEN.read_text().splitlines()
