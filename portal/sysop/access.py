from collections.abc import Callable
from functools import wraps
from typing import Any, TypeAlias

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse

from portal.accounts.models import User
from portal.accounts.views import user_of

View: TypeAlias = Callable[..., HttpResponse]


def sysop_only(view: View) -> View:
    return _guarded(view, lambda user: user.is_sysop)


def moderators_too(view: View) -> View:
    return _guarded(view, lambda user: user.is_sysop or user.is_moderator)


def _guarded(view: View, admits: Callable[[User], bool]) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if not admits(user_of(request)):
            raise PermissionDenied
        return view(request, **arguments)

    return login_required(guarded)
