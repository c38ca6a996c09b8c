"""Where other realms call. It stands outside Django's request handling, which has nothing to add:
the body proves who sent it, whatever the Host header says, and a long poll must not take a page's place.
"""

import asyncio
import time
from contextlib import suppress
from http import HTTPStatus
from typing import Any

from portal.core.models import Realm
from portal.core.threads import Threads
from portal.federation import exchange, invitations
from portal.federation.addresses import Complaint
from portal.federation.calls import CALL_PATH, POLL_PATH
from portal.federation.models import Net, Peer
from portal.federation.protocol.joining import Greeting
from portal.federation.protocol.wire import LARGEST_BUNDLE, Bundle, encode
from portal.kit.refusal import Refusal

POLL_SECONDS = 25
LOOK_SECONDS = 0.25
PATHS = (CALL_PATH, POLL_PATH, invitations.JOIN_PATH)

_threads = Threads(3, "net")


class _HungUp(Exception):
    pass


async def endpoint(scope: Any, receive: Any, send: Any) -> None:
    with suppress(_HungUp):
        try:
            status, answer = HTTPStatus.OK, await _answer(scope, await _body(receive), receive)
        except Refusal as refusal:
            status, answer = HTTPStatus.BAD_REQUEST, encode(Complaint(refusal.sentence))
        headers = {b"content-type": b"application/json", b"content-length": b"%d" % len(answer)}
        headers |= {b"cache-control": b"no-store", b"x-content-type-options": b"nosniff"}
        await send({"type": "http.response.start", "status": status, "headers": list(headers.items())})
        await send({"type": "http.response.body", "body": answer})


def answer_call(data: bytes) -> bytes:
    caller = exchange.take_bundle(data)
    return exchange.bundle_for(caller) if caller else encode(Bundle())


async def _answer(scope: Any, data: bytes, receive: Any) -> bytes:
    if scope["method"] != "POST":
        return encode(Greeting(realm=(await _threads.run(Realm.current)).public_id))
    if scope["path"] == invitations.JOIN_PATH:
        return await _threads.run(invitations.admit, data)
    if scope["path"] == POLL_PATH:
        return await _answer_poll(data, receive)
    return await _threads.run(answer_call, data)


async def _answer_poll(data: bytes, receive: Any) -> bytes:
    """It looks in the database, so that it sees what any process has queued."""
    caller = await _threads.run(exchange.take_bundle, data)
    give_up_at = time.monotonic() + POLL_SECONDS
    hanging_up = asyncio.ensure_future(receive())
    try:
        while caller and time.monotonic() < give_up_at:
            if bundle := await _threads.run(_news_for, caller):
                return bundle
            if (await asyncio.wait([hanging_up], timeout=LOOK_SECONDS))[0]:
                raise _HungUp
    finally:
        hanging_up.cancel()
    return encode(Bundle())


def _news_for(peer: Peer) -> bytes | None:
    peer.refresh_from_db()
    return exchange.bundle_for(peer) if exchange.has_news_for(Net.required(), peer) else None


async def _body(receive: Any) -> bytes:
    """Reads only just past the limit, which is enough to be refused for it."""
    body = bytearray()
    while len(body) <= LARGEST_BUNDLE:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise _HungUp
        body += message.get("body", b"")
        if not message.get("more_body"):
            break
    return bytes(body)
