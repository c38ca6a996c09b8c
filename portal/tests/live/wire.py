"""The real consumer and channel layer, on an event loop in a thread, with queues in place of a network."""

import asyncio
import queue

from portal.live.consumer import LiveSocket
from testing.programs import PATIENCE


class Closed(Exception):
    """Holds the close code, or None if the socket was never accepted."""


class Wire:
    def __init__(self, loop, headers):
        self.loop, self.consumer = loop, LiveSocket()
        self.inward, self.outward = asyncio.Queue(), queue.Queue()
        scope = {
            "type": "websocket",
            "headers": [(name.encode(), headers[name].encode()) for name in headers],
        }
        self.running = asyncio.run_coroutine_threadsafe(
            self.consumer(scope, self.inward.get, self._out), loop
        )
        self.running.add_done_callback(lambda _: self.outward.put({"type": "ended"}))
        self._in(type="websocket.connect")

    def send(self, data):
        self._in(type="websocket.receive", **{"bytes" if isinstance(data, bytes) else "text": data})

    def recv(self, timeout):
        event = self.outward.get(timeout=timeout)
        if event["type"] == "ended":
            raise AssertionError("The consumer has ended.") from self.running.exception()
        if event["type"] == "websocket.close":
            raise Closed(event.get("code"))
        return event.get("text") or self.recv(timeout)

    def pulse(self):
        """Ten seconds pass."""
        pulse = self.consumer.dispatch({"type": "on_pulse"})
        asyncio.run_coroutine_threadsafe(pulse, self.loop).result(PATIENCE)

    def close(self):
        """Raises whatever killed the consumer, if anything did."""
        self._in(type="websocket.disconnect", code=1000)
        self.running.result(PATIENCE)

    def _in(self, **event):
        self.loop.call_soon_threadsafe(self.inward.put_nowait, event)

    async def _out(self, event):
        self.outward.put(event)
