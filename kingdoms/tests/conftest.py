import pytest
from django.test import Client

from kingdoms.tests.world import Visitor
from portal.api import Realm, User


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


@pytest.fixture
def panel(realm):
    """Posts to the Doors section as the sysop, or with no fields only looks."""
    client = Client()
    client.force_login(User.objects.create_superuser("Morgan", "turnips-by-moonlight"))

    def visit(page, **fields):
        return (client.post if fields else client.get)(f"/sysop/doors/{page}", fields or None, follow=True)

    return visit
