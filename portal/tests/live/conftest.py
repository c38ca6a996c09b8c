import pytest

from portal.live import topics
from portal.tests.live.company import Shed
from testing.sockets import Tabs


@pytest.fixture
def shed(monkeypatch):
    monkeypatch.setattr(topics, "_topics", dict(topics._topics))
    shed = Shed()
    topics.register_topic(shed.topic)
    return shed


@pytest.fixture
def real_tabs():
    with Tabs() as tabs:
        yield tabs
