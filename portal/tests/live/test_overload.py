"""What waits too long for a thread is turned away politely, and leaves no mark."""

import threading
from contextlib import contextmanager
from urllib.parse import urlencode

import pytest
from asgiref.sync import async_to_sync
from asgiref.testing import ApplicationCommunicator
from django.db import connection

from portal.core import threads
from portal.core.handler import Pages
from portal.live import consumer
from portal.live.listener import THREADS
from portal.live.models import Message
from portal.tests.live.wire import Closed
from portal.tests.visits import browser_of


@pytest.fixture
def swamped(monkeypatch):
    @contextmanager
    def holding_up(crew):
        release = threading.Event()
        for _ in range(crew._pool._max_workers):
            crew._pool.submit(release.wait)
        with monkeypatch.context() as hasty:
            hasty.setattr(threads, "PATIENCE_SECONDS", 0.01)
            try:
                yield
            finally:
                release.set()

    return holding_up


def test_a_form_that_is_turned_away_can_be_sent_again(transactional_db, settings, alice, swamped):
    pages, token = Pages(1), "x" * 32
    session = browser_of(alice).session.session_key
    cookie = f"{settings.SESSION_COOKIE_NAME}={session}; {settings.CSRF_COOKIE_NAME}={token}"
    headers = {"host": "localhost", "cookie": cookie, "content-type": "application/x-www-form-urlencoded"}
    form = {"csrfmiddlewaretoken": token, "request_id": "1", "channel": "wall", "text": "Hello"}

    @async_to_sync
    async def post():
        scope = {"type": "http", "method": "POST", "path": "/say/"}
        caller = ApplicationCommunicator(
            pages, scope | {"headers": [(name.encode(), value.encode()) for name, value in headers.items()]}
        )
        await caller.send_input({"type": "http.request", "body": urlencode(form).encode()})
        return await caller.receive_output(60), (await caller.receive_output(60))["body"].decode()

    with swamped(pages.threads):
        start, page = post()
    assert (start["status"], dict(start["headers"])[b"Retry-After"]) == (503, b"5")
    assert "The board is busy" in page
    assert not Message.objects.exists()
    assert post()[0]["status"] == 302
    assert Message.objects.get().text == "Hello"
    pages.threads._pool.submit(lambda: connection.close()).result()


def test_a_line_or_move_that_is_turned_away_leaves_the_socket_open(open_tab, alice, swamped):
    tab = open_tab(alice)
    tab.settle()
    with swamped(THREADS):
        assert tab.say("wall", "Hello")["sentence"] == threads.BUSY
        tab.send(type="undo", id="1", revision=1)
        assert tab.next("declined")["sentence"] == threads.BUSY
    assert tab.say("wall", "Hello again")["type"] == "said"
    assert Message.objects.get().text == "Hello again"


def test_a_new_socket_is_asked_to_come_back_later(open_tab, alice, swamped):
    with swamped(THREADS), pytest.raises(Closed) as closed:
        open_tab(alice).receive()
    assert closed.value.args == (consumer.TOO_BUSY,)
