"""What one player has done in the daily challenge, for their profile."""

from django.db.models import Count, QuerySet

from portal.accounts.models import User
from portal.challenge import boards
from portal.challenge.models import Result, Verdict
from portal.doors.profiles import ProfilePart, ProfileVisit, Title
from portal.kit.text import counted
from portal.matches.game import Game
from portal.matches.tries import first_open_day, may_watch

SHOWN = 9


def wins() -> QuerySet[Result]:
    """Of the days that have closed. Nobody wins with no score."""
    # Given `place=1`, SQLite would walk every day's winners sooner than one player's results.
    return Result.objects.filter(place__lt=2, score__gt=0, day__lt=first_open_day())


def titles_of(user: User, games: list[Game]) -> list[Title]:
    won = wins().filter(user=user).values_list("door").annotate(Count("pk"))
    reasons = {door: counted(days, "day") for door, days in won}
    return [
        Title("Daily champion", f"{reasons[game.slug]} in {game.door.title}", "sunrise", game.door.accent)
        for game in games
        if game.slug in reasons
    ]


def profile_part(visit: ProfileVisit) -> ProfilePart | None:
    games = boards.open_games(visit.realm)
    ranked = boards.own_results(visit.player.pk).filter(verdict=Verdict.RANKED)
    if not (
        results := list(
            ranked.filter(door__in=[each.slug for each in games]).order_by("-day", "door")[:SHOWN]
        )
    ):
        return None
    viewer_id = visit.viewer.pk if visit.viewer else None
    watchable = [each for each in results if visit.is_own or may_watch(viewer_id, each.door, each.day)]
    context = {"results": results, "watchable": watchable, "first_open_day": first_open_day()}
    return ProfilePart("challenge/parts/profile.html", context, titles_of(visit.player, games))
