"""One match: waiting for players, being played, and its menu."""

from collections.abc import Callable
from typing import Any

import msgspec
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from portal.accounts.models import User
from portal.accounts.views import user_of
from portal.core import clock
from portal.kit.realtime import RealTimeEngine
from portal.kit.refusal import Refusal
from portal.live.notes import withdraw_notices
from portal.matches.actions import exports, saves, seats, tables
from portal.matches.game import Game
from portal.matches.models import LONGEST_SAVE_NAME, Save, Stage
from portal.matches.moments import moment, past_view
from portal.matches.sitting import Sitting
from portal.matches.views.posts import number_in, serve, sitting_or_404


@never_cache
@login_required
def table(request: HttpRequest, game: Game, public_id: str) -> HttpResponse:
    user, sitting = user_of(request), sitting_or_404(request, game, public_id)
    match, invitation = sitting.match, request.GET.get("invitation", "")

    def show(refusal: str) -> HttpResponse:
        withdraw_notices(user, match.address)
        context = _about(sitting, user) | {"refusal": refusal, "is_at_table": True}
        if not match.length:
            link = match.address + (f"?invitation={match.invitation}" if match.invitation else "")
            context |= {
                "link": request.build_absolute_uri(link),
                "free_seats": tables.free_seats(sitting, user, invitation),
            }
            return render(request, "matches/waiting.html", context)
        return screen(request, sitting, context, moment=moment(sitting, user, after=0))

    return serve(request, _deeds(request, sitting, invitation), show)


@never_cache
@login_required
def menu(request: HttpRequest, game: Game, public_id: str) -> HttpResponse:
    user, sitting = user_of(request), sitting_or_404(request, game, public_id)
    if not sitting.match.length:
        return redirect(sitting.match.address)

    def show(refusal: str) -> HttpResponse:
        saved = {each.slot: each for each in Save.objects.filter(user=user, door=game.slug).defer("state")}
        context = _about(sitting, user) | {
            "refusal": refusal,
            "slots": [(slot, saved.get(slot)) for slot in range(1, game.save_slots + 1)],
            "just_saved": {str(slot): each for slot, each in saved.items()}.get(request.GET.get("saved", "")),
            "longest_name": LONGEST_SAVE_NAME,
            "may_copy": sitting.is_alone(user) and not sitting.match.challenge_day,
            "is_awaited": len(sitting.players) > 1,
        }
        return render(request, "matches/menu.html", context)

    return serve(request, _deeds(request, sitting), show)


@require_safe
@never_cache
@login_required
def export(request: HttpRequest, game: Game, public_id: str) -> HttpResponse:
    match = sitting_or_404(request, game, public_id).match
    try:
        file = exports.export_match(public_id, user_of(request))
    except Refusal:  # the menu offers only what can be done
        return redirect(f"{match.address}menu/")
    disposition = f'attachment; filename="{game.slug}-{clock.now():%Y-%m-%d-%H%M}.json"'
    return HttpResponse(file, content_type="application/json", headers={"Content-Disposition": disposition})


@require_safe
@never_cache
@login_required
def past_turn(request: HttpRequest, game: Game, public_id: str, turn: int) -> HttpResponse:
    sitting = sitting_or_404(request, game, public_id)
    if not sitting.is_hosted or (view := past_view(sitting, user_of(request), turn)) is None:
        raise Http404
    return HttpResponse(msgspec.json.encode(view), content_type="application/json")


def screen(request: HttpRequest, sitting: Sitting, context: dict[str, Any], **handed: object) -> HttpResponse:
    """The game's own page, with what its script is handed."""
    match = sitting.match
    handed |= {"match": match.public_id, "scenery": sitting.engine.scenery(sitting.options)}
    if match.challenge_day:
        handed["is_challenge"] = True
    if isinstance(sitting.engine, RealTimeEngine):
        handed["tick_rate"] = sitting.engine.tick_rate
    context |= {
        "game": match.game,
        "match": match,
        "handed": msgspec.json.decode(msgspec.json.encode(handed)),
    }
    return render(request, f"{match.door}/table.html", context)


def _about(sitting: Sitting, user: User) -> dict[str, Any]:
    match, chosen = sitting.match, sitting.typed_options
    choices, details = sitting.engine.choices(), sitting.engine.details()
    options = [(each.label, each.values.get(chosen[name])) for name, each in choices.items() if chosen[name]]
    options += [(each.label, each.words(chosen[name])) for name, each in details.items() if name in chosen]
    return {
        "game": match.game,
        "match": match,
        "seats": sitting.seats,
        "seat": sitting.seat_of(user),
        "again": "<R>ematch" if len(sitting.seats) > 1 and not match.game.is_cooperative else "Sta<r>t again",
        "is_playing": match.stage == Stage.PLAYING,
        "options": options,
        "timer": tables.timers_of(sitting.engine).get(match.turn_seconds) if match.turn_seconds else None,
        "is_hosted": sitting.is_hosted,
    }


def _deeds(request: HttpRequest, sitting: Sitting, invitation: str = "") -> dict[str, Callable[[], str]]:
    user, match = user_of(request), sitting.match

    def plain(act: Callable[[str, User], None], then: str = match.address) -> Callable[[], str]:
        def deed() -> str:
            act(match.public_id, user)
            return then

        return deed

    def save() -> str:
        slot = number_in(request, "slot")
        saves.save(match.public_id, user, slot, request.POST.get("name", ""))
        return f"{match.address}menu/?saved={slot}"

    return {
        "join": plain(
            lambda public_id, user: tables.join(public_id, user, invitation, request.POST.get("seat", ""))
        ),
        "leave": plain(tables.leave, then=match.game.door.address),
        "fill": plain(tables.fill_with_computers),
        "resign": plain(seats.resign),
        "hand-over": plain(seats.hand_over),
        "take-back": plain(seats.take_back),
        "rematch": lambda: tables.rematch(match.public_id, user).address,
        "save": save,
        "load": lambda: saves.load(match.game, user, number_in(request, "slot")).address,
    }
