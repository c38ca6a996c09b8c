"""The real games. The realm in the database is the hub for `bree`, or a member under `hub` beside `dale`."""

import pytest

from portal.matches.game import find_game
from portal.tests.challenge.entrants import exchange
from portal.tests.federation.conftest import bree, dale, hub, join, net, new_realm  # noqa: F401


@pytest.fixture(autouse=True)
def door(db, clock):
    """In place of the net's toy door."""


@pytest.fixture
def spiders():
    return find_game("spiders")


@pytest.fixture
def dungeon():
    return find_game("dungeon")


@pytest.fixture
def castle():
    return find_game("castle_td")


@pytest.fixture
def rival(bree):  # noqa: F811
    """Bree, once the two have greeted each other."""
    exchange(bree, ("challenge.greeting", {"asks": True}))
    exchange(bree)
    return bree
