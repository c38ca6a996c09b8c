"""A page's forms post to the page itself, and say in `do` what they want."""

from collections.abc import Callable, Mapping

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from portal.accounts.views import user_of
from portal.core.pages import request_id_of
from portal.core.receipts import once
from portal.kit.refusal import Refusal
from portal.matches import tries
from portal.matches.game import Game
from portal.matches.sitting import Sitting


def serve(
    request: HttpRequest, deeds: Mapping[str, Callable[[], str]], show: Callable[[str], HttpResponse]
) -> HttpResponse:
    """A deed gives the address to go to. `show` draws the page, with the reason if one was refused."""
    if request.method != "POST":
        return show("")
    try:
        if (name := request.POST.get("do", "")) not in deeds:
            raise Refusal("That is not one of the choices here.")
        scope = f"{request.path}{name}/{user_of(request).pk}"
        return redirect(once(scope, request_id_of(request), str, deeds[name]))
    except Refusal as refusal:
        return show(refusal.sentence)


def number_in(request: HttpRequest, field: str) -> int:
    typed = request.POST.get(field, "0")
    if not (typed.isascii() and typed.isdecimal() and len(typed) < 10):
        raise Refusal("That form was damaged on its way here. Reload the page and try again.")
    return int(typed)


def sitting_or_404(request: HttpRequest, game: Game, public_id: str) -> Sitting:
    try:
        sitting = Sitting.read(public_id)
    except Refusal:
        raise Http404 from None
    if sitting.match.door != game.slug:
        raise Http404
    if tries.is_hidden(sitting.match, request.user.pk):
        raise PermissionDenied(tries.NO_PEEKING)
    return sitting
