"""Mounts a door's pages, closed to the guests of other doors, and to all while it is off."""

from collections.abc import Callable, Sequence
from functools import wraps
from importlib import import_module
from inspect import iscoroutinefunction
from typing import Any

from asgiref.sync import sync_to_async
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, URLResolver, include, path

from portal.core.pages import is_swap, realm_of
from portal.doors.door import Door
from portal.doors.switches import is_off, sign_on


def route_to(door: Door) -> URLResolver:
    if not isinstance(door.urls, str):
        _guard_all(door, door.urls)
        return path(f"{door.route}/", include((list(door.urls), door.slug)))
    _guard_all(door, import_module(door.urls).urlpatterns)
    return path(f"{door.route}/", include(door.urls))


def _guard_all(door: Door, patterns: Sequence[URLPattern | URLResolver]) -> None:
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            _guard_all(door, pattern.url_patterns)
        else:
            pattern.callback = _guarded(door, pattern.callback)


def _guarded(door: Door, view: Callable[..., Any]) -> Callable[..., Any]:
    def check(user: object) -> None:
        if getattr(user, "guest_of", "") not in ("", door.slug):
            raise PermissionDenied

    @wraps(view)
    def guard(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        check(request.user)
        return _closed_page(request, door) or view(request, *args, **kwargs)

    @wraps(view)
    async def async_guard(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        check(await request.auser())
        return await sync_to_async(_closed_page)(request, door) or await view(request, *args, **kwargs)

    return async_guard if iscoroutinefunction(view) else guard


def _closed_page(request: HttpRequest, door: Door) -> HttpResponse | None:
    if not is_off(realm_of(request), door.slug):
        return None
    if is_swap(request):  # the door's own frame must go too
        return HttpResponse(headers={"HX-Redirect": door.address, "Cache-Control": "no-store"})
    response = render(request, "doors/closed.html", {"door": door, "sign": sign_on(door)}, status=403)
    response["Cache-Control"] = "no-store"
    return response
