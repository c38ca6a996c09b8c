"""Tries that are played by a bot, to fill the boards of `doorkeep demo`."""

from portal.accounts.models import User
from portal.challenge import playing
from portal.challenge.contests import contest_of, contested
from portal.challenge.rerun import MOST_STEPS
from portal.kit.dice import Dice
from portal.kit.playout import Playout
from portal.kit.realtime import SYSTEM
from portal.matches.actions import computer
from portal.matches.actions.commit import commit, holding
from portal.matches.game import Game
from portal.matches.models import Stage, StepKind

HANDLES = ("^CTamsin", "^OBram", "^MPerrin")  # one for each realm


def enter_a_rival(number: int) -> None:
    user = User.objects.create_user(HANDLES[number])
    for game in contested():
        play_out(game, user)


def play_out(game: Game, user: User) -> None:
    """Plays this user's try from wherever it has got to."""
    match, whims = playing.begin(game, user).match, Dice.seeded(user.username)
    assert match
    while _take_turn(match.public_id, game, whims):
        computer.play(match.public_id)


def _take_turn(public_id: str, game: Game, whims: Dice) -> bool:
    """Says whether the game goes on."""
    contest = contest_of(game)
    with holding(public_id) as sitting:
        bots = {contest.seats[0]: contest.bot}
        moves = iter(Playout(sitting.engine, sitting.state, sitting.dice, whims, bots, MOST_STEPS))
        while sitting.match.stage == Stage.PLAYING and not any(seat.to_act for seat in sitting.seats[1:]):
            played = next(moves)
            sitting.record(StepKind.ADVANCE if played.seat == SYSTEM else StepKind.ACTION, *played)
        if sitting.steps:
            commit(sitting)
        return sitting.match.stage == Stage.PLAYING
