"""Cuts this process off from the network and from real chance, before Django is set up.

Forms take addresses, so every name is answered here and every call gets a scripted answer. PostgreSQL is
reached from C, which none of this touches.
"""

import secrets
import socket
import sys
from random import Random
from typing import Any

import httpx

_OUTWARD = {
    f"socket.{name}" for name in ("connect", "sendto", "getaddrinfo", "gethostbyname", "gethostbyaddr")
}

_chance = Random()
answers: list[bytes] = []  # for the next calls to other realms. Past these, nobody answers


def isolate(seed: int) -> None:
    sys.addaudithook(_forbid_outward)
    socket.getaddrinfo = _look_up  # type: ignore[assignment]
    socket.getfqdn = lambda name="": "localhost"
    httpx.HTTPTransport.handle_request = _answer  # type: ignore[method-assign, assignment]
    secrets.token_bytes = lambda nbytes=None: _chance.randbytes(32 if nbytes is None else nbytes)
    secrets.choice = _chance.choice
    reseed(str(seed))


def reseed(seed: str) -> None:
    """Ids, keys and so dice all come from here."""
    _chance.seed(seed)


def _forbid_outward(event: str, arguments: tuple[Any, ...]) -> None:
    if event in _OUTWARD:
        raise RuntimeError(f"The drill may reach nobody, and something tried {event}.")


def _look_up(host: str, *_: Any, **__: Any) -> list[tuple[Any, ...]]:
    host.encode("idna")  # as the real one does, and fails
    return [(socket.AF_INET, socket.SOCK_STREAM, 0, "", ("127.0.0.1", 0))]


def _answer(transport: httpx.HTTPTransport, request: httpx.Request) -> httpx.Response:
    if not answers:
        raise httpx.ConnectError("Nobody is there")
    return httpx.Response(200, stream=httpx.ByteStream(answers.pop(0)))
