"""Drafts on the socket, and the pages of a game that has a host."""

import pytest

from portal.matches.actions import seats, tables
from portal.matches.actions.tables import Company
from portal.matches.models import Match
from portal.tests.matches.tables import HostedTable, bid
from portal.tests.visits import browser_of

over_the_socket = pytest.mark.django_db(transaction=True)
PLAYED = {"type": "played", "id": "a"}


def send(tab, kind, request="a", **fields):
    tab.send(type=kind, id=request, **fields)
    return [each for each in tab.settle() if each["type"] not in ("messages", "who", "audience")]


@over_the_socket
def test_an_order_is_answered_with_what_it_changed(follow, lone_bid, alice):
    changes = [[["own", "bid"], 7], [["left"], 43]]
    told = send(follow(lone_bid, alice), "order", draft=1, orders=[bid(3), bid(4)])
    assert told == [{"type": "amended", "draft": 2, "changes": changes}, PLAYED]


@over_the_socket
def test_a_try_saves_nothing(follow, lone_bid, alice):
    [tried] = send(follow(lone_bid, alice), "try", draft=1, orders=[bid(7)])
    assert (tried["changes"][1], lone_bid.seen_by(alice)["view"]["left"]) == ([["left"], 43], 50)


@over_the_socket
@pytest.mark.parametrize("draft", [1, 2])
def test_an_order_sent_again_acts_once(follow, lone_bid, alice, draft):
    send(follow(lone_bid, alice), "order", draft=1, orders=[bid(7)])
    assert send(follow(lone_bid, alice), "order", draft=draft, orders=[bid(7)]) == [PLAYED]
    assert lone_bid.seen_by(alice)["view"]["left"] == 43


@over_the_socket
def test_a_second_tab_is_brought_up_to_date_instead_of_acting(follow, lone_bid, alice):
    first, second = follow(lone_bid, alice), follow(lone_bid, alice)
    send(first, "order", draft=1, orders=[bid(7)])
    seen, declined = send(second, "order", "b", draft=1, orders=[bid(1)])
    assert (seen["draft"], seen["view"]["left"], declined["type"]) == (2, 43, "declined")
    send(second, "retract", "c", draft=2)
    first.wire.pulse()
    assert first.next("match")["view"]["left"] == 50


@over_the_socket
def test_others_hear_that_a_seat_is_ready_without_their_view_again(follow, rival_bids, alice, bob):
    waiting = follow(rival_bids, bob)
    assert send(follow(rival_bids, alice), "ready", draft=1)[0]["is_ready"]
    told = waiting.next("match")
    assert ([each["to_act"] for each in told["seats"]], told["view"]) == ([False, True, False], None)


@over_the_socket
def test_questions_and_hints_see_the_askers_view(follow, lone_bid, alice, carol):
    player, spectator = follow(lone_bid, alice), follow(lone_bid, carol)
    answers = [send(tab, "ask", question={"coins": 50})[0]["answer"] for tab in (player, spectator)]
    assert answers == [True, False]
    send(player, "order", draft=1, orders=[bid(49)])
    assert send(player, "hint", revision=1)[0]["actions"] == []


@over_the_socket
@pytest.mark.parametrize(
    ("kind", "fields", "words"),
    [
        ("order", {"draft": 1, "orders": [{"do": "steal"}]}, "makes no sense"),
        ("order", {"draft": 1, "orders": []}, "makes no sense"),
        ("ask", {"question": 7}, "makes no sense"),
        ("undo", {"revision": 1}, "nothing to take back"),
    ],
)
def test_nonsense_is_refused(follow, lone_bid, alice, kind, fields, words):
    assert words in send(follow(lone_bid, alice), kind, **fields)[0]["sentence"]


@over_the_socket
def test_a_game_without_a_host_takes_no_orders(follow, solo, alice):
    tab = follow(solo, alice)
    for kind, fields in (("order", {"orders": [{"do": "add"}]}), ("ready", {}), ("retract", {})):
        assert "no orders to give" in send(tab, kind, draft=1, **fields)[0]["sentence"]


def test_past_turns_are_each_players_own(rival_bids, alice, bob, carol):
    rival_bids.order(alice, bid(7))
    rival_bids.finish_turn(alice, bob)

    def left(user, turn):
        page = browser_of(user).get(f"{rival_bids.address}turn/{turn}/")
        return page.json()["left"] if page.status_code == 200 else page.status_code

    assert [left(alice, turn) for turn in range(4)] == [404, 50, 43, 404]
    assert [left(bob, 2), left(carol, 2)] == [50, None]


def test_a_replay_shows_secrets_only_once_the_match_is_over(lone_bid, alice, client):
    def purses():
        return client.get(f"{lone_bid.address}replay/0/").json()[0]["view"]["purses"]

    assert purses() == {}
    seats.resign(lone_bid.id, alice)
    assert purses()["east"] == 50


def test_the_form_offers_a_nightly_host_and_each_detail_with_its_bounds(auction, alice):
    page = browser_of(alice).get("/auction/").text
    assert "selected>Nightly<" in page
    assert 'name="purse" type="number" min="1" max="1000"' in page
    assert "A friend at this screen" not in page


def test_a_detail_that_is_given_is_used_shown_and_unranked_in_the_rematch_too(auction, alice):
    browser = browser_of(alice)
    browser.post("/auction/", {"do": "create", "purse": " 12 ", "coin": ""})
    table = HostedTable(Match.objects.get())
    assert "<dt>Purse</dt><dd>12</dd>" in browser.get(f"{table.address}menu/").text
    seats.resign(table.id, alice)
    for each in (table, HostedTable(tables.rematch(table.id, alice))):
        assert (each.state.bidders["north"].purse, each.match.ranked) == (12, False)


@pytest.mark.parametrize("typed", ["0", "1001", "-3", "1.5", "٣", "9" * 5000])
def test_a_detail_out_of_bounds_is_refused_and_the_form_is_kept(auction, alice, typed):
    page = browser_of(alice).post("/auction/", {"do": "create", "purse": typed, "coin": "tin"}).text
    assert "Purse must be a whole number from 1 to 1,000." in page
    assert '<option value="tin" selected>' in page
    assert not Match.objects.exists()


def test_a_player_who_joins_chooses_a_seat(auction, alice, bob, carol):
    table = HostedTable.set_by(auction, alice, company=Company.ANYONE)
    browser_of(bob).post(table.address, {"do": "join", "seat": "south"})
    assert table.seats["south"].user == bob
    assert "has been taken" in browser_of(carol).post(table.address, {"do": "join", "seat": "south"}).text
