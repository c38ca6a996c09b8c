from pathlib import Path

import msgspec
import pytest

from dungeon.bots import aimless
from dungeon.rules.actions import Attack, EndTurn, Explore, Search, Unlock
from dungeon.rules.content import DungeonContent
from dungeon.rules.engine import SEAT, DungeonEngine, DungeonOptions
from dungeon.rules.grid import Side
from dungeon.rules.state import MOST, Hall
from dungeon.tests.rules.rambles import ramble, stock_engine
from dungeon.tests.rules.scenes import at_the_edge, hall
from dungeon.tests.rules.tampering import tamper
from portal.kit.dice import Dice
from portal.kit.playout import Playout

STORED = Path(__file__).parents[1] / "stored"


def play_on(engine, state, steps):
    dice, whims = Dice.seeded(1, "match"), Dice.seeded(1, "bots")
    for _ in Playout(engine, state, dice, whims, {SEAT: aimless.play}, steps):
        assert list(engine.check(engine.load(engine.store(state), engine.state_version))) == []


def test_a_save_of_version_one_loads_and_plays_to_an_end():
    saved = msgspec.json.decode((STORED / "state-1.json").read_bytes())
    engine = DungeonEngine(msgspec.convert(saved["content"], DungeonContent))
    state = engine.load(msgspec.json.encode(saved["state"]), 1)
    assert msgspec.convert(saved["options"], DungeonOptions) == DungeonOptions()
    assert (list(engine.content.faults()), list(engine.check(state))) == ([], [])
    assert engine.view(state, SEAT).phase == "roll"
    play_on(engine, state, 20_000)
    assert engine.outcome(state) is not None


def test_a_save_does_not_tell_the_next_card():
    def drawn(seed):
        game = at_the_edge()
        game.engine.act(game.state, SEAT, Explore(Side.EAST), Dice.seeded(seed))
        return game.mine.pending.tile

    assert {drawn(seed) for seed in range(20)} == {"crossing", "camp", "lair"}


def test_counters_stop_at_their_bounds_so_that_the_save_still_loads():
    game = hall(".@c", coins=MOST)
    game.state.turns = MOST
    game.do(Search(game["c"]), 6, picks=["coppers"]).do(EndTurn())
    assert (game.hero.coins, game.state.turns) == (MOST, MOST)


EDITS = {
    "there is no item called wand": lambda game: game.hero.items.append("wand"),
    "a card is made or lost": lambda game: game.hero.items.append("axe"),
    "a tile is made or lost": lambda game: game.mine.tiles.pop(),
    "Life is out of range": lambda game: setattr(game.hero, "life", 9),
    "something is equipped but not carried": lambda game: game.hero.equipped.append("axe"),
    "quests are out of order": lambda game: game.hero.done.append("fires"),
    "title and quests disagree": lambda game: game.hero.done.extend(
        ["survey", "arms", "graves", "finds", "regicide", "fires"]
    ),
    "the hero has no way back to the gate": lambda game: setattr(game.mine, "at", (0, 0)),
    "tiles overlap, or the entrance has moved": lambda game: game.mine.halls.append(
        Hall(game.mine.tiles.pop(0), (1, 0), False)
    ),
    "two stand on one square": lambda game: setattr(game.mine.foes[0], "at", game.mine.at),
    "the waiting roll is impossible": lambda game: setattr(game.mine.pending, "bonus", 9),
    "a choice waits in the wrong turn": lambda game: setattr(game.mine, "queue", []),
    "there is no hero to be anywhere": lambda game: setattr(game.state, "hero", None),
}


@pytest.mark.parametrize("problem", EDITS)
def test_an_edited_save_is_found_out(problem):
    game = hall(".@k", books=["luck"]).do(Attack(1), 1, 4)
    EDITS[problem](game)
    assert problem in list(game.engine.check(game.state))


def test_an_open_chest_cannot_be_restocked():
    game = hall(".@$", items=["key"]).do(Unlock((13, 3), "key"))
    game.mine.pending.cards = ["axe", "axe"]
    assert list(game.engine.check(game.state)) == ["a card is made or lost"]


def test_whatever_passes_the_check_can_be_played():
    engine, dice, passed = stock_engine(), Dice.seeded("tampering"), 0
    saves = [engine.store(state) for state in ramble(3, 200)]
    for _ in range(500):
        fields, donor = (msgspec.json.decode(dice.pick(saves)) for _ in range(2))
        tamper(fields, donor, dice)
        try:
            state = engine.load(msgspec.json.encode(fields), engine.state_version)
        except msgspec.ValidationError:
            continue
        if not list(engine.check(state)):
            passed += 1
            play_on(engine, state, 4)
    assert passed > 50
