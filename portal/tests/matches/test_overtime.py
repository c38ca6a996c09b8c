"""Matches under the time limit and maintenance."""

from datetime import timedelta

import pytest

from portal.accounts.time_limit import TIME_IS_UP
from portal.core import clock as time
from portal.core.models import Realm, TimeSpent
from portal.kit.content import Content
from portal.matches import tasks
from portal.matches.models import Controller
from portal.matches.overtime import cannot_wait
from portal.sysop.board.settings import change_settings
from portal.tests.matches.kettle import RULEBOOK
from portal.tests.matches.tables import ADD, Table
from portal.tests.visits import browser_of

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("clock")]


def run_out(user):
    change_settings(None, {"daily_minutes": 1})
    TimeSpent.objects.create(user=user, day=Realm.current().day, seconds=60, counted_at=time.now())


def answer_to_a_move(tab):
    tab.send(type="play", id="a", revision=1, action=ADD)
    return tab.next("played", "declined")


def test_a_match_with_others_can_be_played_on(follow, duel, alice):
    run_out(alice)
    tab = follow(duel, alice)
    assert answer_to_a_move(tab)["type"] == "played"
    assert tab.say(duel.match.channel, "Still here")["type"] == "said"
    assert tab.say("wall", "But not here")["type"] == "refused"
    assert browser_of(alice).get(duel.address).status_code == 200


def test_a_match_alone_waits_and_no_other_begins(follow, solo, duel, alice, carol):
    run_out(alice)
    run_out(carol)
    assert answer_to_a_move(follow(solo, alice))["sentence"] == TIME_IS_UP
    browser = browser_of(alice)
    answers = (browser.get("/fists/"), browser.post("/fists/"), browser.get(solo.address))
    assert [each.status_code for each in answers] == [200, 403, 403]
    assert browser_of(carol).get(duel.address).status_code == 403
    assert (solo.match.revision, solo.seats["left"].due_at) == (1, None)


def test_a_battle_that_is_running_can_be_seen_out(install_game, alice):
    table = Table.set_by(install_game("kettle", Content, rulebook=RULEBOOK, is_cooperative=True), alice)
    assert not cannot_wait(table.id, alice)
    table.play(alice, {"do": "light"})
    assert cannot_wait(table.id, alice)


def test_a_timer_stands_still_during_maintenance(duel, clock):
    clock.shift(timedelta(seconds=30))
    change_settings(None, {"maintenance": True})
    clock.shift(timedelta(hours=1))
    change_settings(None, {"maintenance": True, "maintenance_words": "Nearly done"})
    tasks.sweep()
    change_settings(None, {"maintenance": False})
    seat = duel.seats["left"]
    assert (seat.controller, seat.due_at - time.now()) == (Controller.PLAYER, timedelta(seconds=90))
