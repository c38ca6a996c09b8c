from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from portal.accounts.time_limit import TIME_IS_UP
from portal.core.models import Realm, TimeSpent
from portal.tests.visits import browser_of, text_of


@pytest.fixture
def limit(clock, panel):
    return lambda minutes: panel("callers", sign_up="open", daily_minutes=minutes)


def wait(clock, seconds, *tabs):
    for _ in range(seconds // 10):
        clock.shift(timedelta(seconds=10))
        for tab in tabs:
            tab.wire.pulse()


def test_pages_count_the_time_and_the_new_day_refills_it(limit, clock, alice):
    limit(1)
    browser = browser_of(alice)
    assert "1 min left" in text_of(browser.get("/"))
    for _ in range(2):  # an hour away counts as half a minute
        assert browser.get("/spiders/rankings/").status_code == 200
        clock.shift(timedelta(hours=1))
    for answer in (browser.get("/spiders/rankings/"), browser.post("/say/")):
        assert (answer.status_code, TIME_IS_UP in text_of(answer)) == (403, True)
    assert "0 min left" in text_of(browser.get("/"))
    Realm.objects.update(day=F("day") + 1)
    assert "1 min left" in text_of(browser.get("/spiders/rankings/"))


def test_a_page_that_refreshes_itself_costs_no_time(limit, clock, alice):
    limit(1)
    browser = browser_of(alice)
    browser.get("/")
    clock.shift(timedelta(seconds=20))
    browser.get("/", headers={"Accept": "*/*"})
    assert TimeSpent.objects.get().seconds == 0


def test_a_socket_is_warned_and_then_silenced_and_two_tabs_count_once(open_tab, limit, clock, alice):
    limit(2)
    tab, other = open_tab(alice), open_tab(alice)
    assert tab.say("wall", "In time")["type"] == other.say("wall", "So am I")["type"] == "said"
    wait(clock, 120, tab, other)
    assert tab.say("wall", "Too late")["sentence"] == TIME_IS_UP
    assert [each["warning"] for each in tab.frames if each["type"] == "time"] == [
        "You have 2 minutes left today.",
        "You have 1 minute left today.",
        TIME_IS_UP,
    ]
    assert TimeSpent.objects.get().seconds == 120
    limit(0)
    assert tab.next("time")["minutes"] is None
    assert tab.say("wall", "Free")["type"] == "said"


def test_a_forgotten_tab_stops_counting_after_two_minutes(open_tab, limit, clock, alice):
    limit(30)
    tab = open_tab(alice)
    tab.settle()
    wait(clock, 300, tab)
    assert TimeSpent.objects.get().seconds == 120


def test_sysops_have_no_limit(limit):
    assert "min left" not in text_of(limit(1))
    assert not TimeSpent.objects.exists()


@pytest.mark.parametrize("page", ["/", "/kingdoms/", "/spiders/"])
def test_without_a_limit_a_page_costs_what_it_would_with_no_gate(alice, settings, page):
    def queries():
        browser = browser_of(alice)
        browser.get(page)
        with CaptureQueriesContext(connection) as made:
            assert "min left" not in text_of(browser.get(page))
        return len(made)

    with_gate = queries()
    settings.MIDDLEWARE = [each for each in settings.MIDDLEWARE if each != "portal.lobby.gate.Gate"]
    assert queries() == with_gate
