import sys
from types import ModuleType

import pytest
from asgiref.sync import async_to_sync
from django.contrib.auth.hashers import PBKDF2PasswordHasher, make_password
from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.urls import include, path

from portal.api import User, admit_guest, set_guest_password
from portal.doors.routes import route_to
from portal.kit.refusal import Refusal
from portal.tests.visits import NEW_PASSWORD, PASSWORD, browser_of, can_sign_in, links, who_is_at


@pytest.fixture
def guest(db):
    return admit_guest("turnips", "^GRosie", make_password(PASSWORD))


def test_a_guest_signs_in_with_the_password_that_was_hashed_at_home(guest):
    assert can_sign_in("rosie", PASSWORD)
    assert not can_sign_in("rosie", NEW_PASSWORD)


def test_a_guest_cannot_take_a_players_name(alice):
    with pytest.raises(Refusal):
        admit_guest("turnips", "alice", make_password(NEW_PASSWORD))
    assert User.objects.count() == 1


def test_a_new_password_signs_the_guest_out(guest):
    browser = browser_of(guest)
    set_guest_password(guest, make_password(NEW_PASSWORD))
    assert (who_is_at(browser), can_sign_in("Rosie", NEW_PASSWORD)) == ("", True)


def test_a_players_password_cannot_be_set_as_a_guests(alice):
    set_guest_password(alice, make_password(NEW_PASSWORD))
    assert can_sign_in("Alice", PASSWORD)


@pytest.mark.parametrize(
    "hashed",
    [
        *("", PASSWORD, "md5$salt$hash", "pbkdf2_sha256$many$salt$hash", "pbkdf2_sha256$-1$salt$hash"),
        *("pbkdf2_sha256$1$$hash", "pbkdf2_sha256$1$salt$\0", "pbkdf2_sha256$1$salt$" + "h" * 128),
        f"pbkdf2_sha256${4 * PBKDF2PasswordHasher.iterations + 1}$salt$hash",
    ],
)
def test_a_hash_that_would_break_or_stall_sign_in_is_refused(db, settings, hashed):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.PBKDF2PasswordHasher"]
    with pytest.raises(Refusal, match="cannot use the password"):
        admit_guest("turnips", "Rosie", hashed)
    assert admit_guest("turnips", "Rosie", "pbkdf2_sha256$600000$salt$hash").guest_of == "turnips"


@pytest.mark.parametrize("page", ["/accounts/recovery-code/", "/accounts/delete/"])
def test_a_guest_has_no_recovery_code_and_cannot_delete_itself(guest, page):
    browser = browser_of(guest)
    assert page not in links(browser.get("/accounts/"))
    assert (browser.get(page).status_code, browser.post(page, {"password": PASSWORD}).status_code) == (
        403,
        403,
    )


def field(request):
    return HttpResponse()


async def barn(request):
    return HttpResponse()


@pytest.mark.parametrize("page", ["field/", "yard/barn/"])
def test_a_guest_enters_only_its_own_door(guest, alice, install_door, monkeypatch, rf, page):
    def enter(slug, user):
        async def auser():
            return user

        urls = ModuleType(f"{slug}_urls")
        urls.urlpatterns = [path("field/", field), path("yard/", include([path("barn/", barn)]))]
        monkeypatch.setitem(sys.modules, urls.__name__, urls)
        view, request = (
            route_to(install_door(slug, urls=urls.__name__)).resolve(f"{slug}/{page}").func,
            rf.get("/"),
        )
        request.user, request.auser = user, auser
        return (async_to_sync(view) if "barn" in page else view)(request).status_code

    assert [enter("turnips", guest), enter("leeks", alice), enter("leeks", AnonymousUser())] == [200] * 3
    with pytest.raises(PermissionDenied):
        enter("leeks", guest)
