"""The socket. It moves frames and pushes to and from a `Listener`, and decides nothing itself."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, ParamSpec, TypeVar
from urllib.parse import urlsplit

from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.http import parse_cookie

from portal.core.threads import BUSY, Busy
from portal.kit.refusal import Refusal
from portal.live import frames, push
from portal.live.doorman import ClosedForMaintenance
from portal.live.frames import Outgoing
from portal.live.listener import THREADS, Listener, SignedOut
from portal.live.presence import PULSE_SECONDS
from portal.live.switchboard import switchboard_of

log = logging.getLogger(__name__)

P = ParamSpec("P")
F = TypeVar("F", bound=frames.Say | frames.AtTable)

SIGNED_OUT = 4401
MAINTENANCE = 4503
TOO_BUSY = 4429
FAILED = 4500  # Daphne will not send the usual 1011, and would leave the socket open and deaf
MOST_FRAMES = 200
FRAME_PERIOD_SECONDS = 10
MOST_WAITING = 100  # pushes, past which they are lost


def is_same_origin(origin: str | None, host: str | None) -> bool:
    """The whole origin counts, port and all. A program that sends none has no browser's cookies to abuse."""
    if origin is None:
        return True
    if settings.PUBLIC_URL and host == urlsplit(settings.PUBLIC_URL).netloc:
        return origin == str(settings.PUBLIC_URL)
    return bool(origin) and origin in (settings.PUBLIC_URL, f"http://{host}", f"https://{host}")


class LiveSocket(AsyncWebsocketConsumer):
    listener: Listener

    def __init__(self) -> None:
        super().__init__()
        self.joined: set[str] = set()
        self.pushes: asyncio.Queue[dict[str, Any]] = asyncio.Queue(MOST_WAITING)
        self.heart: asyncio.Task[None] | None = None  # set for as long as the socket is signed in
        self.one_at_a_time = asyncio.Lock()
        self.last_roster: Outgoing = {}
        self.frames_since, self.frames_seen = 0.0, 0

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Unlike Channels' own, this starts without the channel layer, which may be down."""
        self.scope, self.base_send = scope, send
        push.note_server_loop()
        try:
            with suppress(StopConsumer):
                while True:
                    await self.dispatch(await receive())
        finally:
            await self._hang_up()

    async def dispatch(self, message: dict[str, Any]) -> None:
        """Unlike Channels' own, this does not queue for the thread that all consumers share."""
        handler = get_handler_name(message)
        async with self.one_at_a_time:
            if not self.heart and handler not in ("websocket_connect", "websocket_disconnect"):
                return
            try:
                await getattr(self, handler)(message)
            except Refusal as refusal:
                await self._send_all([frames.error(refusal.sentence)])
            except ClosedForMaintenance as why:
                await self._send_all([{"type": "maintenance", "sentence": str(why)}])
                await self.close(MAINTENANCE)
                await self._hang_up()
            except SignedOut as why:
                if str(why):
                    await self._send_all([{"type": "dismissed", "sentence": str(why)}])
                await self.close(SIGNED_OUT)
                await self._hang_up()

    # From the browser

    async def connect(self) -> None:
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in self.scope["headers"]}
        if not is_same_origin(headers.get("origin"), headers.get("host")):
            await self.close()
            return
        await self.accept()
        cookies = parse_cookie(headers.get("cookie", ""))
        try:
            self.listener = await THREADS.run_unless_busy(
                Listener, cookies.get(settings.SESSION_COOKIE_NAME, "")
            )
        except Busy:
            await self.close(TOO_BUSY)
            return
        self.heart = asyncio.create_task(self._beat())
        await self._regroup()
        await self._ask(self.listener.look_at_the_board)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        self._count_frame()
        self.listener.doorman.note_activity()
        match frames.decode(text_data):
            case frames.Watch() as frame:
                await self._ask(self.listener.watch, frame)
                await self._regroup()
                await self._ask(self.listener.catch_up_all)
                if not self.last_roster:
                    await self._ask(self.listener.who)
            case frames.Say() as frame:
                await self._attempt(self.listener.say, frame, "refused")
            case frames.Read() as frame:
                await self._ask(self.listener.read, frame)
            case frames.Follow() as frame:
                await self._ask(self.listener.follow, frame)
                await self._regroup()
                await self._ask(self.listener.greet)
            case frame:
                await self._attempt(self.listener.at_table, frame, "declined")

    # From the channel layer

    def post(self, event: dict[str, Any]) -> None:
        if event["type"] == "on_roster" and event["frame"] == self.last_roster:
            return  # it comes every second, and is seldom news
        with suppress(asyncio.QueueFull):
            self.pushes.put_nowait(event)

    async def on_message(self, event: dict[str, Any]) -> None:
        channel, share = event["channel"], event.get("share")
        if event["number"] <= (cursor := self.listener.cursors.get(channel, event["number"])):
            return
        if share and share.after <= cursor:
            await self._send_all(self.listener.hear(channel, share.heard))
        else:
            await self._ask(self.listener.catch_up, channel)

    async def on_match(self, event: dict[str, Any]) -> None:
        if self.listener.table and event["revision"] > self.listener.table.revision:
            await self._ask(self.listener.catch_up_match)

    async def on_frame(self, event: dict[str, Any]) -> None:
        """Ten a second, and public, so these go by without a thread or a query."""
        if table := self.listener.table:
            if table.follows_on(event):
                await self.send(event["text"])
            if table.needs_view_after(event):
                await self._ask(self.listener.greet)
            await self._send_all(table.answers_among(event["answers"]))

    async def on_held(self, event: dict[str, Any]) -> None:
        await self._send_all([{"type": "held", "sentence": event["sentence"]}])

    async def on_recheck(self, event: dict[str, Any]) -> None:
        await self._ask(self.listener.catch_up_all)

    async def on_nudge(self, event: dict[str, Any]) -> None:
        await self._ask(self.listener.nudge, event["text"], event["link"])

    async def on_board(self, event: dict[str, Any]) -> None:
        await self._ask(self.listener.look_at_the_board)

    async def on_roster(self, event: dict[str, Any]) -> None:
        await self._send_all([event["frame"]])

    async def on_pulse(self, event: dict[str, Any]) -> None:
        await self._ask(self.listener.pulse)
        await self._regroup()

    # Plumbing

    async def _beat(self) -> None:
        """Deals with the pushes, and has a pulse between them."""
        clock = asyncio.get_running_loop().time
        try:
            while self.heart:
                pulse_at = clock() + PULSE_SECONDS
                while self.heart and (event := await self._push_before(pulse_at)):
                    await self.dispatch(event)
                await self.dispatch({"type": "on_pulse"})
        except Exception:
            log.exception("A socket has failed.")
            await self.close(FAILED)  # the browser connects again, and catches up

    async def _push_before(self, moment: float) -> dict[str, Any] | None:
        if asyncio.get_running_loop().time() < moment:
            with suppress(TimeoutError):
                async with asyncio.timeout_at(moment):
                    return await self.pushes.get()
        return None

    async def send(self, *args: Any, **kwargs: Any) -> None:
        with suppress(Disconnected):  # the tab has just closed, and Daphne is about to say so
            await super().send(*args, **kwargs)

    async def _ask(self, method: Callable[P, list[Outgoing]], /, *args: P.args, **kwargs: P.kwargs) -> None:
        await self._send_all(await THREADS.run(method, *args, **kwargs))

    async def _attempt(self, method: Callable[[F], list[Outgoing]], frame: F, refusal: str) -> None:
        try:
            answers = await THREADS.run_unless_busy(method, frame)
        except Busy:
            answers = [{"type": refusal, "id": frame.id, "sentence": BUSY}]
        await self._send_all(answers)

    async def _send_all(self, outgoing: list[Outgoing]) -> None:
        for frame in outgoing:
            if frame["type"] == "who":
                if frame == self.last_roster:
                    continue
                self.last_roster = frame
            await self.send(frames.encode(frame))

    async def _regroup(self) -> None:
        wanted = set()
        if self.heart:
            wanted = {push.EVERYONE, push.user_group(self.listener.user.pk)}
            wanted |= set(map(push.channel_group, self.listener.cursors))
            if self.listener.table:
                wanted.add(push.match_group(self.listener.table.public_id))
        before, self.joined = self.joined, wanted
        await switchboard_of(asyncio.get_running_loop()).move(self, before, wanted)

    async def _hang_up(self) -> None:
        heart, self.heart = self.heart, None
        if heart:
            if heart is not asyncio.current_task():
                heart.cancel()
            try:
                await THREADS.run(self.listener.leave)
            finally:
                await self._regroup()

    def _count_frame(self) -> None:
        now = time.monotonic()
        if now > self.frames_since + FRAME_PERIOD_SECONDS:
            self.frames_since, self.frames_seen = now, 0
        self.frames_seen += 1
        if self.frames_seen > MOST_FRAMES:
            raise Refusal(f"A socket can send {MOST_FRAMES} frames in {FRAME_PERIOD_SECONDS} seconds.")
