"""Sign-up, maintenance, and the log of settings."""

from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import call_command
from django.test import Client

from portal.accounts.invitations import spending
from portal.accounts.models import User
from portal.core.models import Realm, SignUpCode
from portal.kit.refusal import Refusal
from portal.sysop.models import Deed
from portal.tests.live.wire import Closed
from portal.tests.visits import PASSWORD, browser_of, sign_in, sign_up, text_of


def config(*changes):
    call_command("config", *changes, stdout=StringIO())


def joins(handle, invitation):
    fields = {"username": handle, "password1": PASSWORD, "password2": PASSWORD, "invitation": invitation}
    Client().post("/accounts/signup/", fields)
    return User.objects.filter(username=handle).exists()


@pytest.fixture
def code(clock, panel):
    """For two accounts, within three days."""
    panel("callers", sign_up="invite", daily_minutes=0)
    panel("invitations", note="The twins", uses=2, days=3)
    return SignUpCode.objects.get().code


def test_changes_are_logged_from_the_old_form_and_the_command(sysop, turnips):
    old_form = {"name": "Avalon", "time_zone": "UTC", "dawn_hour": 0, "catch_up_days": 1}
    config("realm.sign_up=closed", "turnips.crows=3", "realm.dawn_hour=0")
    browser_of(sysop).post("/sysop/", old_form)
    assert list(Deed.objects.order_by("pk").values_list("doer", "words")) == [
        ("", "Changed realm.sign_up from “open” to “closed”."),
        ("", "Changed turnips.crows from 2 to 3."),
        ("Morgan", "Changed realm.name from “New Realm” to “Avalon”."),
    ]
    assert Realm.current().sign_up == "closed"


def test_closed_sign_up_takes_nobody_even_with_a_code(code, panel, client):
    panel("callers", sign_up="closed", daily_minutes=0)
    assert "taking no new accounts" in text_of(sign_up(client, "Dora"))
    assert not joins("Dora", code)
    assert "/accounts/signup/" not in client.get("/").text


def test_an_invitation_makes_as_many_accounts_as_it_says(code, client):
    link = f"/accounts/signup/?invitation={code}"
    assert f'value="{code}"' in client.get(link).text
    tries = {"Ann": "", "Bea": "WRONG", "Cid": f" {code[:4]}-{code[4:].lower()}", "Dot": link, "Eve": code}
    assert [handle for handle, typed in tries.items() if joins(handle, typed)] == ["Cid", "Dot"]
    assert not Deed.objects.filter(words__contains=code).exists()


def test_a_handle_taken_at_the_last_moment_does_not_use_the_invitation(code):
    with pytest.raises(Refusal, match="Taken"), spending(code):
        raise Refusal("Taken.")
    assert SignUpCode.objects.get().uses_left == 2


def test_an_invitation_runs_out(code, clock):
    clock.shift(timedelta(days=3))
    assert not joins("Ann", code)


def test_an_invitation_can_be_revoked(code, panel):
    assert code not in panel("invitations", revoke=SignUpCode.objects.get().pk).text
    assert not joins("Ann", code)


def test_maintenance_shuts_out_all_but_sysops_and_signs_nobody_out(panel, alice, client):
    player = browser_of(alice)
    panel("maintenance", maintenance="on", maintenance_words="Back at <nine>.")
    for answer in (player.get("/kingdoms/"), player.post("/say/"), client.get("/"), sign_up(client, "Dora")):
        assert (answer.status_code, "Back at <nine>." in text_of(answer)) == (503, True)
    assert client.get("/healthz").text == "ok\n"
    sign_in(client, "Morgan")
    assert "closed for maintenance" in text_of(client.get("/sysop/board/"))
    assert client.get("/").status_code == 200
    config("realm.maintenance=off")
    assert player.get("/notes/").status_code == 200


def test_sockets_are_told_of_maintenance_and_closed(open_tab, alice, sysop):
    player, keeper = open_tab(alice), open_tab(sysop)
    player.settle()
    config("realm.maintenance_words=^RSweeping.", "realm.maintenance=on")
    for tab in (player, open_tab(alice)):
        assert tab.next("maintenance")["sentence"] == "The board is closed for maintenance. Sweeping."
        with pytest.raises(Closed, match="4503"):
            tab.receive()
    assert keeper.say("wall", "Alone")["type"] == "said"


def test_a_socket_that_missed_the_push_learns_at_its_pulse(open_tab, alice):
    tab = open_tab(alice)
    tab.settle()
    Realm.objects.update(maintenance_began_at=alice.joined_at)
    tab.wire.pulse()
    assert tab.receive()["type"] == "maintenance"
