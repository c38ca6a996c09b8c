"""When days begin. Unless a test says otherwise, the realm opens at noon UTC on 1 June 2030."""

from datetime import timedelta

import pytest
from django.core.management import call_command

from portal.core.clock import now
from portal.core.models import Realm, Receipt, Tally
from portal.nightly.runner import run_due
from portal.sysop.actions import configure_realm
from portal.tests.turnips import waterings

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock", "turnips")]


@pytest.fixture
def dawns(clock):
    """Sweeps every half hour, and gives the UTC moments at which the day turned."""

    def watch(hours):
        turned = []
        for _ in range(2 * hours):
            before = Realm.current().day
            clock.shift(timedelta(minutes=30))
            list(run_due())
            turned += [f"{now():%d %b %H:%M}"] * (Realm.current().day - before)
        assert waterings() == {day: [1, 1, 1] for day in range(2, Realm.current().day + 1)}
        return turned

    return watch


def test_the_day_turns_at_the_sysops_hour_in_the_sysops_zone(dawns):
    configure_realm({"time_zone": "Asia/Kolkata", "dawn_hour": 4})
    assert dawns(48) == ["01 Jun 22:30", "02 Jun 22:30"]


@pytest.mark.parametrize(
    ("opened", "expected"),
    [
        pytest.param("2030-03-29", ["30 Mar 01:00", "31 Mar 01:00", "01 Apr 00:00"], id="no 01:00 in spring"),
        pytest.param("2030-10-25", ["26 Oct 00:00", "27 Oct 00:00", "28 Oct 01:00"], id="two in autumn"),
    ],
)
def test_a_clock_change_neither_skips_nor_repeats_a_day(clock, dawns, opened, expected):
    clock.move_to(f"{opened} 12:00Z")
    configure_realm({"time_zone": "Europe/London", "dawn_hour": 1})
    assert dawns(72) == expected


@pytest.mark.parametrize(
    ("hours_into_the_day", "change", "expected"),
    [
        pytest.param(1, {"dawn_hour": 2}, ["03 Jun 02:00"], id="to an hour just ahead"),
        pytest.param(1, {"time_zone": "America/New_York"}, ["03 Jun 04:00"], id="westward"),
        pytest.param(1, {"time_zone": "Asia/Tokyo"}, ["02 Jun 15:00"], id="eastward"),
        pytest.param(20, {"dawn_hour": 18}, ["03 Jun 18:00"], id="to an hour just gone"),
    ],
)
def test_moving_the_dawn_never_deals_out_a_second_day_at_once(dawns, hours_into_the_day, change, expected):
    assert dawns(12 + hours_into_the_day) == ["02 Jun 00:00"]
    configure_realm(change)
    assert dawns(30) == expected


def test_a_day_that_was_due_survives_a_change_of_settings(clock, dawns):
    Realm.current()
    clock.move_to("2030-06-02 00:00Z")
    configure_realm({"name": "Avalon"})
    assert dawns(1) == ["02 Jun 00:30"]


def test_a_clock_set_back_does_not_run_a_day_again(clock, dawns):
    assert dawns(13) == ["02 Jun 00:00"]
    clock.move_to("2030-06-01 23:00Z")
    assert dawns(26) == ["03 Jun 00:00"]


@pytest.mark.parametrize(
    ("settings", "days"), [({}, 1), ({"catch_up_days": 3}, 3), ({"catch_up_days": 30}, 14)]
)
def test_a_fortnights_outage_runs_one_day_or_as_many_as_the_sysop_allows(clock, dawns, settings, days):
    configure_realm(settings)
    clock.move_to("2030-06-15 20:00Z")
    assert dawns(5) == ["15 Jun 20:30"] * days + ["16 Jun 00:00"]


@pytest.mark.parametrize("opened", ["2030-05-31 20:00Z", "2030-06-01 20:00Z"], ids=["on day 2", "on day 1"])
def test_an_extra_day_leaves_the_next_at_its_hour(clock, dawns, opened):
    clock.move_to(opened)
    Realm.current()
    clock.move_to("2030-06-01 21:00Z")
    list(run_due())
    before = Realm.current().day
    call_command("nightly", "--advance")
    assert Realm.current().day == before + 1
    assert dawns(4) == ["02 Jun 00:00"]


def test_dawn_clears_away_only_what_has_expired(dawns):
    for name, hours in (("stale", 11), ("fresh", 13)):
        Tally.objects.create(key=name, expires_at=now() + timedelta(hours=hours))
        Receipt.objects.create(scope=name, at=now() + timedelta(days=-2, hours=hours))
    dawns(12)
    assert [tally.key for tally in Tally.objects.filter(used=0)] == ["fresh"]
    assert Receipt.objects.get().scope == "fresh"
