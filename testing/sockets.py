"""A tab without a browser: it speaks the live socket's frames, and keeps all that it is sent."""

import json
import re
import secrets
from contextlib import ExitStack
from html import unescape
from typing import NamedTuple

from websockets.sync.client import connect

from testing.programs import PATIENCE

_SIGN_UP = """
from django.conf import settings
from django.test import Client
from portal.core.database import prepare_database
prepare_database()
for handle in {handles!r}:
    client, user = Client(), User.objects.create_user(handle)
    client.force_login(user)
    print(user.pk, f"{{settings.SESSION_COOKIE_NAME}}={{client.session.session_key}}")
"""


class Account(NamedTuple):
    handle: str
    inbox: str
    cookie: str


def sign_up(realm, *handles):
    """Makes an account on a scratch realm for each handle, already signed in."""
    rows = map(str.split, realm.python(_SIGN_UP.format(handles=handles)).splitlines())
    return [Account(handle, f"you.{pk}", cookie) for handle, (pk, cookie) in zip(handles, rows, strict=True)]


def words_in(frames, channel=None):
    """What a reader would see said, in the order of its arrival."""
    batches = [each for each in frames if each["type"] == "messages" and channel in (None, each["channel"])]
    shown = (message["html"] for batch in batches for message in batch["messages"] if message["html"])
    marked_up = (re.search(r'<bdi class="words">(.*?)</bdi>', html)[1] for html in shown)
    return [unescape(re.sub(r"<[^>]*>", "", words)) for words in marked_up]


class Tab:
    """The wire is anything with `send(data)` and `recv(timeout)`."""

    def __init__(self, wire):
        self.wire = wire
        self.frames = []

    def send(self, **frame):
        self.wire.send(json.dumps(frame))

    def receive(self):
        self.frames.append(json.loads(self.wire.recv(PATIENCE)))
        return self.frames[-1]

    def next(self, *types):
        """Waits for a frame of one of these types."""
        while (frame := self.receive())["type"] not in types:
            pass
        return frame

    def settle(self):
        """Waits until all that was sent has been dealt with, and gives the frames that came meanwhile."""
        start, marker = len(self.frames), secrets.token_hex(8)
        self.send(type="say", id=marker, channel="", text="")  # always refused, and costs no line
        while self.receive().get("id") != marker:
            pass
        self.frames.pop()
        return self.frames[start:]

    def watch(self, channels, place=""):
        self.send(type="watch", channels=channels, place=place)
        return self.settle()

    def say(self, channel, text, **fields):
        """Gives the answer: `said`, `refused` or `error`."""
        self.send(**{"type": "say", "id": secrets.token_hex(8), "channel": channel, "text": text} | fields)
        return self.next("said", "refused", "error")

    def hear(self, count, channel=None):
        """Waits for this many messages in all, and gives the words of every one so far."""
        while len(words_in(self.frames, channel)) < count:
            self.receive()
        return words_in(self.frames, channel)


class Tabs(ExitStack):
    """Opens real sockets to a server on loopback, and closes them all at the end."""

    def open(self, port, account, channels):
        headers = {"Cookie": account.cookie, "Origin": f"http://127.0.0.1:{port}"}
        address = f"ws://127.0.0.1:{port}/live/"
        wire = connect(
            address, additional_headers=headers, proxy=None, max_queue=None, max_size=None, close_timeout=1
        )
        tab = Tab(self.enter_context(wire))
        tab.watch(channels)
        return tab
