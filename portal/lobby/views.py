from collections import defaultdict

from django.db import DatabaseError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from portal.accounts.models import User
from portal.core.icons import all_icons
from portal.core.models import Bulletin, Realm
from portal.core.pages import local_address, numbered, realm_of
from portal.doors.registry import all_doors, find_door
from portal.doors.switches import open_doors
from portal.kit.settings import describe
from portal.lobby.guides import BOARD, GUIDES, book_folders, read_book, read_page

LOBBY_SCORES = 5
LOBBY_BULLETINS = 3
RANKED_SCORES = 50


@require_safe
def lobby(request: HttpRequest) -> HttpResponse:
    realm, user = realm_of(request), request.user
    cards = [
        {
            "door": door,
            "status": door.status(realm, user) if isinstance(user, User) else "",
            "scores": door.scores(realm, LOBBY_SCORES),
        }
        for door in open_doors(realm)
    ]
    bulletins = Bulletin.objects.order_by("-pk")[:LOBBY_BULLETINS]
    return render(request, "lobby/lobby.html", {"cards": cards, "bulletins": bulletins})


@require_safe
def rankings(request: HttpRequest) -> HttpResponse:
    boards = [(door, door.scores(realm_of(request), RANKED_SCORES)) for door in open_doors(realm_of(request))]
    return render(request, "lobby/rankings.html", {"boards": boards})


@require_safe
def guide(request: HttpRequest, book: str = BOARD, page: str = "index") -> HttpResponse:
    if book not in book_folders() or page not in (pages := read_book(book)):
        raise Http404
    door = find_door(book)
    context = {
        "book": book,
        "door": door,
        "doors": all_doors(),
        "contents": [
            (f"{key} {each.title}", each.slug, each.slug == page)
            for key, each in numbered(list(pages.values()))
        ],
        "guide": pages[page],
        "back": local_address(request.GET.get("back"), door.address if door else reverse("lobby")),
    }
    return render(request, "lobby/guide.html", context)


@require_safe
def house_rules(request: HttpRequest, slug: str) -> HttpResponse:
    if not (door := find_door(slug)):
        raise Http404
    chosen = door.data.settings(realm_of(request))
    rules = [(each, getattr(chosen, name)) for name, each in describe(door.data.settings_schema).items()]
    return render(request, "lobby/house_rules.html", {"door": door, "rules": rules})


@require_safe
def credits_page(request: HttpRequest) -> HttpResponse:
    by_author = defaultdict(list)
    for name, icon in all_icons().items():
        by_author[icon.authors].append(name)
    originals = read_page(BOARD, GUIDES / "originals.md").html
    context = {"originals": originals, "doors": all_doors(), "icons": sorted(by_author.items())}
    return render(request, "lobby/credits.html", context)


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    try:
        Realm.current()
    except DatabaseError:
        return HttpResponse("The database does not answer.\n", content_type="text/plain", status=503)
    return HttpResponse("ok\n", content_type="text/plain")
