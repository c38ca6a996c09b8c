from io import StringIO

import pytest
from django.core.management import call_command

from portal.accounts.guessing import BY_PAIR
from portal.accounts.models import User
from portal.kit.refusal import Refusal
from portal.live.listener import SignedOut
from portal.live.models import Message
from portal.sysop.models import Deed
from portal.sysop.tasks import take_the_pulse
from portal.tests.live.company import inbox, listener_of, note, say
from portal.tests.live.wire import Closed
from portal.tests.visits import (
    NEW_PASSWORD,
    PASSWORD,
    alerts,
    browser_of,
    can_sign_in,
    sign_in,
    text_of,
    who_is_at,
)

pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture
def moderator(carol):
    User.objects.filter(pk=carol.pk).update(is_moderator=True)
    return carol


def act(doer, user, deed, reason="", length=""):
    fields = {"do": deed, "reason": reason, "length": length}
    response = browser_of(doer).post(f"/sysop/people/{user.pk}/", fields, follow=True)
    user.refresh_from_db()
    return response


def logged():
    return list(Deed.objects.order_by("pk").values_list("doer", "words"))


def run(*arguments):
    call_command(*arguments, stdout=(printed := StringIO()))
    return printed.getvalue()


def test_a_mute_tells_its_reason_and_ends_by_itself(sysop, alice, bob, clock):
    act(sysop, bob, "mute", "Shouting", "2h")
    told = "You are muted until 2030-06-01 14:00 UTC. Reason: Shouting"
    assert Message.objects.get(channel=inbox(bob)).text == told
    clock.shift(7199)
    for speak in (lambda: say(bob, "Hello"), lambda: note(bob, "Alice", "Hello")):
        with pytest.raises(Refusal, match=told):
            speak()
    clock.shift(1)
    say(bob, "Hello")
    assert Message.objects.filter(text="Hello").count() == 1
    assert logged() == [("Morgan", "Muted Bob until 2030-06-01 14:00 UTC. Reason: Shouting")]


def test_a_mute_and_its_lifting_reach_an_open_socket(open_tab, sysop, bob):
    tab = open_tab(bob)
    tab.watch({inbox(bob): 0})
    act(sysop, bob, "mute")
    assert (tab.hear(1), tab.say("wall", "Hello")["sentence"]) == (["You are muted."], "You are muted.")
    act(sysop, bob, "unmute")
    assert tab.say("wall", "Hello")["type"] == "said"


@pytest.mark.parametrize(
    ("deed", "told"),
    [
        ("kick", "You were kicked off the board, and may sign in again. Reason: Spam"),
        ("ban", "The sysop has banned this account until 2030-06-02 12:00 UTC. Reason: Spam"),
    ],
)
def test_an_open_socket_is_told_why_and_closed(open_tab, sysop, bob, deed, told):
    tab = open_tab(browser := browser_of(bob))
    tab.watch({})
    act(sysop, bob, deed, "Spam", "1d")
    assert tab.next("dismissed")["sentence"] == told
    with pytest.raises(Closed, match="4401"):
        tab.next()
    assert (who_is_at(browser), can_sign_in("Bob", PASSWORD)) == ("", deed == "kick")


def test_each_kick_ends_the_sessions_before_it_though_the_push_was_lost(pushes, sysop, bob):
    for reason in ("Once", "Twice"):
        listener = listener_of(bob)
        act(sysop, bob, "kick", reason)
        with pytest.raises(SignedOut, match=reason):
            listener.pulse()


def test_a_ban_is_explained_at_the_door_until_it_ends(client, sysop, bob, clock):
    act(sysop, bob, "ban", "<b>Spam</b>", "30m")
    told = "The sysop has banned this account until 2030-06-01 12:30 UTC. Reason: <b>Spam</b>"
    assert alerts(sign_in(client, "Bob")) == [told]
    assert "Spam" not in sign_in(client, "Bob", "a wrong password").text
    clock.shift(1800)
    assert can_sign_in("Bob", PASSWORD)


def test_the_worker_lifts_only_bans_that_have_ended(sysop, alice, bob, clock):
    act(sysop, alice, "ban")
    run("ban", "bob", "--for=1h", "--reason=Spam")
    clock.shift(3600)
    take_the_pulse()
    assert [each.username for each in User.objects.filter(is_active=False)] == ["Alice"]
    assert logged() == [
        ("Morgan", "Banned Alice."),
        ("", "Banned Bob until 2030-06-01 13:00 UTC. Reason: Spam"),
    ]


@pytest.mark.parametrize("length", ["soon", "0", "-1d", "7", "3651d", "9999999d", "٣d"])
def test_a_bad_length_is_refused_and_the_reason_kept(sysop, bob, length):
    response = act(sysop, bob, "ban", "Spam", length)
    assert alerts(response)[0].startswith("A length looks like 30m")
    assert ('value="Spam"' in response.text, bob.is_active, logged()) == (True, True, [])


@pytest.mark.parametrize("deed", ["ban", "unban", "reset", "appoint", "dismiss"])
def test_a_moderator_has_fewer_rights(moderator, bob, deed):
    assert alerts(act(moderator, bob, deed)) == ["Only a sysop can do that."]
    assert (can_sign_in("Bob", PASSWORD), bob.is_moderator, logged()) == (True, False, [])


def test_a_moderator_mutes_and_kicks_players_only(moderator, sysop, bob):
    act(moderator, bob, "mute")
    act(moderator, bob, "kick")
    assert alerts(act(moderator, sysop, "kick")) == ["A sysop cannot be kicked."]
    act(sysop, moderator, "mute")
    assert alerts(act(moderator, moderator, "unmute")) == ["Only a sysop can do that to a moderator."]
    assert logged() == [("Carol", "Muted Bob."), ("Carol", "Kicked Bob."), ("Morgan", "Muted Carol.")]


def test_a_moderator_has_a_way_in_for_as_long_as_they_are_one(sysop, bob):
    browser = browser_of(bob)
    for deed, has_link, status in (("appoint", True, 200), ("dismiss", False, 403)):
        act(sysop, bob, deed)
        assert ("/sysop/reports/" in browser.get("/").text) == has_link
        assert browser.get("/sysop/reports/").status_code == status


def test_a_reset_password_is_shown_once_and_not_logged(sysop, bob):
    User.objects.filter(pk=bob.pk).update(recovery_digest="stolen")
    visit, response = browser_of(bob), act(sysop, bob, "reset")
    password = response.context["said"]["code"]
    assert (can_sign_in("Bob", password), can_sign_in("Bob", PASSWORD), who_is_at(visit)) == (True, False, "")
    assert password not in text_of(response.client.get(f"/sysop/people/{bob.pk}/"))
    assert (bob.recovery_digest, logged()) == ("", [("Morgan", "Reset the password of Bob.")])
    assert "on the server" in alerts(act(sysop, sysop, "reset"))[0]


def test_the_sysop_command_lets_in_one_who_is_banned_and_throttled(bob):
    run("ban", "Bob")
    for _ in range(BY_PAIR.most):
        can_sign_in("Bob", "a wrong password")
    password = run("sysop", "bob").split()[-1]
    assert (can_sign_in("Bob", password), User.objects.get().is_sysop) == (True, True)
    assert logged()[1:] == [("", "Let Bob in as a sysop."), ("", "Reset the password of Bob.")]


def test_the_sysop_command_makes_a_new_account_or_keeps_a_password(bob):
    printed = run("sysop", "Morgan")
    assert printed.startswith("Morgan, a new account, is a sysop.")
    assert can_sign_in("Morgan", printed.split()[-1])
    assert (run("sysop", "Bob", "--keep-password"), can_sign_in("Bob", PASSWORD)) == (
        "Bob is a sysop.\n",
        True,
    )


def test_changepassword_is_logged(bob, monkeypatch):
    monkeypatch.setattr("getpass.getpass", lambda prompt: NEW_PASSWORD)
    run("changepassword", "Bob")
    assert (can_sign_in("Bob", NEW_PASSWORD), logged()) == (True, [("", "Set the password of Bob.")])


def test_createsuperuser_is_logged(sysop):
    run("createsuperuser", "--noinput", "--username", "Merlin")
    assert logged() == [("", "Made Merlin, a new account, a sysop.")]
