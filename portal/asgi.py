import os
from typing import Any

import django
from channels.routing import ProtocolTypeRouter, URLRouter
from channels.security.websocket import WebsocketDenier
from django.conf import settings
from django.urls import path, re_path

from portal.core import assets
from portal.core.handler import Pages
from portal.core.static_files import StaticFiles

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "portal.settings")


def with_static_files(inner: Any) -> Any:
    """Serves the board's static files and each app's own, from where they lie."""
    files = StaticFiles(inner, autorefresh=settings.DEBUG, max_age=0, stamped_url=str(settings.STATIC_URL))
    for folder in assets.folders():
        files.add_files(folder, assets.PLAIN_URL)
    return files


def sockets() -> URLRouter:
    from portal.live.consumer import LiveSocket  # its models need Django to be set up

    live: Any = LiveSocket.as_asgi()
    denier: Any = WebsocketDenier.as_asgi()
    routes: Any = [path("live/", live), re_path("", denier)]
    return URLRouter(routes)


def with_the_net(inner: Any) -> Any:
    from portal.federation.endpoint import PATHS, endpoint

    async def route(scope: Any, receive: Any, send: Any) -> None:
        await (endpoint if scope["path"] in PATHS else inner)(scope, receive, send)

    return route


django.setup(set_prefix=False)
pages = Pages(settings.CONCURRENT_REQUESTS)
application = ProtocolTypeRouter({"http": with_the_net(with_static_files(pages)), "websocket": sockets()})
