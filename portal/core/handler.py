"""Django's pages, each made whole on one of a few lasting threads.

Django's own handler gives every request a new thread, and so a new connection, and returns to the event loop
twice for each middleware. That costs more than most of the board's pages do.
"""

from functools import cache
from typing import IO, Any

from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler, get_script_prefix
from django.http import HttpResponse, HttpResponseBase
from django.template.loader import render_to_string
from django.urls import set_script_prefix

from portal.core.threads import BUSY, Busy, Threads

RETRY_SECONDS = "5"


class Pages(ASGIHandler):
    def __init__(self, width: int) -> None:
        self.load_middleware(is_async=False)
        self.threads = Threads(width, "pages")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        with body:
            try:
                response = await self.threads.run_unless_busy(self._respond, scope, body)
            except Busy:
                response = _busy(is_safe=scope["method"] == "GET")
        await self.send_response(response, send)

    def _respond(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        set_script_prefix(get_script_prefix(scope))
        signals.request_started.send(sender=ASGIHandler, scope=scope)
        request, refusal = self.create_request(scope, body)
        response = self.get_response(request) if request else refusal
        assert response is not None
        if response.streaming:  # a door's own, perhaps. Closing it now would cut it short
            signals.request_finished.send(sender=ASGIHandler)
        else:
            response.close()
        return response


def _busy(is_safe: bool) -> HttpResponse:
    """A page that was only being looked at asks again by itself."""
    headers = {"Retry-After": RETRY_SECONDS, "Cache-Control": "no-store"}
    return HttpResponse(
        _busy_page(), status=503, headers=headers | ({"Refresh": RETRY_SECONDS} if is_safe else {})
    )


@cache
def _busy_page() -> str:
    """It needs no database."""
    return render_to_string("core/busy.html", {"why": BUSY})
