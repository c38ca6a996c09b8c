"""Changing a password, and recovering from a lost one."""

import re

import pytest
from django.test import Client

from portal.accounts import actions
from portal.tests.visits import NEW_PASSWORD, PASSWORD, alerts, browser_of, can_sign_in, sign_up, who_is_at
from testing.parallel import race

pytestmark = pytest.mark.django_db

TWICE = {"new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}
NO_MATCH = ["That handle and recovery code do not go together."]


def code_on(response):
    found = re.search(r'class="secret">((?:\w{4}-){4}\w{4})<', response.text)
    return found and found[1]


def recover(code, handle="Alice", client=None, **changes):
    fields = {"username": handle, "code": code} | TWICE | changes
    return (client or Client()).post("/accounts/recover/", fields, follow=True)


def test_a_new_password_signs_out_every_other_browser(alice):
    here, elsewhere = browser_of(alice), browser_of(alice)
    page = here.post("/accounts/password/", {"old_password": PASSWORD} | TWICE, follow=True)
    assert "Your password has been changed." in page.text
    assert (who_is_at(here), who_is_at(elsewhere)) == ("Alice", "")
    assert can_sign_in("Alice", NEW_PASSWORD)
    assert not can_sign_in("Alice", PASSWORD)


def test_a_new_password_needs_the_present_one(alice):
    page = browser_of(alice).post("/accounts/password/", {"old_password": "a guess"} | TWICE)
    assert alerts(page) == ["That is not your password."]
    assert can_sign_in("Alice", PASSWORD)


def test_the_recovery_code_is_shown_once_and_never_cached(client):
    welcome = sign_up(client, "Alice")
    assert code_on(welcome)
    assert "no-store" in welcome["Cache-Control"]
    assert not code_on(client.get("/accounts/recovery-code/"))


def test_the_code_sets_a_new_password_and_signs_out_every_other_browser(client):
    code, elsewhere = code_on(sign_up(client, "Alice")), Client()
    recover(code.lower().replace("-", " "), "alice", elsewhere)
    assert (who_is_at(client), who_is_at(elsewhere)) == ("", "Alice")
    assert can_sign_in("Alice", NEW_PASSWORD)


def test_a_code_works_once_and_is_replaced(alice):
    first = actions.issue_recovery_code(alice)
    second = code_on(recover(first))
    assert alerts(recover(first)) == NO_MATCH
    assert code_on(recover(second)) not in (None, first, second)


def test_a_code_works_once_even_when_raced(transactional_db, alice):
    code = actions.issue_recovery_code(alice)
    results = race(*[lambda: actions.recover("Alice", code, NEW_PASSWORD)] * 6)
    assert list(filter(None, results)) == [alice]


@pytest.mark.parametrize("handle", ["Morgan", "Nobody at all"])
def test_a_code_opens_no_other_account(alice, sysop, handle):
    assert alerts(recover(actions.issue_recovery_code(alice), handle)) == NO_MATCH


def test_an_account_without_a_code_is_not_opened_by_a_blank_one(alice):
    assert alerts(recover("----")) == NO_MATCH


def test_a_slip_in_the_new_password_does_not_use_the_code_up(alice):
    code = actions.issue_recovery_code(alice)
    assert alerts(recover(code, new_password2="a slip")) == ["The two passwords are not the same."]
    assert code_on(recover(code))


def test_the_password_buys_a_new_code_and_ends_the_old(alice):
    old, client = actions.issue_recovery_code(alice), browser_of(alice)
    assert not code_on(client.post("/accounts/recovery-code/", {"password": "a guess"}, follow=True))
    new = code_on(client.post("/accounts/recovery-code/", {"password": PASSWORD}, follow=True))
    assert alerts(recover(old)) == NO_MATCH
    assert code_on(recover(new))
