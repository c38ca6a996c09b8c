from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from portal.accounts.models import User
from portal.core.pages import realm_of
from portal.doors.profiles import ProfileVisit, parts_of


@require_safe
@never_cache
def profile(request: HttpRequest, profile_id: str) -> HttpResponse:
    player = User.objects.filter(profile_id=profile_id).first()
    if not (player and player.profile_address):
        raise Http404
    viewer = request.user if isinstance(request.user, User) else None
    visit = ProfileVisit(realm_of(request), player, viewer, request.GET)
    parts = parts_of(visit)
    context = {
        "visit": visit,
        "titles": [title for part in parts for title in part.titles],
        "parts": [
            render_to_string(part.template, {"visit": visit, **part.context}, request) for part in parts
        ],
    }
    return render(request, "lobby/profile.html", context)
