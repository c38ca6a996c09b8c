import pytest
from django.test import Client

from portal.accounts.models import User
from portal.core.models import Realm
from portal.sysop.actions import claim_realm, setup_token
from portal.tests.visits import PASSWORD, alerts, browser_of, sign_up, text_of, who_is_at
from testing.parallel import race, successes

pytestmark = pytest.mark.django_db

FIELDS = {
    "username": "Morgan",
    "password1": PASSWORD,
    "password2": PASSWORD,
    "name": "Avalon",
    "time_zone": "Europe/London",
}


@pytest.fixture
def link(db):
    return f"/sysop/setup/{setup_token()}/"


def test_the_link_makes_the_sysop_and_names_the_realm(client, link):
    assert "Your recovery code" in text_of(client.post(link, FIELDS, follow=True))
    assert Realm.objects.values_list("name", "time_zone").get() == ("Avalon", "Europe/London")
    assert client.get("/sysop/").status_code == 200


def test_it_works_once(client, link):
    client.post(link, FIELDS)
    again = Client().post(link, FIELDS | {"username": "Mordred"})
    assert (again.status_code, User.objects.count()) == (404, 1)
    assert "This link is spent" in text_of(again)
    assert setup_token() is None


def test_it_works_once_even_when_raced(transactional_db):
    token = setup_token()
    names = ["Morgan", "Mordred", "Merlin", "Nimue", "Kay", "Bors"]
    assert successes(race(*(lambda n=name: claim_realm(token, n, PASSWORD, n, "UTC") for name in names))) == 1
    assert User.objects.get().username == Realm.current().name


def test_looking_at_it_and_restarting_do_not_spend_it(client, link):
    assert client.get(link).status_code == 200
    assert link == f"/sysop/setup/{setup_token()}/"


@pytest.mark.parametrize("token", ["a-guess", "é", "%00"])
def test_no_other_link_will_do(client, link, token):
    assert client.post(f"/sysop/setup/{token}/", FIELDS).status_code == 404
    assert not User.objects.exists()


@pytest.mark.parametrize("slip", [{"username": "Sysop"}, {"name": "\u200b"}, {"time_zone": "Narnia"}])
def test_a_slip_in_the_form_does_not_spend_it(client, link, slip):
    assert alerts(client.post(link, FIELDS | slip))
    client.post(link, FIELDS)
    assert who_is_at(client) == "Morgan"


def test_players_can_sign_up_before_it_is_used(client, link):
    sign_up(client, "Alice")
    Client().post(link, FIELDS)
    assert dict(User.objects.values_list("username", "is_sysop")) == {"Alice": False, "Morgan": True}


def test_a_realm_whose_sysop_has_left_gets_a_new_link(client, link):
    client.post(link, FIELDS)
    browser_of(User.objects.get()).post("/accounts/delete/", {"password": PASSWORD})
    assert Client().get(f"/sysop/setup/{setup_token()}/").status_code == 200
    assert Client().get(link).status_code == 404
