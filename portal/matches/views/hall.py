"""A game's front page, and its rankings."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from portal.accounts.models import User
from portal.accounts.views import user_of
from portal.core.pages import numbered
from portal.kit.refusal import Refusal
from portal.matches import records
from portal.matches.actions import exports, saves, tables
from portal.matches.actions.tables import Wishes
from portal.matches.game import Game
from portal.matches.models import Save, Stage
from portal.matches.views.form import new_game_form, wishes_in
from portal.matches.views.posts import number_in, serve

LISTED = 8
RANKED = 50


@never_cache
@login_required
def hall(request: HttpRequest, game: Game) -> HttpResponse:
    user = user_of(request)
    deeds = {
        "quick": lambda: tables.create(game, user, Wishes()).address,
        "create": lambda: tables.create(game, user, wishes_in(request, game)).address,
        "load": lambda: saves.load(game, user, number_in(request, "slot")).address,
    }

    def show(refusal: str) -> HttpResponse:
        context = {"game": game, "refusal": refusal} | new_game_form(request, game) | _lists(game, user)
        return render(request, "matches/hall.html", context)

    if request.POST.get("do") == "import":
        try:
            examined = exports.examine_file(game, user, _upload(request))
        except Refusal as refusal:
            return show(refusal.sentence)
        deeds["import"] = lambda: exports.adopt(user, examined).address
    return serve(request, deeds, show)


@require_safe
def rankings(request: HttpRequest, game: Game) -> HttpResponse:
    best = records.best_scores(game).select_related("best_match").defer("best_match__state")
    context = {"game": game, "best": best[:RANKED], "ratings": records.ratings(game)[:RANKED]}
    return render(request, "matches/rankings.html", context)


def _upload(request: HttpRequest) -> bytes:
    if not (files := request.FILES.getlist("file")):
        raise Refusal("Choose a file first.")
    return bytes(files[0].read(exports.LARGEST_FILE + 1))


def _lists(game: Game, user: User) -> dict[str, Any]:
    return {
        "unfinished": numbered(list(records.own_matches(game, user, Stage.OPEN, Stage.PLAYING))),
        "finished": records.last_finished(game, user, LISTED),
        "open_tables": records.listed_matches(game, user, Stage.OPEN)[: 3 * LISTED],
        "running": records.listed_matches(game, user, Stage.PLAYING)[:LISTED],
        "saves": Save.objects.filter(user=user, door=game.slug).defer("state").order_by("slot"),
        "scores": records.scores(game, LISTED),
    }
