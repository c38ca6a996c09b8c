"""Holds every page to maintenance and the time limit. It reads the realm, as the page itself would."""

from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin

from portal.accounts import time_limit
from portal.accounts.models import User
from portal.core.pages import is_swap, realm_of
from portal.doors.registry import all_doors

RETRY_SECONDS = "30"
_ALWAYS_OPEN = {
    "health",
    "broadcast",
    "welcome_screen",
    "accounts:login",
    "accounts:logout",
    "accounts:recover",
    "accounts:recovery_code",
    "alerts:mailbox",
    "sysop:setup",
}


class Gate(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *_: Any) -> HttpResponse | None:
        assert request.resolver_match
        if (route := request.resolver_match.view_name) in _ALWAYS_OPEN:
            return None
        realm, user = realm_of(request), request.user
        if realm.maintenance and not (isinstance(user, User) and user.is_sysop):
            return _closed(request)
        if realm.daily_minutes and isinstance(user, User):
            left = vars(request)["minutes_left"] = time_limit.minutes_left(
                realm, user, _is_deliberate(request)
            )
            if left == 0 and (route == "live:say" or _is_behind_a_shut_door(request)):
                return render(request, "lobby/time_up.html", {"why": time_limit.TIME_IS_UP}, status=403)
        return None


def _closed(request: HttpRequest) -> HttpResponse:
    """Drawn as for a visitor, so that it opens no socket."""
    response = render(request, "lobby/maintenance.html", {"user": AnonymousUser()}, status=503)
    response["Retry-After"] = response["Refresh"] = RETRY_SECONDS
    vars(response)["_has_been_logged"] = True  # or Django logs each as an error
    add_never_cache_headers(response)
    return response


def _is_deliberate(request: HttpRequest) -> bool:
    """Not a page that is bringing itself up to date."""
    return request.method == "POST" or is_swap(request) or request.headers.get("Accept") != "*/*"


def _is_behind_a_shut_door(request: HttpRequest) -> bool:
    door = next((each for each in all_doors() if request.path.startswith(each.address)), None)
    return bool(door and not (door.overtime and door.overtime(request)))
