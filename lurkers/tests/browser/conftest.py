import pytest

from lurkers.tests.browser.ruler import Ruler
from lurkers.tests.browser.staging import new_handle
from testing.browser import DESKTOP
from testing.realm import ScratchRealm


@pytest.fixture(scope="session")
def scratch_realm(tmp_path_factory):
    """One server does for all these tests, since each has its own accounts and its own match."""
    with ScratchRealm(tmp_path_factory.mktemp("lurkers")) as realm:
        realm.serve()
        yield realm


@pytest.fixture
def new_ruler(new_player):
    def sign_up(device=DESKTOP):
        player = new_player(device)
        player.sign_up(new_handle())
        return Ruler(player)

    return sign_up
