"""Leaving home for an Agent's castle, and arriving there."""

from typing import Any

from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from kingdoms.actions.realms import visits
from kingdoms.views.realms.agents import Agent
from portal.api import realm_of
from portal.kit.refusal import Refusal


class SetOut(Agent):
    """A link, since the content security policy lets no form lead to another site. It changes nothing."""

    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        try:
            if not self.detour():
                return redirect(visits.way_to_agent(self.lord, self.via))
        except Refusal as refusal:
            self.refusal = refusal.sentence
        return super().get(request, **kwargs)


@never_cache
@require_http_methods(["GET", "POST"])
def arrive(request: HttpRequest) -> HttpResponse:
    """A player with an account here is asked first, so that no link can sign them out of it."""
    ticket = request.POST.get("ticket") or request.GET.get("ticket", "")
    has_account = request.user.is_authenticated and not getattr(request.user, "guest_of", "")
    if has_account and request.method == "GET":
        return render(request, "kingdoms/realms/visit.html", {"ticket": ticket})
    try:
        auth.login(request, visits.guest_for(realm_of(request), ticket))
    except Refusal as refusal:
        return render(request, "kingdoms/realms/visit.html", {"refusal": refusal.sentence}, status=403)
    return redirect("kingdoms:home")
