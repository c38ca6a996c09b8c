import pytest

from portal.tests.visits import PASSWORD, alerts, browser_of, links, sign_in, sign_up, who_is_at

pytestmark = pytest.mark.django_db

ELSEWHERE = ["https://example.org/", "//example.org/", "/\\example.org/", "/\t/example.org/", "javascript:0"]


@pytest.mark.parametrize("typed", ["Alice", "^RAlice", " aLICE "])
def test_a_handle_may_be_typed_in_any_case_and_without_its_colours(client, alice, typed):
    assert sign_in(client, typed).url == "/"
    assert who_is_at(client) == "Alice"


@pytest.mark.parametrize(("handle", "password"), [("Alice", PASSWORD.upper()), ("Bob", PASSWORD)])
def test_a_wrong_password_and_an_unknown_handle_get_the_same_answer(client, alice, handle, password):
    assert alerts(sign_in(client, handle, password)) == ["That handle and password do not go together."]
    assert not who_is_at(client)


def test_signing_out_takes_a_post(alice):
    client = browser_of(alice)
    assert client.get("/accounts/logout/").status_code == 405
    assert who_is_at(client) == "Alice"
    client.post("/accounts/logout/")
    assert not who_is_at(client)


@pytest.mark.parametrize("page", ["", "password/", "recovery-code/", "delete/"])
def test_a_stranger_signs_in_and_goes_on_to_the_page_that_they_wanted(client, alice, page):
    gate = client.get(f"/accounts/{page}").url
    assert gate.startswith("/accounts/login/")
    assert client.post(gate, {"username": "Alice", "password": PASSWORD}).url == f"/accounts/{page}"


@pytest.mark.parametrize("address", ELSEWHERE)
def test_signing_in_never_leads_off_the_board(client, alice, address):
    assert sign_in(client, "Alice", next=address).url == "/"


@pytest.mark.parametrize(("address", "followed"), [("/rankings/", True), ("//example.org/", False)])
def test_signing_up_leads_on_only_within_the_board(client, address, followed):
    assert (address in links(sign_up(client, "Bob", query=f"?next={address}"))) is followed


def test_hotkeys_can_be_switched_off_and_on(alice):
    client = browser_of(alice)
    for choice in ("off", "on"):
        assert f'data-hotkeys="{choice}"' in client.post("/accounts/", {"hotkeys": choice}, follow=True).text
