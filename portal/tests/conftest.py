import pytest
import time_machine
from django.urls import get_resolver

from portal.accounts import actions, handles
from portal.accounts.models import User
from portal.doors import registry
from portal.tests.turnips import turnip_door
from portal.tests.visits import PASSWORD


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
