"""What one player has done in the daily challenge."""

from datetime import date
from typing import NamedTuple

from django.db.models import Count, Max, QuerySet

from portal.accounts.models import User
from portal.challenge.models import Result, Verdict
from portal.core import clock
from portal.matches.game import Game, find_game, installed
from portal.matches.tries import GRACE


class Title(NamedTuple):
    game: Game
    days: int  # on which nobody in the net scored more
    latest: date


def wins() -> QuerySet[Result]:
    """Of the days that have closed. Nobody wins with no score."""
    return Result.objects.filter(place=1, score__gt=0, day__lt=(clock.now() - GRACE).date())


def titles_of(user: User) -> list[Title]:
    won = wins().filter(user=user).values_list("door").annotate(Count("pk"), Max("day")).order_by("door")
    return [Title(game, days, latest) for door, days, latest in won if (game := find_game(door))]


def results_of(user: User, most: int) -> list[Result]:
    """The latest first. Their `words` tell of the game, so show those only where `tries.may_watch`."""
    ranked = Result.objects.filter(user=user, verdict=Verdict.RANKED, door__in=installed())
    return list(ranked.defer("log").order_by("-day", "door")[:most])
