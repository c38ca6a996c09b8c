import pytest

from spiders.tests.browser.sitter import Sitter
from testing.browser import DESKTOP


@pytest.fixture(autouse=True)
def server(scratch_realm):
    return scratch_realm.serve()


@pytest.fixture
def new_sitter(new_player):
    def sign_up(handle, device=DESKTOP):
        player = new_player(device)
        player.sign_up(handle)
        return Sitter(player)

    return sign_up


@pytest.fixture
def ann(new_sitter):
    """She has the people, against the computer, and it is her first move."""
    sitter = new_sitter("Ann")
    sitter.begin()
    sitter.await_turn()
    return sitter
