import pytest

from portal.accounts.models import User
from portal.tests.visits import PASSWORD, alerts, browser_of, sign_in

MARKUP = '"><script>alert(1)</script>'
ODD = {"empty": "", "NUL": "Al\0ice", "huge": "x" * 20_000, "markup": MARKUP, "swelling": "ﷺ" * 100}
FORMS = {
    "signup": ["username"],
    "login": ["username", "password"],
    "recover": ["username", "code"],
    "password": ["old_password"],
    "recovery-code": ["password"],
    "delete": ["password"],
}
SOUND = {"username": "Alice", "code": "AAAA"} | dict.fromkeys(
    ["password", "password1", "password2", "new_password1", "new_password2"], PASSWORD
)


@pytest.mark.parametrize(("page", "field"), [(page, field) for page in FORMS for field in FORMS[page]])
def test_odd_input_gets_a_sentence_and_changes_nothing(alice, page, field):
    client = browser_of(alice)
    before = list(User.objects.values())
    for kind, typed in ODD.items():
        response = client.post(f"/accounts/{page}/", SOUND | {field: typed})
        assert response.status_code == 200, kind
        assert alerts(response), kind
        assert MARKUP not in response.text
    assert list(User.objects.values()) == before


@pytest.mark.parametrize("kind", ["NUL", "huge", "markup"])
def test_an_odd_next_address_does_not_spoil_signing_in(client, alice, kind):
    assert sign_in(client, "Alice", next=f"/{ODD[kind]}").status_code == 302
