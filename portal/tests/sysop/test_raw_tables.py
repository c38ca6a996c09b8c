import pytest
from django.urls import reverse

from portal.accounts.models import User
from portal.core.models import Realm
from portal.live.models import Complaint
from portal.matches.models import Standing
from portal.sysop.models import Deed
from portal.sysop.people.admin import site
from portal.tests.visits import browser_of, who_is_at

ACCOUNTS = "/sysop/admin/portal_accounts/user/"
HIDDEN = {"password", "recovery_digest", "guest_of", "last_login", "private_key", "dice_key", "setup_token"}
HIDDEN |= {"state", "invitation", "stored_link", "master", "house", "gold", "vault", "amount"}


def test_no_table_shows_a_secret_or_money_and_none_is_a_games():
    for model, table in site._registry.items():
        assert model._meta.app_label.startswith("portal_")
        assert not HIDDEN & set(table.list_display), model


def test_the_pages_of_rows_hold_no_secret(sysop, bob):
    realm = Realm.current()
    for row, secret in ((bob, bob.password), (realm, bytes(realm.private_key).hex())):
        address = reverse(f"admin:{row._meta.app_label}_{row._meta.model_name}_change", args=[row.pk])
        page = browser_of(sysop).get(address)
        assert page.status_code == 200
        assert secret not in page.text
        assert not [name for name in HIDDEN if f"field-{name}" in page.text]


@pytest.mark.parametrize("query", ["guest_of=kingdoms", "password__startswith=m", "last_login__isnull=1"])
def test_an_address_cannot_filter_by_what_is_hidden(sysop, query):
    assert browser_of(sysop).get(f"{ACCOUNTS}?{query}").status_code == 400


@pytest.mark.parametrize(
    "address",
    [
        "portal_core/tally/a%00/change/",
        "portal_accounts/user/?username=%00",
        "portal_accounts/user/1/change/?_to_field=",
    ],
)
def test_a_nul_or_a_blank_field_in_an_address_finds_nothing(sysop, address):
    assert browser_of(sysop).get(f"/sysop/admin/{address}").status_code == 404


@pytest.mark.parametrize(
    ("table", "key"), [("live/complaint", "seven"), ("live/complaint", 2**63), ("core/tally", "a\0")]
)
def test_a_ticked_row_whose_key_is_no_key_is_not_found(sysop, table, key):
    fields = {"action": "delete_selected", "_selected_action": key}
    assert browser_of(sysop).post(f"/sysop/admin/portal_{table}/", fields).status_code == 404


def test_a_change_is_in_the_audit_log_and_touches_only_what_may_be_changed(sysop, bob):
    fields = {"is_moderator": "on", "username": "Rob", "password": "x"}
    assert "was changed" in browser_of(sysop).post(f"{ACCOUNTS}{bob.pk}/change/", fields, follow=True).text
    assert User.objects.filter(username="Bob", password=bob.password, is_moderator=True).exists()
    assert Deed.objects.get().words == "In the raw tables, changed is_moderator of Bob from False to True."


def test_deletions_are_logged_one_by_one_or_together(sysop, bob):
    browser, standing = browser_of(sysop), Standing.objects.create(user=bob, door="spiders")
    reports = [Complaint.objects.create(name=name, place="a note").pk for name in ("Ann", "Cat")]
    browser.post(f"/sysop/admin/portal_matches/standing/{standing.pk}/delete/", {"post": "yes"})
    fields = {"action": "delete_selected", "_selected_action": reports, "post": "yes"}
    browser.post("/sysop/admin/portal_live/complaint/", fields)
    assert (Standing.objects.count(), Complaint.objects.count(), Deed.objects.count()) == (0, 0, 3)
    assert Deed.objects.earliest("pk").words.endswith(": user Bob, door spiders.")


def test_a_sysop_cannot_step_down_or_tidy_the_audit_log_there(sysop):
    browser, deed = browser_of(sysop), Deed.objects.create(words="Something")
    for address in (f"{ACCOUNTS}{sysop.pk}/change/", f"/sysop/admin/portal_sysop/deed/{deed.pk}/delete/"):
        assert browser.post(address, {"post": "yes"}).status_code == 403


def test_its_own_sign_in_form_is_not_a_way_round_the_throttles(client, sysop):
    client.post("/sysop/admin/login/", {"username": "Morgan", "password": "turnips-by-moonlight"})
    assert who_is_at(client) == ""
