import pytest

from lurkers.tests.browser.ruler import Ruler
from testing.browser import DESKTOP


@pytest.fixture(autouse=True)
def server(scratch_realm):
    return scratch_realm.serve()


@pytest.fixture
def new_ruler(new_player):
    def sign_up(handle, device=DESKTOP):
        player = new_player(device)
        player.sign_up(handle)
        return Ruler(player)

    return sign_up


@pytest.fixture
def ann(new_ruler):
    """She is in the first turn of a quick game."""
    ruler = new_ruler("Ann")
    ruler.begin()
    return ruler
