"""Past matches: copies of the cast's own, with their seats and logs, and the standings that they made."""

from bench._ageing import busy_day
from bench._ageing.pouring import Crowd, Flow, last_id, pour
from portal.challenge.contests import KEPT
from portal.challenge.models import Result, Seed, Verdict
from portal.matches.game import all_games
from portal.matches.models import Match, Stage, Standing, Step

ABANDONED = 10  # one in so many of other people's games is never finished
OWN_AT_LEAST, ABANDONED_AT_LEAST = 13, 34  # of each game, to fill a page


def play(days: int, users: Crowd) -> None:
    flow, patterns = Flow(days, busy_day.MATCHES), list(Match.objects.exclude(stage=Stage.OPEN))
    doors = [game.slug for game in all_games()]
    first = last_id(Match) + 1
    nth = f"n / {len(doors)}"  # of its door's
    is_own = f"({nth} % {busy_day.OWN_SHARE} = 0 OR {nth} < {OWN_AT_LEAST})"
    is_abandoned = (
        f"(NOT {is_own} AND ({nth} % {ABANDONED} = 1 OR {nth} < {OWN_AT_LEAST + ABANDONED_AT_LEAST}))"
    )
    for pattern in patterns:
        where = f"n % {len(doors)} = {doors.index(pattern.door)}"
        where += f" AND {is_abandoned} = {pattern.stage == Stage.PLAYING}"
        _copy(pattern, flow, first, where, player=f"iif({is_own}, {users.own}, {flow.other(users)})")
    _rank(doors, users, first)
    _challenges(Flow(days, busy_day.CHALLENGE_RESULTS), users)


def _copy(pattern: Match, flow: Flow, first: int, where: str, player: str) -> None:
    key = f"{first} + n"
    pour(pattern, flow.count, where, id=key, public_id="printf('%016x', n)", moved_at=flow.at())
    for nth, seat in enumerate(pattern.seats.all()):
        held = {"user_id": player} if seat.user_id else {}
        held |= {"ended_at": flow.at()} if seat.ended_at else {}
        pour(seat, flow.count, where, id=f"({key}) * 100 + {nth}", match_id=key, **held)
    for step in Step.objects.filter(match=pattern):
        pour(step, flow.count, where, match_id=key)


def _rank(doors: list[str], users: Crowd, first_match: int) -> None:
    """Everybody has played each game, alone and against people."""
    everybody = busy_day.ACTIVE_PLAYERS + users.gone
    Standing.objects.all().delete()
    for nth, door in enumerate(doors):
        pour(
            Standing(
                door=door, games=20, wins=9, rated_games=9, rated_wins=4, best_match_id=first_match + nth
            ),
            everybody + 1,
            user_id=f"iif(n < {everybody}, {users.first} + n, {users.own})",
            best=f"iif(n < {everybody}, 1 + n * 7919 % 10000, 5000)",
            rating=f"iif(n < {everybody}, 700 + n * 7919 % 600, 1000)",
        )


def _challenges(flow: Flow, users: Crowd) -> None:
    doors = [game.slug for game in all_games() if game.challenge]
    seeded = Flow(KEPT.days - 1, 1)  # as many as any realm keeps
    pour(Seed(key=bytes(32)), seeded.count, day=seeded.date)
    nth = f"n % {flow.a_day} / {len(doors)}"  # of that day's tries at its door
    for number, door in enumerate(doors):
        pour(
            Result(door=door, verdict=Verdict.RANKED, words="Fell on the stairs", log=bytes(1000)),
            flow.count,
            f"n % {len(doors)} = {number}",
            day=flow.date,
            user_id=f"iif({nth} = {flow.day} % 10, {users.own}, {flow.other(users, nth)})",
            place=f"1 + {nth}",
            score=f"1000 - {nth}",
        )
