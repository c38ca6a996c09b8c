import pytest

from portal.accounts.actions import delete_account
from portal.accounts.models import User
from portal.tests.visits import PASSWORD, alerts, browser_of, can_sign_in, sign_up, who_is_at


def delete(user, password=PASSWORD):
    return browser_of(user).post("/accounts/delete/", {"password": password})


def test_a_deleted_account_is_gone_from_every_browser(alice):
    elsewhere = browser_of(alice)
    assert delete(alice).url == "/"
    assert not who_is_at(elsewhere)
    assert not can_sign_in("Alice", PASSWORD)


def test_its_handle_stays_taken(client, alice):
    delete(alice)
    assert not User.objects.exists()
    assert "is taken" in alerts(sign_up(client, "Alice"))[0]


def test_deletion_needs_the_password(alice):
    assert alerts(delete(alice, "a guess")) == ["That is not your password."]
    assert can_sign_in("Alice", PASSWORD)


def test_each_door_is_told_while_the_account_is_still_there(alice, install_door):
    told = []
    for slug in ("turnips", "leeks"):
        install_door(slug, forget=lambda user: told.append(User.objects.get(pk=user.pk).username))
    delete(alice)
    assert told == ["Alice", "Alice"]


def test_a_door_that_fails_undoes_what_the_others_forgot(alice, install_door):
    install_door("turnips", forget=lambda user: User.objects.update(handle="forgotten"))
    install_door("leeks", forget=lambda user: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        delete_account(alice)
    assert User.objects.get().handle == "^RAlice"
