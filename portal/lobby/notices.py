"""What the sysop has put up for everyone: bulletins, the welcome screen and the broadcast."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from portal.core.models import Bulletin, WelcomeScreen
from portal.core.pages import realm_of
from portal.live.doorman import broadcast_html

KEPT_FOR_GOOD = "public, max-age=31536000, immutable"


@require_safe
def bulletins(request: HttpRequest) -> HttpResponse:
    return render(request, "lobby/bulletins.html", {"bulletins": Bulletin.objects.order_by("-pk")})


@require_safe
def welcome_screen(request: HttpRequest, digest: str) -> HttpResponse:
    png = bytes(get_object_or_404(WelcomeScreen, digest=digest).png)
    return HttpResponse(png, content_type="image/png", headers={"Cache-Control": KEPT_FOR_GOOD})


@require_safe
@never_cache
def broadcast(request: HttpRequest) -> HttpResponse:
    """For a visitor's page, which has no socket."""
    return HttpResponse(broadcast_html(realm_of(request)))
