import os
import uuid

import pytest
from hypothesis import settings

from testing import programs
from testing.realm import ScratchRealm
from testing.sockets import Tabs

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")
        if item.get_closest_marker("django_db") or {"db", "transactional_db"} & set(item.fixturenames):
            item.add_marker("database")


def require(program, name):
    if not program:
        (pytest.fail if os.environ.get("DOORKEEP_TEST_NO_SKIPS") else pytest.skip)(f"{name} is not installed")
    return program


@pytest.fixture
def scratch_realm(tmp_path):
    with ScratchRealm(tmp_path) as realm:
        yield realm


@pytest.fixture(scope="session")
def postgres_server():
    require(programs.find_postgres(), "PostgreSQL")
    with programs.postgres() as address:
        yield address


@pytest.fixture
def redis_server():
    require(programs.find_redis(), "Redis")
    with programs.Redis() as redis:
        yield redis


@pytest.fixture
def cluster(tmp_path, postgres_server, redis_server):
    """A realm in cluster mode, with nothing started yet."""
    database = programs.new_database(postgres_server, f"realm_{uuid.uuid4().hex}")
    with ScratchRealm(tmp_path, DATABASE_URL=database, REDIS_URL=redis_server.url) as realm:
        yield realm


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    chromium = require(programs.find_chromium(), "Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def new_player(browser, scratch_realm):
    """Opens another browser on the scratch realm. A script error in any of them fails the test."""
    from testing.browser import DESKTOP, Player

    players = []

    def open_one(device=DESKTOP):
        players.append(Player(browser, scratch_realm.url, device))
        return players[-1]

    yield open_one
    for player in players:
        player.context.close()
    assert [error for player in players for error in player.errors] == []


@pytest.fixture
def real_tabs():
    with Tabs() as tabs:
        yield tabs
