import asyncio
import threading
from contextlib import ExitStack

import pytest
from channels.layers import get_channel_layer

from portal.accounts.models import User
from portal.live import consumer, topics
from portal.tests.live.company import Shed
from portal.tests.live.wire import Wire
from portal.tests.visits import PASSWORD, browser_of
from testing.sockets import Tab, Tabs


@pytest.fixture
def bob(db):
    return User.objects.create_user("Bob", PASSWORD)


@pytest.fixture
def carol(db):
    return User.objects.create_user("Carol", PASSWORD)


@pytest.fixture
def shed(monkeypatch):
    monkeypatch.setattr(topics, "_topics", dict(topics._topics))
    shed = Shed()
    topics.register_topic(shed.topic)
    return shed


@pytest.fixture
def pushes(transactional_db, monkeypatch):
    """Takes each push instead of the channel layer, so that no socket gets it."""
    taken = []

    async def take(group, event):
        taken.append((group, event))

    monkeypatch.setattr(get_channel_layer(), "group_send", take)
    return taken


@pytest.fixture
def open_tab(transactional_db, settings, monkeypatch):
    """Opens a socket for a user or a test client. It has a pulse only when the test gives it one."""
    monkeypatch.setattr(consumer, "PULSE_SECONDS", 3600)
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever)
    thread.start()

    def open_one(who, **headers):
        browser = browser_of(who) if isinstance(who, User) else who
        cookie = f"{settings.SESSION_COOKIE_NAME}={browser.session.session_key}"
        wire = Wire(loop, {"host": "localhost:8000", "cookie": cookie} | headers)
        closing.callback(wire.close)
        return Tab(wire)

    with ExitStack() as closing:
        closing.callback(loop.close)
        closing.callback(thread.join)
        closing.callback(loop.call_soon_threadsafe, loop.stop)
        yield open_one


@pytest.fixture
def real_tabs():
    with Tabs() as tabs:
        yield tabs
