import asyncio
import threading
from contextlib import ExitStack

import pytest
import time_machine
from channels.layers import get_channel_layer
from django.urls import get_resolver

from portal.accounts import actions, handles
from portal.accounts.models import User
from portal.doors import registry
from portal.live import consumer
from portal.tests.live.wire import Wire
from portal.tests.turnips import turnip_door
from portal.tests.visits import PASSWORD, browser_of
from testing.sockets import Tab


@pytest.fixture
def install_door(monkeypatch, tmp_path):
    """Empties the registry, and gives a way to put made-up doors in it."""
    assert get_resolver().url_patterns  # they are read once, and must be the real doors'
    monkeypatch.setattr(registry, "_doors", {})
    monkeypatch.setattr(actions, "_before_deletion", [])
    monkeypatch.setattr(handles, "_reserved", set(handles._reserved))

    def install(slug="turnips", **changes):
        door = turnip_door(slug, tmp_path, **changes)
        registry.register_door(door)
        return door

    return install


@pytest.fixture
def turnips(install_door):
    return install_door()


@pytest.fixture
def clock():
    """Time stands still at noon UTC on 1 June 2030, until a test moves it."""
    with time_machine.travel("2030-06-01 12:00Z", tick=False) as traveller:
        yield traveller


@pytest.fixture
def alice(db):
    return User.objects.create_user("^RAlice", PASSWORD)


@pytest.fixture
def sysop(db):
    return User.objects.create_superuser("Morgan", PASSWORD)


@pytest.fixture
def bob(db):
    return User.objects.create_user("Bob", PASSWORD)


@pytest.fixture
def carol(db):
    return User.objects.create_user("Carol", PASSWORD)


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
