"""Mounts a door's pages, closed to the guests of other doors."""

from collections.abc import Callable, Sequence
from functools import wraps
from importlib import import_module
from inspect import iscoroutinefunction
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.urls import URLPattern, URLResolver, include, path

from portal.doors.door import Door


def route_to(door: Door) -> URLResolver:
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
        return view(request, *args, **kwargs)

    @wraps(view)
    async def async_guard(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        check(await request.auser())
        return await view(request, *args, **kwargs)

    return async_guard if iscoroutinefunction(view) else guard
