import sys
from copy import deepcopy
from pathlib import Path
from types import ModuleType

import pytest

from portal import urls
from portal.api import DoorData, Game, match_urls, register_match_door
from portal.doors.routes import route_to
from portal.kit.settings import DoorSettings
from portal.matches import game as games
from portal.matches.actions.tables import Company
from portal.tests.matches.fists import RULEBOOK, FistsContent
from portal.tests.matches.tables import Table


@pytest.fixture
def fists(db, install_door, monkeypatch, settings, tmp_path):
    """The only door, with its pages. A bag holds 100 pebbles."""
    (tmp_path / "bags.toml").write_text("[usual]\npebbles = 100\n")
    monkeypatch.setattr(games, "_games", {})
    data = DoorData("fists", DoorSettings, FistsContent, tmp_path)
    game = Game(data=data, rulebook=RULEBOOK, pitch="Guess the pebbles.", save_slots=2, exports=True)
    looks = {
        "title": "Fists",
        "hotkey": "F",
        "blurb": "",
        "icon": "pitchfork",
        "accent": "green",
        "credits": "",
    }
    register_match_door(game, **looks, route="fists", urls="fists_urls", guides=tmp_path)

    def routes(name, patterns):
        monkeypatch.setitem(sys.modules, name, ModuleType(name))
        sys.modules[name].urlpatterns = patterns

    routes("fists_urls", match_urls(game))
    routes("board_urls", [*urls.urlpatterns, route_to(game.door)])
    settings.ROOT_URLCONF = "board_urls"
    templates = deepcopy(settings.TEMPLATES)
    templates[0]["DIRS"].append(Path(__file__).parent / "templates")
    settings.TEMPLATES = templates
    return game


@pytest.fixture
def solo(fists, alice):
    """Alice has the left hand, against the computer, for three rounds."""
    return Table.set_by(fists, alice, options={"rounds": "3"})


@pytest.fixture
def duel(fists, alice, bob):
    """Alice has the left hand and Bob the right, for one round, with two minutes a move."""
    return Table.set_by(fists, alice, company=Company.ANYONE, turn_seconds=120).joined_by(bob)
