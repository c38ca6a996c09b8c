"""What a finished match does to the rankings."""

import msgspec

from portal.kit.engine import Outcome
from portal.matches import tries
from portal.matches.models import Match, Seat, Standing
from portal.matches.sitting import Sitting

STAKE = 32  # the most that one game moves a rating
TENFOLD = 400  # the lead in rating that makes a win ten times as likely as a loss


def count(sitting: Sitting) -> None:
    match = sitting.match
    outcome = msgspec.convert(match.outcome, Outcome)
    people = [seat for seat in sitting.seats if seat.was_human]
    if not match.ranked or not all(seat.user_id for seat in people):
        return
    if match.challenge_day:
        tries.note_ending(match)
    elif match.game.is_cooperative:
        _count_together(match, sitting.seats, outcome)
    elif len(people) == 1:
        _count_solo(match, people[0], outcome)
    elif not any(seat.was_relieved and _result(seat, outcome) for seat in people):  # the computer's doing
        _count_rated(match, people, outcome)


def _standing(match: Match, seat: Seat) -> Standing:
    return Standing.objects.select_for_update().get_or_create(user=seat.user, door=match.door)[0]


def _result(seat: Seat, outcome: Outcome) -> float:
    return 0.5 if outcome.drawn else seat.slug in outcome.winners


def _count_solo(match: Match, seat: Seat, outcome: Outcome) -> None:
    standing = _standing(match, seat)
    standing.games += 1
    if seat.slug in outcome.winners:
        standing.wins += 1
        if outcome.scores[seat.slug] > standing.best:
            standing.best, standing.best_match = outcome.scores[seat.slug], match
    standing.save()


def _count_together(match: Match, seats: list[Seat], outcome: Outcome) -> None:
    """As a solo game for each who stayed."""
    for seat in sorted(seats, key=lambda seat: seat.user_id or 0):
        if len(seats) == 1 or not (seat.was_relieved or seat.has_resigned):
            _count_solo(match, seat, outcome)


def _count_rated(match: Match, people: list[Seat], outcome: Outcome) -> None:
    """Elo's system, as if each had played each of the others for a share of the stake."""
    table = [(seat, _standing(match, seat)) for seat in sorted(people, key=lambda seat: seat.user_id or 0)]
    before = [(_result(seat, outcome), standing.rating) for seat, standing in table]
    for (seat, standing), (result, rating) in zip(table, before, strict=True):
        # Against oneself the surprise is 0.
        surprise = sum((1 + result - theirs) / 2 - _expected(rating, rival) for theirs, rival in before)
        standing.rating += round(STAKE * surprise / (len(people) - 1))
        standing.rated_games += 1
        standing.rated_wins += seat.slug in outcome.winners
        standing.save()


def _expected(rating: int, rival: int) -> float:
    return 1 / (1 + float(10 ** ((rival - rating) / TENFOLD)))
