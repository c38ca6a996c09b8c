import json
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from portal.live.presence import Place
from portal.matches import log
from portal.matches.actions import seats
from portal.matches.actions.tables import Company
from portal.matches.models import Match, Stage
from portal.tests.matches.tables import ADD, CLOSE, Table, notices_to
from portal.tests.visits import browser_of


def handed(page):
    return json.loads(re.search(r'<script id="handed"[^>]*>(.*?)</script>', page.text)[1])


def test_a_quick_start_sent_twice_makes_one_game(fists, alice):
    browser = browser_of(alice)
    answers = [browser.post("/fists/", {"do": "quick", "request_id": "once"}) for _ in range(2)]
    assert [each.url for each in answers] == [Match.objects.get().address] * 2


def test_the_table_hands_its_script_the_players_view_and_no_dice(duel, alice, bob):
    duel.play(alice, ADD)
    given = handed(browser_of(bob).get(duel.address))
    assert list(given) == ["moment", "match", "scenery"]
    assert (given["moment"]["view"], given["moment"]["events"]) == (
        {"round": 1, "closed": [], "pebbles": 0},
        [],
    )


def test_a_friend_joins_by_the_link_that_only_the_players_are_shown(fists, alice, bob):
    host, friend = browser_of(alice), browser_of(bob)
    waiting = host.post("/fists/", {"do": "create", "company": "invited", "rounds": "3"}, follow=True)
    link, match = re.search(r'id="link" value="([^"]+)"', waiting.text)[1], Match.objects.get()
    assert match.invitation not in friend.get(match.address).text
    assert "needs its invitation link" in friend.post(match.address, {"do": "join"}).text
    assert handed(friend.post(link, {"do": "join"}, follow=True))["moment"]["seat"] == "right"


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({}, "not one of the choices"),
        ({"do": "create", "rounds": "\0"}, "rounds must be one of"),
        ({"do": "create", "company": "ghosts"}, "Choose whom to play"),
        ({"do": "create", "timer": "²"}, "damaged"),
        ({"do": "load", "slot": "999999999"}, "Nothing is saved"),
        ({"do": "import"}, "Choose a file"),
        ({"do": "quick", "request_id": "\0"}, "damaged"),
    ],
)
def test_nonsense_in_the_hall_gets_a_sentence(fists, alice, fields, reason):
    assert reason in browser_of(alice).post("/fists/", fields).text
    assert not Match.objects.exists()


def test_the_hall_lists_ones_own_games_and_other_peoples(fists, duel, alice, carol):
    waiting = Table.set_by(fists, alice, company=Company.ANYONE)
    private = Table.set_by(fists, alice, company=Company.INVITED)
    theirs, others = (browser_of(user).get("/fists/").text for user in (alice, carol))
    assert [each.id in theirs for each in (duel, waiting, private)] == [True, True, True]
    assert [each.id in others for each in (duel, waiting, private)] == [True, True, False]


def test_the_hall_costs_the_same_however_many_games_it_lists(fists, duel, alice, bob):
    def queries():
        with CaptureQueriesContext(connection) as made:
            assert browser.get("/fists/").status_code == 200
        return len(made)

    browser = browser_of(alice)
    browser.get("/fists/")
    few = queries()
    for _ in range(5):
        Table.set_by(fists, alice, company=Company.ANYONE).joined_by(bob)
    assert queries() == few


def test_the_lobby_says_whose_turn_it_is_and_a_visit_withdraws_the_notice(duel, alice, bob):
    duel.play(alice, CLOSE)
    browser = browser_of(bob)
    assert 'class="status">Your turn</p>' in browser.get("/").text
    browser.get(duel.address)
    assert notices_to(bob) == []


def test_a_saves_name_stays_text(solo, alice):
    browser = browser_of(alice)
    menu = browser.post(f"{solo.address}menu/", {"do": "save", "slot": "1", "name": '"><i>x'}, follow=True)
    for page in (menu, browser.get("/fists/")):
        assert "&quot;&gt;&lt;i&gt;x" in page.text
        assert "<i>x" not in page.text


def test_a_game_is_exported_and_imported_through_the_pages(solo, alice, bob):
    solo.play(alice, ADD)
    file = SimpleUploadedFile("game.json", browser_of(alice).get(f"{solo.address}export/").content)
    page = browser_of(bob).post("/fists/", {"do": "import", "file": file}, follow=True)
    assert handed(page)["moment"]["view"]["pebbles"] == 1
    assert browser_of(bob).get(f"{solo.address}export/").status_code == 302


def test_a_get_changes_nothing_and_a_stranger_cannot_resign_for_anyone(duel, alice, carol):
    browser_of(alice).get(f"{duel.address}menu/?do=resign")
    assert "no seat" in browser_of(carol).post(f"{duel.address}menu/", {"do": "resign"}).text
    assert duel.match.stage == Stage.PLAYING


def test_anyone_with_the_link_sees_the_replay_as_a_spectator(client, duel, alice, bob):
    duel.play(alice, *[ADD] * log.SPAN, CLOSE)
    duel.play(bob, CLOSE)
    assert handed(client.get(f"{duel.address}replay/"))["replay"] == {"length": 35, "span": 32}
    first, second = (client.get(f"{duel.address}replay/{span}/").json() for span in (0, 1))
    assert {(step["view"]["pebbles"], len(step["events"])) for step in first} == {(None, 0)}
    assert [step["view"]["closed"] for step in second] == [[], ["left"], []]
    assert (second[-1]["events"][0]["type"], second[-1]["outcome"]["winners"]) == ("opened", ["left"])
    assert client.get(f"{duel.address}replay/2/").status_code == 404


def test_the_table_itself_needs_an_account_and_a_real_match(client, duel, alice):
    assert client.get(duel.address).url.startswith("/accounts/login/")
    assert browser_of(alice).get(f"/fists/{'0' * 16}/").status_code == 404


def test_rankings_show_scores_and_ratings(client, fists, duel, alice, bob):
    seats.resign(duel.id, bob)
    solo = Table.set_by(fists, alice)
    solo.win(alice)
    solo.computer_plays()
    page = client.get("/fists/rankings/").text
    assert re.findall(r'gold number">([\d,]+)', page) == ["10", "1,016", "984"]
    assert f"{solo.address}replay/" in page


def test_only_the_table_itself_counts_as_being_at_the_table(duel, alice):
    token = Place("fists", duel.match.place).token
    pages = [browser_of(alice).get(duel.address + page).text for page in ("", "menu/", "replay/")]
    assert [token in page for page in pages] == [True, False, False]
