"""Running matches. Nothing of their play is shown, nor their addresses, which would let a sysop watch."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse

from portal.accounts.views import user_of
from portal.kit.refusal import Refusal
from portal.matches.game import find_game
from portal.matches.models import Stage
from portal.matches.records import matches_of
from portal.sysop.access import sysop_only
from portal.sysop.doors import acts
from portal.sysop.doors.tabs import show_door
from portal.sysop.pages import done, posted_id

PAGE_LENGTH = 30


@sysop_only
def running(request: HttpRequest, slug: str) -> HttpResponse:
    if not (game := find_game(slug)):
        raise Http404
    playing, refusal = matches_of(game, Stage.PLAYING).order_by("moved_at", "pk"), ""
    if request.method == "POST":
        try:
            if not (match := playing.filter(pk=posted_id(request, "match")).first()):
                raise Refusal("That game is already over.")
            if not request.POST.get("sure"):
                return show_door(request, game.door, "sysop/doors/end_match.html", {"match": match})
            acts.end_match(user_of(request), match)
            return done(request, "The match is over, and its players have been told.")
        except Refusal as refused:
            refusal = refused.sentence
    page = Paginator(playing, PAGE_LENGTH).get_page(request.GET.get("page"))
    return show_door(request, game.door, "sysop/doors/matches.html", {"page": page, "refusal": refusal})
