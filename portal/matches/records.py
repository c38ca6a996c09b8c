"""Lists of matches and results, for the lobby and a game's hall."""

import zlib
from collections.abc import Iterator

import msgspec
from django.db.models import Exists, OuterRef, Prefetch, QuerySet

from portal.accounts.models import User
from portal.core.queries import Broadly, Sifted
from portal.doors.door import Score
from portal.kit.text import counted
from portal.matches import log
from portal.matches.editions import engine_of
from portal.matches.game import Game
from portal.matches.models import Controller, Match, Seat, Stage, Standing


def matches_of(game: Game, *stages: Stage) -> QuerySet[Match]:
    """The latest first, with their seats and without their states."""
    seats = Prefetch("seats", Seat.objects.select_related("user"))
    found = Match.objects.filter(Broadly("door", game.slug), stage__in=stages)
    return found.defer("state").prefetch_related(seats).order_by("-moved_at")


def unfinished_seats(user: User) -> QuerySet[Seat]:
    return Seat.objects.filter(user=user, ended_in="").order_by()


def own_matches(game: Game, user: User, *stages: Stage) -> QuerySet[Match]:
    """Those that wait for this player come first, and have `is_your_turn`."""
    seats = (
        Seat.objects.filter(user=user) if {Stage.OVER, Stage.CLOSED} & {*stages} else unfinished_seats(user)
    )
    waiting = unfinished_seats(user).filter(match=OuterRef("pk"), to_act=True, controller=Controller.PLAYER)
    theirs = matches_of(game, *stages).filter(pk__in=seats.values("match"))
    return theirs.annotate(is_your_turn=Exists(waiting)).order_by("-is_your_turn", "-moved_at")


def last_finished(game: Game, user: User, most: int) -> QuerySet[Match]:
    theirs = Seat.objects.filter(Sifted(user=user), match=OuterRef("match"))
    seats = Seat.objects.filter(user=user, ended_in=game.slug).exclude(match__stage=Stage.CLOSED)
    one_a_match = seats.exclude(Exists(theirs.filter(pk__lt=OuterRef("pk"))))
    return matches_of(game, Stage.OVER).filter(
        pk__in=one_a_match.order_by("-ended_at").values("match")[:most]
    )


def listed_matches(game: Game, user: User, stage: Stage) -> QuerySet[Match]:
    """Other people's."""
    public = matches_of(game, stage).filter(invitation="", challenge_day=None)
    return public.exclude(pk__in=unfinished_seats(user).values("match"))


def best_scores(game: Game) -> QuerySet[Standing]:
    return _standings(game).filter(best__gt=0).order_by("-best", "best_match")


def ratings(game: Game) -> QuerySet[Standing]:
    return _standings(game).filter(rated_games__gt=0).order_by("-rating", "-rated_games", "pk")


def _standings(game: Game) -> QuerySet[Standing]:
    return Standing.objects.filter(door=game.slug, user__is_active=True).select_related("user")


class _PlayersScore(Score):
    player: User | None = None

    @classmethod
    def of(cls, standing: Standing) -> Score:
        score = cls(standing.user.handle, f"won {standing.wins} of {standing.games}", standing.best)
        score.player = standing.user
        return score


def scores(game: Game, most: int) -> list[Score]:
    return list(map(_PlayersScore.of, best_scores(game)[:most]))


def status(game: Game, user: User) -> str:
    seats = unfinished_seats(user).filter(match__door=game.slug, match__stage__in=(Stage.OPEN, Stage.PLAYING))
    mine = list(seats.filter(has_resigned=False).values_list("match", "to_act", "controller"))
    if turns := {match for match, to_act, who in mine if to_act and who == Controller.PLAYER}:
        return "Your turn" if len(turns) == 1 else f"Your turn in {len(turns)} games"
    if any(who == Controller.NOBODY for *_, who in mine):
        return "A seat is being kept for you"
    if mine:
        return f"{counted(len({match for match, *_ in mine}), 'game')} under way"
    if tables := Match.objects.filter(door=game.slug, stage=Stage.OPEN, invitation="").count():
        return counted(tables, "open table")
    return "Start a game"


def faults(game: Game) -> Iterator[str]:
    """For `audit`: each running match keeps its invariants, and agrees with its log."""
    for match in Match.objects.filter(door=game.slug, stage=Stage.PLAYING).iterator():
        yield from (f"match {match.public_id}: {fault}" for fault in _faults_in(match))


def _faults_in(match: Match) -> Iterator[str]:
    try:
        engine, stored, last = engine_of(match), bytes(match.state), match.length - 1
        yield from engine.check(engine.load(stored, match.state_version))
        logged = [state for _, state in log.span_of(match, last, last)]
    except (zlib.error, msgspec.DecodeError, UnicodeError):
        yield "it is damaged, and cannot be read"
        return
    if logged != [stored] and Match.objects.filter(pk=match.pk, revision=match.revision).exists():
        yield "its log ends elsewhere"
