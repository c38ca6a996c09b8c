import pytest

from portal.live import topics
from portal.tests.live.company import Shed


@pytest.fixture
def shed(monkeypatch):
    monkeypatch.setattr(topics, "_topics", dict(topics._topics))
    shed = Shed()
    topics.register_topic(shed.topic)
    return shed
