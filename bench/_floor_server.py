"""Serves the floor action: a session, its user, one locked row updated, and a small fragment of HTML.

It is plain Django and Channels on a realm's database settings, with none of the board's own tuning.
"""

import sys
from typing import Any

import django
from asgiref.sync import sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import ProtocolTypeRouter
from django.conf import settings
from django.core.asgi import get_asgi_application
from django.db import connection, transaction
from django.http import HttpRequest, HttpResponse
from django.template import Context, Engine
from django.urls import path
from django.utils import timezone

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
]
FRAGMENT = Engine().from_string("<p>{{ user.username }} has knocked {{ knocks }} times.</p>")


def knock(user: Any) -> str:
    from portal.core.models import Tally

    with transaction.atomic():
        rows = Tally.objects.select_for_update()
        row, _ = rows.get_or_create(key=user.username, defaults={"expires_at": timezone.now()})
        row.used += 1
        row.save(update_fields=["used"])
    return FRAGMENT.render(Context({"user": user, "knocks": row.used}))


def page(request: HttpRequest) -> HttpResponse:
    return HttpResponse(knock(request.user))


def _knock_from_socket(user: Any) -> str:
    try:
        return knock(user)
    finally:
        if connection.vendor != "sqlite":
            connection.close()


class Socket(AsyncWebsocketConsumer):
    """The session is read once, at the handshake, and SQLite's connection is kept."""

    async def dispatch(self, message: dict[str, Any]) -> None:
        if message["type"] == "websocket.receive":
            await self.send(await sync_to_async(_knock_from_socket)(self.scope["user"]))
        else:
            await super().dispatch(message)


urlpatterns = [path("floor/", page)]


def main(port: str) -> None:
    from daphne.server import Server

    settings.ROOT_URLCONF = __name__
    settings.MIDDLEWARE = MIDDLEWARE
    settings.DATABASES["default"]["CONN_MAX_AGE"] = 0  # as it must be when each request has a new thread
    django.setup()
    from channels.auth import AuthMiddlewareStack

    application = ProtocolTypeRouter(
        {"http": get_asgi_application(), "websocket": AuthMiddlewareStack(Socket.as_asgi())}
    )
    Server(application, [f"tcp:port={port}:interface=127.0.0.1"]).run()


if __name__ == "__main__":
    main(*sys.argv[1:])
