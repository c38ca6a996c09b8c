"""A door turned off, and a match ended, from the panel."""

from datetime import timedelta

import pytest

from portal.matches import records, tasks
from portal.matches.actions.commit import lock_if_unchanged
from portal.matches.actions.ending import WORDS
from portal.matches.actions.tables import Company
from portal.matches.models import Controller, Match, Stage, Standing
from portal.matches.sitting import Sitting
from portal.sysop.models import Deed
from portal.tests.matches.tables import ADD, Table, notices_to
from portal.tests.visits import alerts, browser_of, text_of

SIGN = "The sysop has closed Fists for now. Your games are kept, and no timer runs against you."
MATCHES = "/sysop/doors/fists/matches/"


def switch(sysop, **which):
    return browser_of(sysop).post("/sysop/doors/", which, follow=True)


def end(sysop, table, **fields):
    page = f"/sysop/doors/{table.match.door}/matches/"
    return browser_of(sysop).post(page, {"match": table.match.pk, **fields}, follow=True)


def test_a_door_that_is_off_leaves_the_lobby_and_its_pages_say_why(duel, alice, sysop):
    player = browser_of(alice)
    switch(sysop, off="fists")
    assert 'href="/fists/"' not in player.get("/").text
    assert SIGN in text_of(player.get(duel.address))
    assert SIGN in text_of(player.post("/fists/", {"do": "quick"}))
    assert player.get("/fists/", headers={"HX-Request": "true"})["HX-Redirect"] == "/fists/"
    assert Match.objects.count() == 1
    assert alerts(switch(sysop, off="fists")) == ["Fists is already off."]
    switch(sysop, on="fists")
    assert player.get(duel.address).status_code == 200
    assert [each.words for each in Deed.objects.order_by("id")] == ["Turned Fists off.", "Turned Fists on."]


def test_an_open_tab_is_told_and_can_neither_move_nor_talk(duel, alice, sysop, follow):
    tab, revision = follow(duel, alice), duel.match.revision
    switch(sysop, off="fists")
    assert tab.next("error")["sentence"] == SIGN
    tab.send(type="play", id="1", revision=revision, action=ADD)
    assert tab.next("declined")["sentence"] == SIGN
    tab.send(type="say", id="2", channel=duel.match.channel, text="Hello?")
    assert tab.next("refused")["sentence"] == SIGN
    assert duel.match.revision == revision


def test_a_turn_timer_stands_still_and_keeps_what_was_left(clock, duel, sysop):
    clock.shift(timedelta(seconds=30))
    switch(sysop, off="fists")
    clock.shift(timedelta(days=3))
    tasks.sweep()
    switch(sysop, on="fists")
    clock.shift(timedelta(seconds=89))
    tasks.sweep()
    assert duel.seats["left"].controller == Controller.PLAYER
    clock.shift(timedelta(seconds=1))
    tasks.sweep()
    assert duel.seats["left"].controller == Controller.COMPUTER


def test_a_host_waits_too(clock, rival_bids, sysop):
    due, length = rival_bids.match.host_at, rival_bids.match.length
    switch(sysop, off="auction")
    clock.shift(timedelta(hours=5))
    tasks.sweep()
    switch(sysop, on="auction")
    assert (rival_bids.match.host_at, rival_bids.match.length) == (due + timedelta(hours=5), length)


def test_a_door_without_settings_shows_no_form(fists, sysop):
    page = browser_of(sysop).get("/sysop/doors/fists/")
    assert "This door has no settings." in text_of(page)
    assert 'action="/sysop/doors/fists/"' not in page.text
    assert 'href="/sysop/doors/fists/"' not in browser_of(sysop).get("/sysop/doors/").text


def test_the_list_gives_no_way_in_to_an_invited_table(fists, alice, bob, sysop):
    table = Table.set_by(fists, alice, company=Company.ANYONE).joined_by(bob)
    Match.objects.update(invitation="secret")
    for page in (browser_of(sysop).get(MATCHES), end(sysop, table)):
        assert "Alice awaited, Bob" in text_of(page)
        assert table.id not in page.text
    assert table.match.stage == Stage.PLAYING  # it has only asked whether they are sure


def test_an_ended_match_counts_for_nobody_and_its_players_are_told(duel, alice, bob, sysop, follow):
    tab, thinking = follow(duel, alice), Sitting.read(duel.id)
    end(sysop, duel, sure="yes")
    told = tab.next("match")
    assert (told["outcome"]["words"], told["is_ranked"], told["can_act"]) == (WORDS, False, False)
    assert notices_to(bob)[-1] == f"Fists: {WORDS}"
    assert not Standing.objects.exists()
    assert [seat.due_at for seat in duel.seats.values()] == [None, None]
    assert thinking.read_revision < duel.match.revision
    assert browser_of(bob).get(f"{duel.address}replay/0/").status_code == 200
    assert alerts(end(sysop, duel, sure="yes")) == ["That game is already over."]
    assert Deed.objects.get().words == f"Ended the match of Fists at table {duel.id[:4]}: Alice, Bob."


def test_a_match_whose_state_is_unreadable_can_be_ended(fists, duel, sysop):
    Match.objects.update(state=b"{")
    end(sysop, duel, sure="yes")
    assert duel.match.stage == Stage.OVER
    assert list(records.faults(fists)) == []


@pytest.mark.parametrize("is_hosting", [False, True])
def test_a_hosted_match_ends_even_in_mid_host(rival_bids, alice, bob, sysop, is_hosting):
    for user in (alice, bob) if is_hosting else ():
        rival_bids.ready(user)
    hosting = Sitting.read(rival_bids.id)
    end(sysop, rival_bids, sure="yes")
    assert not lock_if_unchanged(hosting)
    seen = rival_bids.seen_by(alice)
    assert (seen["stage"], seen["is_hosting"], rival_bids.match.host_at) == ("over", False, None)
