import pytest
from pytest_django.asserts import assertContains, assertNotContains

from kingdoms.actions import seasons
from kingdoms.actions.audit import faults
from kingdoms.door import DOOR
from kingdoms.models import Character, Laureate, SeasonEnd
from kingdoms.tests.world import Visitor, set_rules
from portal.api import Realm, begin_season
from portal.nightly.calendar import begin_day_early
from portal.nightly.runner import run_due

PAGE = "kingdoms/own/season/"


@pytest.fixture(autouse=True)
def _no_computer_lords(realm):
    set_rules(computer_lords=0)


def seasons_after_dawns(days):
    found = []
    for _ in range(days):
        begin_day_early()
        assert not any(run.failed_at for run in run_due(pausing=False))
        found.append(Realm.current().season)
    return found


def test_a_season_is_announced_and_begins_once_at_its_dawn(panel, ann, bob):
    ann.becomes(score=900)
    panel(PAGE, days=2)
    assertContains(ann.look("home"), "A new season begins at the dawn of day 3, in 2 days.")
    assertContains(Visitor("Late").look("home"), "This season ends at the dawn of day 3.")
    assertContains(panel(PAGE, days=1), "already scheduled")
    stale = Realm.current()
    assert seasons_after_dawns(3) == [1, 2, 2]
    stale.day = 3
    assert not seasons.begin_if_due(stale)
    assert not Character.objects.of(Realm.current()).exists()
    assertContains(ann.look("fame"), "Season 1")
    ann.send("home", do="create", handle="Ann", sex="lady")
    assert Character.objects.of(Realm.current()).get().level == 1
    assert list(faults()) == []


def test_a_season_can_be_called_off(panel, ann):
    panel(PAGE, days=1)
    panel(PAGE, do="cancel")
    assertContains(ann.look("home"), "The new season is called off.")
    assertNotContains(ann.look("home"), "This season ends")
    assert seasons_after_dawns(2) == [1, 1]
    assertContains(panel(PAGE, do="cancel"), "No new season is scheduled.")


def test_it_begins_even_while_the_door_is_off(panel):
    panel(PAGE, days=1)
    panel("", off="kingdoms")
    begin_day_early()
    assert [DOOR.chores(Realm.current()) for _ in range(2)] == [True, False]
    assert Realm.current().season == 2


@pytest.mark.parametrize("days", ["0", "366", "-1", "soon", "", "9" * 5000])
def test_notice_is_from_a_day_to_a_year(panel, days):
    assertContains(panel(PAGE, days=days), "Give from 1 to 365 days")
    assert not SeasonEnd.objects.exists()


def test_the_hall_keeps_the_best_ten_who_had_not_retired(realm):
    for number, letter in enumerate("ABCDEFGHJKMN"):
        Visitor(f"Lord {letter}", score=1000 + number, standing="retired" if letter == "N" else "active")
    begin_season()
    seasons.prepare(Realm.current())
    assert "".join(each.handle[-1] for each in Laureate.objects.all()) == "MKJHGFEDCB"
    assert Laureate.objects.values_list("rank", "title", "score").first() == (1, "Leper", 1010)
