import pytest

from portal.core.models import Realm
from portal.sysop.models import Deed
from portal.tests.turnips import TurnipSettings
from portal.tests.visits import alerts, browser_of, text_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("turnips")]

REALM_PAGE, DOOR_PAGE = "/sysop/", "/sysop/doors/turnips/"
REALM = {"name": "Avalon", "time_zone": "Asia/Tokyo", "dawn_hour": 4, "catch_up_days": 3}
DOOR = {"seeds": 1200, "crows": 2}


def nothing_is_saved():
    realm = Realm.current()
    return (realm.name, realm.door_settings) == ("New Realm", {})


@pytest.mark.parametrize("page", [REALM_PAGE, DOOR_PAGE])
def test_only_the_sysop_may_look_or_save(client, alice, page):
    player = browser_of(alice)
    assert client.post(page, REALM | DOOR).url == f"/accounts/login/?next={page}"
    assert player.get(page).status_code == player.post(page, REALM | DOOR).status_code == 403
    assert nothing_is_saved()


def test_the_sysop_changes_the_realm(sysop):
    assert "Saved." in text_of(browser_of(sysop).post(REALM_PAGE, REALM, follow=True))
    assert Realm.objects.values(*REALM).get() == REALM


def test_a_doors_settings_are_stored_only_where_they_differ_from_the_defaults(sysop):
    assert 'value="1200"' in browser_of(sysop).post(DOOR_PAGE, DOOR, follow=True).text
    assert Realm.current().door_settings == {"turnips": {"seeds": 1200}}


def test_a_door_is_prepared_again_under_its_new_settings(sysop, install_door):
    seen = []
    door = install_door(prepare=lambda realm: seen.append(door.data.settings(realm)))
    browser_of(sysop).post(DOOR_PAGE, DOOR)
    assert seen == [TurnipSettings(seeds=1200)]


def test_players_can_read_the_rules_in_force(client, sysop):
    browser_of(sysop).post(DOOR_PAGE, DOOR)
    assert "Seeds a day1,20025" in text_of(client.get("/house-rules/turnips/"))


@pytest.mark.parametrize(
    ("page", "slip"),
    [
        (REALM_PAGE, {"dawn_hour": 24}),
        (REALM_PAGE, {"catch_up_days": 0}),
        (REALM_PAGE, {"time_zone": "Narnia"}),
        (REALM_PAGE, {"name": "Ava\0lon"}),
        *((DOOR_PAGE, {"crows": typed}) for typed in ("10", "-1", "", "many", "9" * 5000)),
    ],
)
def test_one_bad_value_saves_nothing(sysop, page, slip):
    assert "Nothing was saved" in alerts(browser_of(sysop).post(page, REALM | DOOR | slip))[0]
    assert nothing_is_saved()


@pytest.mark.parametrize("page", ["/sysop/doors/leeks/", "/house-rules/leeks/"])
def test_a_door_that_is_not_installed_has_no_settings(sysop, page):
    assert browser_of(sysop).get(page).status_code == 404


def test_each_change_to_a_door_is_logged_with_its_old_and_new_value(sysop):
    browser_of(sysop).post(DOOR_PAGE, DOOR)
    assert [each.words for each in Deed.objects.all()] == ["Changed turnips.seeds from 25 to 1,200."]
