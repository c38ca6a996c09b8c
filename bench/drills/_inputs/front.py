"""A request to the whole ASGI application, for what stands in front of Django. It cannot be undone."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any
from urllib.parse import unquote

from asgiref.sync import async_to_sync

from bench.drills._inputs.callers import raw
from bench.drills._inputs.trials import Broken
from portal import asgi


def is_served(method: str, path: str, body: bytes = b"", headers: Mapping[str, str] = {}) -> bool:
    """The caller hangs up rather than wait, as for a long poll."""
    application: Any = asgi.application
    heard: list[dict[str, Any]] = []
    said = [{"type": "http.request", "body": body}]

    async def receive() -> dict[str, Any]:
        return said.pop() if said else {"type": "http.disconnect"}

    async def send(message: dict[str, Any]) -> None:
        heard.append(message)

    pairs = [(raw(name), raw(value)) for name, value in ({"host": "localhost"} | dict(headers)).items()]
    scope = {"type": "http", "method": method, "path": unquote(path), "query_string": b"", "headers": pairs}
    async_to_sync(application)(scope | {"client": ("127.0.0.1", 1)}, receive, send)
    if (status := heard[0]["status"] if heard else HTTPStatus.OK) >= HTTPStatus.INTERNAL_SERVER_ERROR:
        raise Broken(f"It answered {status}.")
    return bool(status < HTTPStatus.BAD_REQUEST)
