import io

import pytest
from django.contrib.auth.hashers import make_password
from django.core.management import call_command

from portal.accounts.guests import admit_guest
from portal.tests.visits import NEW_PASSWORD, PASSWORD, alerts, browser_of, can_sign_in, who_is_at


@pytest.fixture
def guest(db, turnips):
    return admit_guest("turnips", "^BSir Kay", make_password(PASSWORD))


def reset(sysop, name):
    fields = {"name": name, "new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}
    return browser_of(sysop).post("/sysop/guests/", fields, follow=True)


def test_the_sysop_resets_a_guests_password_by_name(sysop, guest):
    visit = browser_of(guest)
    assert "Kay" not in reset(sysop, "sir kay").text
    assert (can_sign_in("Sir Kay", NEW_PASSWORD), can_sign_in("Sir Kay", PASSWORD)) == (True, False)
    assert who_is_at(visit) == ""


@pytest.mark.parametrize("name", ["Alice", "Nobody"])
def test_no_other_account_is_reset_there(sysop, alice, name):
    assert alerts(reset(sysop, name)) == ["No guest here has that name."]
    assert can_sign_in("Alice", PASSWORD)


def test_changepassword_works_for_a_guest(guest, monkeypatch):
    monkeypatch.setattr("getpass.getpass", lambda prompt: NEW_PASSWORD)
    call_command("changepassword", "Sir Kay", stdout=io.StringIO())
    assert can_sign_in("Sir Kay", NEW_PASSWORD)
