"""A replay shows what a spectator saw, to anyone who has its link."""

import msgspec
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from portal.matches import log
from portal.matches.game import Game
from portal.matches.moments import replay_span
from portal.matches.views.posts import sitting_or_404
from portal.matches.views.table import screen


@require_safe
@never_cache
def replay(request: HttpRequest, game: Game, public_id: str) -> HttpResponse:
    sitting = sitting_or_404(request, game, public_id)
    if not (length := sitting.match.length):
        raise Http404
    context = {"is_replay": True, "seats": sitting.seats, "last_step": length - 1}
    return screen(request, sitting, context, replay={"length": length, "span": log.SPAN})


@require_safe
@never_cache
def steps(request: HttpRequest, game: Game, public_id: str, span: int) -> HttpResponse:
    match = sitting_or_404(request, game, public_id).match
    if span * log.SPAN >= match.length:
        raise Http404
    return HttpResponse(msgspec.json.encode(replay_span(match, span)), content_type="application/json")
