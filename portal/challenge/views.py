"""Today's challenge, and the board of one game on one day."""

from datetime import date

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from portal.accounts.models import User
from portal.challenge import boards, playing, screening, seeds, upkeep
from portal.challenge.contests import KEPT, find_contested, today
from portal.challenge.models import Result
from portal.core.pages import numbered, realm_of
from portal.doors.switches import is_off
from portal.federation.models import Net
from portal.kit.refusal import Refusal
from portal.matches import tries
from portal.matches.game import Game
from portal.matches.views.posts import number_in

LEADERS = 5
PAGE_LENGTH = 50

_read_or_post = require_http_methods(["GET", "HEAD", "POST"])


@never_cache
@_read_or_post
def challenge(request: HttpRequest) -> HttpResponse:
    user, refusal = _player(request), ""
    if request.method == "POST":
        if not user:
            return redirect_to_login(request.path)
        try:
            return redirect(_begin(request, user))
        except Refusal as refused:
            refusal = refused.sentence
    day, games, source = today(), boards.open_games(realm_of(request)), seeds.source_in(Net.current())
    seed = None if source.is_here else seeds.usable(day, source)
    earlier = boards.earlier_days(games, min(day, _day_in(request.GET.get("before", "")) or day))
    context = {
        "refusal": refusal,
        "day": day,
        "ends_at": tries.closes_at(day) - tries.GRACE,
        "source": source,
        "obstacle": None if source.is_here or seed else playing.NO_SEED,
        "is_apart": seed and seed.net_id != source.net_id,
        "cards": numbered(boards.cards(games, request.user.pk, LEADERS)),
        "left_over": [each for each in boards.left_over(request.user.pk) if each.game in games],
        "earlier": earlier,
        "oldest": earlier[-1][0] if len(earlier) == boards.DAYS_A_PAGE else None,
    }
    return render(request, "challenge/today.html", context)


@never_cache
@_read_or_post
def board(request: HttpRequest, day: str, slug: str) -> HttpResponse:
    user, (when, game), refusal = _player(request), _found(request, day, slug), ""
    if request.method == "POST":
        if not user:
            return redirect_to_login(request.path)
        try:
            return redirect(_act_on_result(request, user, when, game))
        except Refusal as refused:
            refusal = refused.sentence
    page = Paginator(boards.ranked(when, slug), PAGE_LENGTH).get_page(request.GET.get("page"))
    unranked = boards.unranked(when, slug, with_refused=bool(user and user.is_sysop))
    context = _standing(request, when, game) | {
        "refusal": refusal,
        "page": page,
        "rows": numbered(list(page)),
        "unranked": unranked[: 4 * PAGE_LENGTH],
        "may_watch": tries.may_watch(request.user.pk, slug, when),
        "is_today": when == today(),
        "closes_at": tries.closes_at(when),
    }
    return render(request, "challenge/board.html", context)


@never_cache
@require_safe
def placing(request: HttpRequest, day: str, slug: str) -> HttpResponse:
    """A line for the end of a try."""
    _player(request)
    return render(request, "challenge/parts/placing.html", _standing(request, *_found(request, day, slug)))


def _player(request: HttpRequest) -> User | None:
    if not isinstance(user := request.user, User):
        return None
    if user.guest_of:
        raise PermissionDenied
    return user


def _day_in(typed: str) -> date | None:
    try:
        return date.fromisoformat(typed)
    except ValueError:
        return None


def _found(request: HttpRequest, day: str, slug: str) -> tuple[date, Game]:
    when, game = _day_in(day), find_contested(slug)
    if not (when and game) or when > today() or is_off(realm_of(request), slug):
        raise Http404
    return when, game


def _standing(request: HttpRequest, day: date, game: Game) -> dict[str, object]:
    own = boards.own_results(request.user.pk).filter(day=day, door=game.slug).first()
    is_whole = day >= today() - KEPT
    entrants = is_whole and Result.objects.filter(day=day, door=game.slug, place__isnull=False).count()
    about = {"day": day, "game": game, "is_closed": tries.is_closed(day), "is_whole": is_whole}
    return about | {"own": own, "entrants": entrants}


def _begin(request: HttpRequest, user: User) -> str:
    """It needs no receipt, since there is only one try to begin."""
    if not (game := find_contested(request.POST.get("game", ""))):
        raise Refusal("That game has no daily challenge.")
    if request.POST.get("day") != str(today()):
        raise Refusal("A new day has begun since you opened this page. Here is today's challenge.")
    result = playing.begin(game, user)
    return result.match.address if result.match and result.is_under_way else result.board_address


def _act_on_result(request: HttpRequest, user: User, day: date, game: Game) -> str:
    deed = "strike" if "strike" in request.POST else "watch"
    if not (result := Result.objects.filter(day=day, door=game.slug, pk=number_in(request, deed)).first()):
        raise Refusal("There is no such result.")
    if deed == "watch":
        return f"{screening.replay_of(result, user).address}replay/"
    if not user.is_sysop:
        raise PermissionDenied
    upkeep.strike(result, user)
    return request.path
