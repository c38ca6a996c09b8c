from datetime import timedelta

import pytest

from portal.core.models import Realm
from portal.live import presence
from portal.nightly.calendar import begin_day_early
from portal.sysop.dashboard import calls, health, pulses
from portal.sysop.models import Call, Deed
from portal.sysop.tasks import take_the_pulse
from portal.tests.visits import browser_of, text_of

pytestmark = pytest.mark.django_db


def troubles():
    return {
        each.part: each.fix
        for each in health.findings(Realm.current())
        if each.fix and each.part != "Backups"
    }


def visit(user, door):
    presence.appear(user.pk, door, "somewhere", timedelta(minutes=1))
    take_the_pulse()


def test_it_shows_who_is_on_and_each_doors_figures(sysop, alice, install_door):
    install_door(figures=lambda realm: {"Turnips in the ground": 1234})
    visit(alice, "turnips")
    shown = text_of(browser_of(sysop).get("/sysop/"))
    assert all(
        words in shown for words in ("On now1", "Turnips in the ground1,234", "Alicesomewhere", "Today 1")
    )


def test_a_player_counts_once_a_day_and_once_for_each_door(clock, alice, bob):
    for user, door in (
        (alice, ""),
        (alice, "turnips"),
        (alice, "turnips"),
        (alice, "leeks"),
        (bob, "turnips"),
    ):
        visit(user, door)
    clock.shift(timedelta(days=1))
    visit(bob, "")
    *_, yesterday, today = calls.recent_days(Realm.current())
    assert (yesterday.callers, yesterday.games, today.callers, today.games) == (
        2,
        {"turnips": 2, "leeks": 1},
        1,
        {},
    )


def test_calls_are_kept_for_thirty_days(clock, alice):
    visit(alice, "")
    clock.shift(timedelta(days=30))
    visit(alice, "")
    assert Call.objects.count() == 1


def test_a_silent_beat_or_worker_is_named_with_its_fix(clock, settings, turnips):
    settings.EMBEDDED = False
    assert troubles() == {
        "Beat": "Start `doorkeep beat`, and check that it reaches Redis.",
        "Worker": "Mend the beat first.",
    }
    pulses.give_sign("beat")
    assert list(troubles()) == ["Worker"]
    take_the_pulse()
    assert troubles() == {}
    clock.shift(pulses.FAINT_AFTER)
    assert "Beat" in troubles()


def test_a_link_in_trouble_is_named_and_drawn_in_red(sysop, far):
    type(far.peer).objects.update(trouble="It refused the call.")
    assert "ping it" in troubles()[far.peer.plain_name]
    assert '<line class="bad"' in browser_of(sysop).get("/sysop/net/").text


def test_a_failed_night_shows_its_error_and_can_be_retried(sysop, install_door):
    faults = [ValueError("<b>frost</b>")]

    def grow(realm, day, cursor):
        if faults:
            raise faults.pop()

    install_door(nightly={"grow": grow})
    begin_day_early()
    browser = browser_of(sysop)
    assert "ValueError(&#x27;&lt;b&gt;frost" in browser.post("/sysop/nights/", follow=True).text
    assert "Nights" in troubles()
    assert "Day 2 of Turnips: done in" in text_of(browser.post("/sysop/nights/", follow=True))
    assert "Nights" not in troubles()
    assert Deed.objects.last().words == "Ran the nights that were due. All is up to date."
