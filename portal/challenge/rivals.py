"""Tries that are played by a bot, to fill the boards of `doorkeep demo`."""

from collections.abc import Sequence
from typing import Any

from portal.accounts.models import User
from portal.challenge import playing
from portal.challenge.contests import contested
from portal.challenge.rerun import MOST_STEPS
from portal.kit.dice import Dice
from portal.kit.engine import Action, Bot
from portal.kit.playout import Playout
from portal.kit.realtime import SYSTEM
from portal.matches.actions import computer
from portal.matches.actions.commit import commit, holding
from portal.matches.game import Game
from portal.matches.models import Stage, StepKind

HANDLES = ("^CTamsin", "^OBram", "^MPerrin")  # one for each realm
SLIPS = 4  # the percent of moves made at random, for each realm after the first, so that they differ


def enter_a_rival(number: int) -> None:
    user = User.objects.create_user(HANDLES[number])
    for game in contested():
        play_out(game, user, slips=number * SLIPS)


def play_out(game: Game, user: User, slips: int = 0) -> None:
    """Plays this user's try from wherever it has got to."""
    match, whims = playing.begin(game, user).match, Dice.seeded(user.username)
    assert match
    usual, careless = match.rulebook.usual_bot, match.rulebook.bot_named("random")

    def bot(content: Any, view: Any, dice: Dice) -> Sequence[Action]:
        return (careless if slips and dice.chance(slips) else usual)(content, view, dice)

    while _take_turn(match.public_id, bot, whims):
        computer.play(match.public_id)


def _take_turn(public_id: str, bot: Bot, whims: Dice) -> bool:
    """Says whether the game goes on."""
    with holding(public_id) as sitting:
        bots = {sitting.seats[0].slug: bot}
        moves = iter(Playout(sitting.engine, sitting.state, sitting.dice, whims, bots, MOST_STEPS))
        while sitting.match.stage == Stage.PLAYING and not any(seat.to_act for seat in sitting.seats[1:]):
            played = next(moves)
            sitting.record(StepKind.ADVANCE if played.seat == SYSTEM else StepKind.ACTION, *played)
        if sitting.steps:
            commit(sitting)
        return sitting.match.stage == Stage.PLAYING
