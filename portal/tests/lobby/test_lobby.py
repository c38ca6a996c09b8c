import re

import pytest

from portal.core.icons import all_icons
from portal.sysop.actions import configure_realm
from portal.tests.visits import browser_of, links, text_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("turnips")]


def farmers(page):
    return re.findall(r"Farmer (\d+)", text_of(page))


def test_every_installed_door_has_a_card_and_a_hotkey(client, install_door):
    install_door("leeks", blurb="Long and green.", hotkey="Z")
    lobby = client.get("/")
    assert re.search(r'href="/turnips/" data-key="t".*Grow them, guard them', lobby.text, re.DOTALL)
    assert re.search(r'href="/leeks/" data-key="z".*Long and green', lobby.text, re.DOTALL)


def test_the_lobby_names_the_realm_and_counts_down_to_the_new_day(client, clock):
    configure_realm({"name": "<Avalon>", "dawn_hour": 15})
    assert "<Avalon> Day 1 · new day in 3 h 0 min" in text_of(client.get("/"))


def test_a_stranger_is_asked_in_and_a_player_is_told_where_they_stand(client, alice):
    strangers, players = client.get("/"), browser_of(alice).get("/")
    assert "/accounts/signup/" in set(links(strangers)) - set(links(players))
    assert "has a field" not in text_of(strangers)
    assert "Alice has a field on day 1" in text_of(players)


def test_only_the_sysop_is_shown_the_way_to_the_settings(alice, sysop):
    assert ["/sysop/" in links(browser_of(user).get("/")) for user in (alice, sysop)] == [False, True]


def test_the_lobby_has_the_best_five_and_the_rankings_fifty(client):
    rankings = client.get("/rankings/")
    assert farmers(client.get("/")) == list("12345")
    assert len(farmers(rankings)) == 50
    assert "1. Farmer 1 8,999" in text_of(rankings)


def test_a_door_without_scores_says_so(client, install_door):
    install_door(scores=lambda realm, most: [])
    assert "No names here yet." in text_of(client.get("/rankings/"))


def test_the_credits_name_the_doors_fonts_and_icons_of_an_unofficial_revival(client):
    page = text_of(client.get("/credits/"))
    owed = {"unofficial revival", "After Turnips, a folk game.", "VT323", "IBM Plex Mono", "CC BY 3.0"}
    owed |= {icon.authors for icon in all_icons().values()}
    assert [credit for credit in owed if credit not in page] == []
