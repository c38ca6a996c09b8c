"""What the pages read. No page's number of queries grows with the results."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple

from django.db.models import Count, F, QuerySet

from portal.challenge.contests import contested, today
from portal.challenge.models import Result, Verdict
from portal.core.models import Realm
from portal.doors.switches import is_off
from portal.matches.game import Game
from portal.matches.models import board_address
from portal.matches.tries import first_open_day

DAYS_A_PAGE = 7


class Card(NamedTuple):
    """One of today's games."""

    game: Game
    own: Result | None
    leaders: list[Result]
    entrants: int

    @property
    def board_address(self) -> str:
        return board_address(today(), self.game.slug)


def open_games(realm: Realm) -> list[Game]:
    return [game for game in contested() if not is_off(realm, game.slug)]


def listed(results: QuerySet[Result]) -> QuerySet[Result]:
    named = results.exclude(user__is_active=False).select_related("user", "peer")
    return named.annotate(public_id=F("match__public_id")).defer("log", "progress")


def ranked(day: date, door: str) -> QuerySet[Result]:
    return listed(Result.objects.filter(day=day, door=door, place__isnull=False)).order_by("place", "pk")


def unranked(day: date, door: str, with_refused: bool) -> QuerySet[Result]:
    verdicts = [Verdict.WAITING, Verdict.UNVERIFIED, *([Verdict.REFUSED] * with_refused)]
    return listed(Result.objects.filter(day=day, door=door, verdict__in=verdicts)).order_by("-pk")


def own_results(user_id: int | None) -> QuerySet[Result]:
    return listed(Result.objects.filter(user=user_id) if user_id else Result.objects.none())


def cards(games: list[Game], user_id: int | None, most: int) -> list[Card]:
    day = today()
    own = {each.door: each for each in own_results(user_id).filter(day=day)}
    entrants = dict(
        Result.objects.filter(day=day, place__isnull=False).values_list("door").annotate(Count("pk"))
    )
    return [
        Card(
            game,
            own.get(game.slug),
            list(ranked(day, game.slug)[:most]) if game.slug in entrants else [],
            entrants.get(game.slug, 0),
        )
        for game in games
    ]


def left_over(user_id: int | None) -> QuerySet[Result]:
    """Yesterday's tries, while they can still be finished."""
    return own_results(user_id).filter(verdict=Verdict.PLAYING, day__gte=first_open_day(), day__lt=today())


def earlier_days(games: list[Game], before: date) -> list[tuple[date, list[tuple[Game, list[Result]]]]]:
    """The leaders of each game on the last few days that had any."""
    leaders = listed(Result.objects.filter(place=1, score__gt=0, day__lt=before))
    days = list(leaders.order_by("-day").values_list("day", flat=True).distinct()[:DAYS_A_PAGE])
    found = defaultdict(list)
    for each in leaders.filter(day__in=days).order_by("pk"):
        found[each.day, each.door].append(each)
    return [(day, [(game, found[day, game.slug]) for game in games]) for day in days]
