import sys
from copy import deepcopy
from pathlib import Path
from types import ModuleType

import pytest

from portal import urls
from portal.api import DoorData, Game, register_match_door
from portal.doors.routes import route_to
from portal.kit.settings import DoorSettings
from portal.live import presence
from portal.matches import game as games
from portal.matches.actions.tables import Company
from portal.tests.matches import auction as made_up
from portal.tests.matches.fists import RULEBOOK, FistsContent
from portal.tests.matches.tables import HostedTable, Table


@pytest.fixture
def install_game(db, install_door, monkeypatch, settings, tmp_path):
    """Makes a game the only door, with its pages. Its seeds are in `tmp_path`."""

    def routes(name, patterns):
        monkeypatch.setitem(sys.modules, name, ModuleType(name))
        sys.modules[name].urlpatterns = patterns

    def install(slug, schema, **fields):
        game = Game(data=DoorData(slug, DoorSettings, schema, tmp_path), pitch="A game.", **fields)
        looks = {
            "title": slug.title(),
            "hotkey": slug[0],
            "blurb": "",
            "icon": "pitchfork",
            "accent": "green",
        }
        register_match_door(game, **looks, credits="", guides=tmp_path)
        routes("board_urls", [*urls.urlpatterns, route_to(game.door)])
        settings.ROOT_URLCONF = "board_urls"
        return game

    monkeypatch.setattr(games, "_games", {})
    settings.DATA_FOLDER = tmp_path / ".data"
    templates = deepcopy(settings.TEMPLATES)
    templates[0]["DIRS"].append(Path(__file__).parent / "templates")
    settings.TEMPLATES = templates
    return install


@pytest.fixture
def fists(install_game, tmp_path):
    """A bag holds 100 pebbles."""
    (tmp_path / "bags.toml").write_text("[usual]\npebbles = 100\n")
    return install_game("fists", FistsContent, rulebook=RULEBOOK, save_slots=2, exports=True)


@pytest.fixture
def solo(fists, alice):
    """Alice has the left hand, against the computer, for three rounds."""
    return Table.set_by(fists, alice, options={"rounds": "3"})


@pytest.fixture
def duel(fists, alice, bob):
    """Alice has the left hand and Bob the right, for one round, with two minutes a move."""
    return Table.set_by(fists, alice, company=Company.ANYONE, turn_seconds=120).joined_by(bob)


@pytest.fixture
def auction(install_game):
    return install_game("auction", made_up.AuctionContent, rulebook=made_up.RULEBOOK)


@pytest.fixture
def lone_bid(auction, alice):
    """Alice is North, with 50 coins, against the computer."""
    return HostedTable.set_by(auction, alice)


@pytest.fixture
def rival_bids(auction, alice, bob):
    """Alice is North and Bob is East. The host runs every five minutes."""
    return HostedTable.for_two(auction, alice, bob, turn_seconds=300)


@pytest.fixture
def follow(open_tab):
    def open_one(table, user):
        tab = open_tab(user)
        tab.watch({table.match.channel: 0}, presence.Place(table.match.door, table.match.place).token)
        tab.send(type="follow", match=table.id)
        tab.next("audience", "error")
        return tab

    return open_one
