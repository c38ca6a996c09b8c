from collections import defaultdict

from django.db import DatabaseError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from portal.accounts.models import User
from portal.core.icons import all_icons
from portal.core.models import Realm
from portal.core.pages import local_address, realm_of
from portal.doors.registry import all_doors
from portal.kit.settings import describe
from portal.lobby.guides import BOARD, book_folders, read_book

LOBBY_SCORES = 5
RANKED_SCORES = 50
LAST_CALLERS = 6


@require_safe
def lobby(request: HttpRequest) -> HttpResponse:
    realm, user = realm_of(request), request.user
    cards = [
        {
            "door": door,
            "status": door.status(realm, user) if isinstance(user, User) else "",
            "scores": door.scores(realm, LOBBY_SCORES),
        }
        for door in all_doors()
    ]
    callers = User.objects.exclude(last_login=None).order_by("-last_login")[:LAST_CALLERS]
    return render(request, "lobby/lobby.html", {"cards": cards, "callers": callers})


@require_safe
def rankings(request: HttpRequest) -> HttpResponse:
    boards = [(door, door.scores(realm_of(request), RANKED_SCORES)) for door in all_doors()]
    return render(request, "lobby/rankings.html", {"boards": boards})


@require_safe
def guide(request: HttpRequest, book: str = BOARD, page: str = "index") -> HttpResponse:
    if book not in book_folders() or page not in (pages := read_book(book)):
        raise Http404
    door = next((door for door in all_doors() if door.slug == book), None)
    context = {
        "book": book,
        "door": door,
        "doors": all_doors(),
        "contents": [(f"<{number:02}> {each.title}", each) for number, each in enumerate(pages.values(), 1)],
        "guide": pages[page],
        "back": local_address(request.GET.get("back"), f"/{door.route}/" if door else reverse("lobby")),
    }
    return render(request, "lobby/guide.html", context)


@require_safe
def house_rules(request: HttpRequest, slug: str) -> HttpResponse:
    door = next((door for door in all_doors() if door.slug == slug), None)
    if not door:
        raise Http404
    chosen = door.data.settings(realm_of(request))
    rules = [(each, getattr(chosen, name)) for name, each in describe(door.data.settings_schema).items()]
    return render(request, "lobby/house_rules.html", {"door": door, "rules": rules})


@require_safe
def credits_page(request: HttpRequest) -> HttpResponse:
    by_author = defaultdict(list)
    for name, icon in all_icons().items():
        by_author[icon.authors].append(name)
    return render(request, "lobby/credits.html", {"icons": sorted(by_author.items()), "doors": all_doors()})


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    try:
        Realm.current()
    except DatabaseError:
        return HttpResponse("The database does not answer.\n", content_type="text/plain", status=503)
    return HttpResponse("ok\n", content_type="text/plain")
