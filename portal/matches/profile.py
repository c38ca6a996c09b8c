"""What every match game adds to a player's profile: results, titles and replays."""

from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import Exists, Expression, Func, IntegerField, OuterRef, Prefetch, Q, QuerySet, Subquery

from portal.accounts.models import User
from portal.core.queries import Sifted
from portal.doors.profiles import ProfilePart, ProfileVisit, Title
from portal.doors.switches import open_doors
from portal.kit.text import counted
from portal.matches.game import Game, find_game
from portal.matches.models import Seat, Stage, Standing

REPLAYS_A_PAGE = 12

# As `records.best_scores` and `records.ratings` order them
_SCORED_MORE = (Q(best__gt=OuterRef("best")), Q(best=OuterRef("best"), best_match__lt=OuterRef("best_match")))
_WINS_THE_TIE = Q(rated_games__gt=OuterRef("rated_games")) | Q(
    rated_games=OuterRef("rated_games"), pk__lt=OuterRef("pk")
)
_RATED_HIGHER = (
    Q(rated_games__gt=0, rating__gt=OuterRef("rating")),
    Q(_WINS_THE_TIE, rated_games__gt=0, rating=OuterRef("rating")),
)


class Record(NamedTuple):
    game: Game
    standing: Standing
    place_by_score: int  # allies who share a best game share its place
    place_by_rating: int

    def titles(self) -> Iterator[Title]:
        door, standing = self.game.door, self.standing
        if standing.best and self.place_by_score == 1:
            yield Title("Record holder", f"The best score in {door.title}", "laurels-trophy", door.accent)
        if standing.rated_wins and self.place_by_rating == 1:
            yield Title("Champion", f"The highest rating in {door.title}", "crown", door.accent)
        wins = standing.wins + standing.rated_wins
        if earned := max((needed for needed in self.game.titles if needed <= wins), default=0):
            reason = f"{counted(wins, 'ranked win')} in {door.title}"
            yield Title(self.game.titles[earned], reason, door.icon, door.accent)

    @property
    def next_title(self) -> str:
        wins = self.standing.wins + self.standing.rated_wins
        needed = min((needed for needed in self.game.titles if needed > wins), default=0)
        return f"{counted(needed - wins, 'more win')} for {self.game.titles[needed]}" if needed else ""


class Finished(NamedTuple):
    seat: Seat
    verdict: str
    score: int | None
    others: list[Seat]  # the other people's


def results(visit: ProfileVisit) -> ProfilePart | None:
    standings = (
        Standing.objects.filter(user=visit.player)
        .select_related("best_match")
        .defer("best_match__state")
        .annotate(by_score=_place(*_SCORED_MORE), by_rating=_place(*_RATED_HIGHER))
    )
    by_door = {each.door: each for each in standings}
    records = [
        Record(game, each, each.by_score, each.by_rating)
        for game in _open_games(visit)
        if (each := by_door.get(game.slug))
    ]
    titles = [title for record in records for title in record.titles()]
    return ProfilePart("matches/profile/results.html", {"records": records}, titles) if records else None


def replays(visit: ProfileVisit) -> ProfilePart | None:
    """By seat, so that a page reads its own rows and no others, however many the player has."""
    games = _open_games(visit)
    chosen = next((game for game in games if game.slug == visit.query.get("door")), None)
    seats = _finished_seats(visit, [chosen] if chosen else games)
    if before := _number(visit.query.get("before", "")):
        seats = seats.filter(pk__lt=before)
    page = list(seats[: REPLAYS_A_PAGE + 1])
    context = {
        "finished": list(map(_finished, page[:REPLAYS_A_PAGE])),
        "older": page[-2].pk if len(page) > REPLAYS_A_PAGE else None,
        "before": before,
        "games": games,
        "chosen": chosen,
    }
    return ProfilePart("matches/profile/replays.html", context) if page or chosen or before else None


def _open_games(visit: ProfileVisit) -> list[Game]:
    return [game for door in open_doors(visit.realm) if (game := find_game(door.slug))]


def _place(is_above: Q, is_ahead_on_a_tie: Q) -> Expression:
    """Counted in parts, each of which is a plain run along an index."""
    rivals = Standing.objects.filter(door=OuterRef("door"))
    banned = Standing.objects.filter(
        Sifted(door=OuterRef("door")), user__in=User.objects.filter(is_active=False)
    )
    ahead = _count(rivals.filter(is_above)) + _count(rivals.filter(is_ahead_on_a_tie))
    return ahead - _count(banned.filter(is_above | is_ahead_on_a_tie)) + 1


def _count(standings: QuerySet[Standing]) -> Subquery:
    return Subquery(standings.values(count=Func(template="COUNT(*)", output_field=IntegerField())))


def _finished_seats(visit: ProfileVisit, games: list[Game]) -> QuerySet[Seat]:
    """One for each match. An unlisted match is shown only to the player. Tries have a part of their own."""
    theirs = Seat.objects.filter(user=visit.player)
    beside = Seat.objects.filter(Sifted(user=visit.player), match=OuterRef("match"))
    seats = theirs.filter(match__stage=Stage.OVER, match__door__in=[game.slug for game in games])
    seats = seats.filter(match__challenge_day=None)
    if not visit.is_own:
        seats = seats.filter(match__invitation="")
    return (
        seats.exclude(Exists(beside.filter(pk__lt=OuterRef("pk"))))
        .select_related("match")
        .defer("match__state")
        .prefetch_related(Prefetch("match__seats", Seat.objects.select_related("user")))
        .order_by("-pk")
    )


def _finished(seat: Seat) -> Finished:
    outcome, people = seat.match.outcome, [each for each in seat.match.seats.all() if each.was_human]
    others = [each for each in people if each.user_id != seat.user_id]
    if len(people) - len(others) > 1:  # at one screen, so nobody knows which side was theirs
        return Finished(seat, "Played", None, others)
    verdict = "Won" if seat.slug in outcome["winners"] else "Drew" if outcome["drawn"] else "Lost"
    return Finished(seat, "Left" if seat.has_resigned else verdict, outcome["scores"].get(seat.slug), others)


def _number(typed: str) -> int:
    return int(typed) if typed.isascii() and typed.isdecimal() and len(typed) < 19 else 0
