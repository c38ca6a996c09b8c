import pytest
import time_machine

from kingdoms.actions.audit import faults
from kingdoms.models import Character
from kingdoms.tests.realms.neighbours import Neighbour, found_net
from kingdoms.tests.world import set_rules
from portal.api import Realm


@pytest.fixture
def clock():
    with time_machine.travel("2030-06-01 12:00Z", tick=False) as traveller:
        yield traveller


@pytest.fixture
def realm(db, clock):
    """Avalon, the hub of a net. After each test its books must balance and its characters be readable."""
    set_rules(computer_lords=0)
    Realm.objects.update(name="Avalon")
    found_net()
    yield Realm.current()
    assert list(faults()) == []
    for row in Character.objects.all():
        row.as_lord()


@pytest.fixture
def brill(realm):
    return Neighbour("Brill", "b" * 16)


@pytest.fixture
def cairn(realm):
    return Neighbour("Cairn", "c" * 16)


@pytest.fixture
def fox(brill):
    """An Agent here, whose master lives on Brill."""
    return brill.builds("Fox")
