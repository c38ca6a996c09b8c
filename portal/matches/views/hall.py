"""A game's front page, and its rankings."""

from typing import Any

import msgspec
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from portal.accounts.models import User
from portal.accounts.views import user_of
from portal.core.pages import numbered
from portal.kit.engine import Choice
from portal.kit.refusal import Refusal
from portal.matches import records
from portal.matches.actions import exports, saves, tables
from portal.matches.actions.tables import Company, Wishes
from portal.matches.game import Game
from portal.matches.models import Save, Stage
from portal.matches.views.posts import number_in, serve

LISTED = 8
RANKED = 50
ALLIES_TIMER = "300"  # offered first, so that one who wanders off does not strand the rest
COMPANY: dict[str, str] = {
    Company.COMPUTER: "The computer",
    Company.ANYONE: "Anyone: an open table",
    Company.INVITED: "A friend, by a link",
    Company.ONE_SCREEN: "A friend at this screen",
}


@never_cache
@login_required
def hall(request: HttpRequest, game: Game) -> HttpResponse:
    user = user_of(request)
    deeds = {
        "quick": lambda: tables.create(game, user, Wishes()).address,
        "create": lambda: tables.create(game, user, _wishes(request, game)).address,
        "load": lambda: saves.load(game, user, number_in(request, "slot")).address,
    }

    def show(refusal: str) -> HttpResponse:
        context = {"game": game, "refusal": refusal} | _form(request, game) | _lists(game, user)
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


def _wishes(request: HttpRequest, game: Game) -> Wishes:
    posted = request.POST
    if (company := posted.get("company", Company.COMPUTER)) not in COMPANY:
        raise Refusal("Choose whom to play.")
    options = {name: posted.get(name, "") for name in game.fresh_engine().choices() if name in posted}
    return Wishes(options, Company(company), posted.get("seat", ""), number_in(request, "timer"))


def _upload(request: HttpRequest) -> bytes:
    if not (files := request.FILES.getlist("file")):
        raise Refusal("Choose a file first.")
    return bytes(files[0].read(exports.LARGEST_FILE + 1))


def _form(request: HttpRequest, game: Game) -> dict[str, Any]:
    """Each list of the new-game form, with its values as (value, words, note) and the chosen one."""
    engine = game.fresh_engine()
    usual, choices = engine.options_type(), dict(engine.choices())
    timer = Choice(
        "Time for a move, between people", {str(each): words for each, words in tables.TIMERS.items()}
    )
    if game.is_cooperative:
        allies = {each: words for each, words in COMPANY.items() if each != Company.ONE_SCREEN}
        choices |= {"company": Choice("Any other seats go to", allies), "timer": timer}
    elif len(seats := engine.seats(usual)) > 1:
        choices |= {"seat": Choice("You play", seats), "company": Choice("Against", COMPANY), "timer": timer}
    chosen = {name: str(value) for name, value in msgspec.to_builtins(usual).items()}
    if game.is_cooperative:
        chosen["timer"] = ALLIES_TIMER
    chosen |= request.POST.dict()
    fields = [
        (name, label, [(*each, notes.get(each[0], "")) for each in values.items()], chosen.get(name))
        for name, (label, values, notes) in choices.items()
    ]
    return {"fields": fields, "has_tables": "company" in choices}


def _lists(game: Game, user: User) -> dict[str, Any]:
    return {
        "unfinished": numbered(list(records.own_matches(game, user, Stage.OPEN, Stage.PLAYING))),
        "finished": records.own_matches(game, user, Stage.OVER)[:LISTED],
        "open_tables": records.listed_matches(game, user, Stage.OPEN)[: 3 * LISTED],
        "running": records.listed_matches(game, user, Stage.PLAYING)[:LISTED],
        "saves": Save.objects.filter(user=user, door=game.slug).defer("state").order_by("slot"),
        "scores": records.scores(game, LISTED),
    }
