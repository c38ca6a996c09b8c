"""The lords of these tests, and how they make their moves.

Unless a test says otherwise a lord has 20 hit points and 10 in each attribute, so hits for 2 to 5.
"""

from copy import deepcopy
from pathlib import Path

import pytest
from msgspec import structs

from kingdoms.rules import colosseum, fights, lifetime, odds
from kingdoms.rules.content import Content, Sex
from kingdoms.rules.lord import Stay
from kingdoms.rules.settings import Settings
from kingdoms.rules.turn import Turn
from portal.kit import caret
from portal.kit.content import load_content
from portal.kit.refusal import Refusal
from portal.kit.testing import ScriptedDice

SEEDS = Path(__file__).parents[3] / "seeds" / "kingdoms"
CONTENT = load_content(Content, SEEDS)
HIT, MISS = True, False


def lord(handle, level=3, **fields):
    """Born on day 1, with no gold and no potions. Level 3 is the first outside Realm Protection."""
    plain = lifetime.newcomer(handle.lower(), handle, Sex.LADY, Settings(), day=1)
    earned = {"level": level, "experience": CONTENT.ladder[level - 1].experience, "potions": 0}
    return structs.replace(plain, **earned | fields)


def guest(handle, asleep=False, room=7, **fields):
    """In a private room since day 1. Its password is "turnip"."""
    return lord(handle, room=room, stay=Stay("turnip", since=1, asleep=asleep), **fields)


def turn_of(mover, rival=None, dice=None, day=1, content=CONTENT, company=(), **settings):
    return Turn(mover, day, Settings(**settings), content, dice or ScriptedDice(), rival, company)


def play(mover, rule, *arguments, rolls=(), picks=(), **world):
    """Makes a move, which must use all the rolls and picks that it is given."""
    script = ScriptedDice(*rolls, picks=picks)
    turn = turn_of(mover, **{"dice": script} | world)
    rule(turn, *arguments)
    assert script.spent
    return turn


def refused(mover, rule, *arguments, **world):
    """The sentence that refuses a move, which must have changed nobody, moved no gold and told nothing."""
    turn = turn_of(mover, **world)
    before = deepcopy((turn.lord, turn.rival))
    with pytest.raises(Refusal) as refusal:
        rule(turn, *arguments)
    assert (turn.lord, turn.rival) == before
    assert turn.movements == turn.tidings == turn.said == turn.letters == turn.overheard == []
    return refusal.value.sentence


def meet(mover, monster="granary-rat", **world):
    """Opens a fight in the Colosseum. The rat has attack 6 and 11 hit points, and hits for 1 to 4."""
    play(mover, colosseum.challenge, CONTENT.monsters[monster].level, picks=[monster], **world)
    return mover.fight


def fell_foe(mover, *later_rolls, **world):
    """Skips to the blow that wins."""
    mover.fight.foe.hit_points = 1
    least, _ = odds.damage_range(mover.fighter(CONTENT))
    return play(mover, fights.attack, rolls=[HIT, least, *later_rolls], **world)


def fall(mover, **world):
    """Skips to the blow that loses, against a foe with no special attack."""
    mover.hit_points = 1
    least, _ = odds.damage_range(mover.fight.foe)
    return play(mover, fights.attack, rolls=[MISS, HIT, least], **world)


def beat(mover, rule, rival, **world):
    """Wins a duel, or a raid on an unguarded castle."""
    play(mover, rule, rival=rival, **world)
    return fell_foe(mover, rival=rival, **world)


def lose(mover, rule, rival, **world):
    play(mover, rule, rival=rival, **world)
    return fall(mover, rival=rival, **world)


def purses(someone):
    return someone.gold, someone.vault


def reports(turn, reader):
    """What the turn left for a lord to read, or for the realm's news when the reader is None."""
    return [caret.plain(text) for text, whom in turn.tidings if whom is reader]


def said(turn):
    return caret.plain(" ".join(turn.said))


def overheard(turn):
    return [(room, caret.plain(text)) for room, text in turn.overheard]
