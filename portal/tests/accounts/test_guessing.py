"""The limits are those of docs/guides/board/accounts.md. The addresses are ones kept for documentation."""

from contextlib import suppress

import pytest
from django.test import Client, RequestFactory

from portal.accounts.guessing import address_of, guess
from portal.accounts.models import User
from portal.kit.refusal import Refusal
from portal.tests.visits import PASSWORD, alerts, browser_of, can_sign_in, sign_in, sign_up
from testing.parallel import race, successes

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]

WAIT = ["Too many wrong tries. Try again in 15 minutes."]


def guess_wrongly(times, address="127.0.0.1", name="Alice"):
    for _ in range(times):
        guess(address, name, lambda: None)


def test_ten_wrong_passwords_in_any_spelling_shut_a_handle_for_fifteen_minutes(client, alice, clock):
    for spelling in ["Alice", "^GALICE"] * 5:
        assert alerts(sign_in(client, spelling, "a guess")) != WAIT
    assert alerts(sign_in(client, "Alice")) == WAIT
    clock.shift(15 * 60)
    assert can_sign_in("Alice", PASSWORD)


def test_right_passwords_do_not_count(alice):
    guess_wrongly(9)
    assert all(can_sign_in("Alice", PASSWORD) for _ in range(3))


def test_a_stranger_who_keeps_on_guessing_does_not_lock_the_owner_out(alice):
    for _ in range(201):
        with suppress(Refusal):
            guess_wrongly(1, "192.0.2.1")
    assert can_sign_in("Alice", PASSWORD)


def test_an_address_has_a_hundred_wrong_tries_among_all_handles(client, alice):
    for number in range(10):
        guess_wrongly(10, name=f"Bob {number}")
    assert alerts(sign_in(client, "Alice")) == WAIT


def test_a_handle_has_two_hundred_wrong_tries_among_all_addresses(client, alice):
    for number in range(20):
        guess_wrongly(10, f"192.0.2.{number}")
    assert alerts(sign_in(client, "Alice")) == WAIT


@pytest.mark.parametrize("page", ["recover", "password", "recovery-code", "delete"])
def test_every_page_that_takes_a_secret_shares_the_limit(alice, page):
    guess_wrongly(10)
    secrets = dict.fromkeys(["code", "password", "old_password", "new_password1", "new_password2"], PASSWORD)
    assert alerts(browser_of(alice).post(f"/accounts/{page}/", secrets | {"username": "Alice"})) == WAIT


def test_guesses_made_all_at_once_do_not_slip_through(transactional_db):
    assert successes(race(*[lambda: guess_wrongly(1)] * 16)) == 10


def test_an_address_makes_sixty_accounts_an_hour():
    for number in range(60):
        fields = {"username": f"Bob {number}", "password1": PASSWORD, "password2": PASSWORD}
        Client().post("/accounts/signup/", fields)
    assert "Too many accounts" in alerts(sign_up(Client(), "Carol"))[0]
    assert User.objects.count() == 60


@pytest.mark.parametrize(
    ("remote", "counted_as"),
    [
        ("192.0.2.1", "192.0.2.1"),
        ("::ffff:192.0.2.1", "192.0.2.1"),
        ("2001:db8:0:1:2::3", "2001:db8:0:1::/64"),
    ],
)
def test_a_household_is_one_address_whatever_its_headers_claim(remote, counted_as):
    request = RequestFactory().get("/", REMOTE_ADDR=remote, HTTP_X_FORWARDED_FOR="192.0.2.99")
    assert address_of(request) == counted_as
