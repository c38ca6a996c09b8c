from django.contrib.auth import middleware
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from portal.accounts.models import User
from portal.accounts.sessions import user_of_session


class AuthenticationMiddleware(middleware.AuthenticationMiddleware):
    """Knows a good session by the sockets' quicker check, and leaves any other to Django."""

    def process_request(self, request: HttpRequest) -> None:
        super().process_request(request)
        request.user = SimpleLazyObject(lambda: _user_of(request))  # type: ignore[assignment]


def _user_of(request: HttpRequest) -> User | AnonymousUser:
    request.session.accessed = True  # so that the page varies by its cookie
    key = request.session.session_key
    return (user_of_session(key) if key and key.isalnum() else None) or middleware.get_user(request)
