"""Who sees what."""

import base64
from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from portal.accounts.actions import set_banned
from portal.challenge import rivals, upkeep
from portal.challenge.models import Result, Seed
from portal.core.models import Realm
from portal.doors.switches import turn_off
from portal.live import topics
from portal.matches.models import Match
from portal.sysop.models import Deed
from portal.tests.challenge.entrants import (
    board,
    exchange,
    give_up,
    judged,
    played_abroad,
    table_of,
    with_log,
)
from portal.tests.visits import alerts, browser_of, links, text_of

BOARD = "/challenge/2030-06-01/dungeon/"
BEGIN = {"game": "dungeon", "day": "2030-06-01"}
PAGES = ("", "menu/", "replay/", "replay/0/")


def statuses(browser, table):
    return {browser.get(table.address + page).status_code for page in PAGES}


def test_a_form_sent_twice_leads_to_the_one_try_and_later_to_the_board(dungeon, alice):
    browser = browser_of(alice)
    first, second = (browser.post("/challenge/", BEGIN).url for _ in range(2))
    assert first == second == give_up(dungeon, alice).address
    assert browser.post("/challenge/", BEGIN).url == BOARD
    assert text_of(browser.get(f"{BOARD}placing/")) == "You are 1st of 1 so far."


@pytest.mark.parametrize("change", [{"day": "2030-05-31"}, {"game": "lurkers"}, {"game": "\0"}])
def test_a_stale_or_damaged_form_spends_no_try(change, alice):
    assert alerts(browser_of(alice).post("/challenge/", BEGIN | change))
    assert not Result.objects.exists()


def test_a_try_is_hidden_until_ones_own_at_that_game_is_over(dungeon, spiders, alice, bob, sysop):
    rivals.play_out(dungeon, alice)
    table, browser, words = table_of(dungeon, alice), browser_of(bob), Result.objects.get().words
    give_up(spiders, bob)
    table_of(dungeon, bob)
    assert statuses(browser, table) == statuses(browser_of(sysop), table) == {403}
    assert Client().get(f"{table.address}replay/0/").status_code == 403
    assert topics._topics["table"].hears(bob, table.id) is None
    for address in ("/", "/dungeon/", "/challenge/", BOARD, alice.profile_address):
        page = browser.get(address)
        assert table.id not in page.text
        assert words not in text_of(page)
    give_up(dungeon, bob)
    assert statuses(browser, table) == {200}
    for address in (BOARD, alice.profile_address):
        assert f"{table.address}replay/" in links(browser.get(address))


def test_a_try_under_way_is_not_listed_and_cannot_be_followed(dungeon, alice, bob, open_tab):
    table = table_of(dungeon, alice)
    assert table.id not in browser_of(bob).get("/dungeon/").text
    for user, answer in ((bob, "error"), (alice, "match")):
        tab = open_tab(user)
        tab.send(type="follow", match=table.id)
        assert tab.next("error", "match")["type"] == answer


def test_anyone_can_watch_once_the_day_has_closed(dungeon, alice, clock):
    replay = f"{give_up(dungeon, alice).address}replay/"
    clock.move_to("2030-06-02 01:59Z")
    assert Client().get(replay).status_code == 403
    clock.move_to("2030-06-02 02:00Z")
    assert Client().get(replay).status_code == 200


def test_the_seed_reaches_no_page(rival, dungeon, sysop):
    table, browser = give_up(dungeon, sysop), browser_of(sysop)
    addresses = [*(table.address + page for page in PAGES), "/challenge/", BOARD, "/sysop/net/"]
    shown = "".join(browser.get(address).text for address in addresses)
    for key in map(bytes, (table.match.dice_key, *Seed.objects.values_list("key", flat=True))):
        assert key.hex()[:16] not in shown
        assert base64.b64encode(key).decode()[:12] not in shown


def test_another_realms_player_is_named_as_text_and_watched_on_the_usual_screen(rival, dungeon, alice):
    result, browser = judged(rival, played_abroad(dungeon) | {"handle": "<b>Tam"}), browser_of(alice)
    assert "<b>Tam of Bree" in text_of(page := browser.get(BOARD))
    assert "<b>Tam" not in page.text
    assert "once your own is over" in alerts(browser.post(BOARD, {"watch": result.pk}))[0]
    give_up(dungeon, alice)
    replay = browser.post(BOARD, {"watch": result.pk}).url
    assert "<b>Tam of Bree" in text_of(browser.get(replay))
    assert browser.get(f"{replay}0/").json()[0]["view"]["hero"]["name"] == "Wick Fennimore"
    assert Client().get(replay).status_code == 403


def test_all_see_what_is_unverified_and_the_sysop_what_was_refused(rival, dungeon, alice, sysop):
    report = played_abroad(dungeon)
    judged(rival, report | {"rules_version": 99})
    judged(rival, with_log(report, []) | {"handle": "Forger"})
    assert "Tamsin of Bree unverified" in (seen := text_of(browser_of(alice).get(BOARD)))
    assert "Forger" not in seen
    assert "Forger of Bree refused Its log ends before" in text_of(browser_of(sysop).get(BOARD))


def test_only_the_sysop_can_strike_a_result(rival, dungeon, alice, sysop):
    give_up(dungeon, alice)
    strike = {"strike": judged(rival, played_abroad(dungeon)).pk}
    assert browser_of(alice).post(BOARD, strike).status_code == 403
    browser_of(sysop).post(BOARD, strike)
    assert board(dungeon) == [(1, "^RAlice", 0)]
    assert "Struck Tamsin" in Deed.objects.latest("pk").words


def test_a_banned_player_and_a_closed_door_leave_the_pages(dungeon, alice, client):
    give_up(dungeon, alice)
    set_banned(alice, True)
    assert "Alice" not in client.get(BOARD).text
    turn_off(Realm.current(), dungeon.door)
    assert client.get(BOARD).status_code == 404
    assert "The foray" not in client.get("/challenge/").text + client.get("/").text


def test_the_days_best_has_a_title_once_it_closes(dungeon, spiders, alice, client, clock):
    rivals.play_out(dungeon, alice)
    give_up(spiders, alice)
    assert "1st in Dark Dungeon" in (seen := text_of(client.get(alice.profile_address)))
    assert "Daily champion" not in seen
    clock.shift(timedelta(days=1))
    assert text_of(client.get(alice.profile_address)).count("Daily champion") == 1
    assert {BOARD, alice.profile_address} <= set(links(client.get("/challenge/")))


@pytest.mark.parametrize("address", ["/", "/dungeon/", "/challenge/", BOARD])
def test_a_pages_queries_do_not_grow_with_the_board(address, rival, dungeon, alice):
    def queries():
        with CaptureQueriesContext(connection) as made:
            browser.get(address)
        return len(made)

    give_up(dungeon, alice)
    browser, report = browser_of(alice), played_abroad(dungeon, play=give_up)
    few = min(queries(), queries())
    exchange(rival, *(("challenge.result", report | {"handle": f"Rival {nth}"}) for nth in range(8)))
    assert queries() == few


def test_after_a_month_only_own_players_and_winners_are_kept(rival, dungeon, alice, clock):
    give_up(dungeon, alice)
    good, poor, browser = played_abroad(dungeon), played_abroad(dungeon, "Bram", give_up), browser_of(alice)
    judged(rival, poor)
    judged(rival, with_log(poor, []) | {"handle": "Forger"})
    watch = {"watch": judged(rival, good).pk}
    browser.post(BOARD, watch)
    clock.shift(timedelta(days=30))
    assert (upkeep.prune(), Result.objects.count(), Match.objects.count()) == (True, 4, 2)
    clock.shift(timedelta(days=1))
    while not upkeep.prune():
        pass
    assert board(dungeon) == [(1, "Tamsin", good["score"]), (2, "^RAlice", 0)]
    assert (Result.objects.filter(log=b"").count(), Result.objects.count(), Match.objects.count()) == (
        2,
        2,
        1,
    )
    assert "kept for 30 days" in alerts(browser.post(BOARD, watch))[0]
