import pytest

from kingdoms.tests.world import Visitor
from portal.api import Realm


@pytest.fixture
def realm(db):
    return Realm.current()


@pytest.fixture
def ann(realm):
    return Visitor("Ann", level=3)


@pytest.fixture
def bob(realm):
    return Visitor("Bob", level=3)


@pytest.fixture
def cat(realm):
    return Visitor("Cat", level=3)
