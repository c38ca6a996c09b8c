from io import StringIO

import pytest
from django.core.management import call_command

from portal.accounts.actions import delete_account
from portal.api import claim_handle, event, publish, report
from portal.kit.refusal import Refusal
from portal.live.models import Complaint, Message
from portal.live.notes import unread
from portal.tests.live.company import inbox, note, say
from portal.tests.visits import PASSWORD, alerts, browser_of, can_sign_in, text_of

REPORTS = "/sysop/reports/"


def report_last(user, channel="wall", reason=""):
    message = Message.objects.filter(channel=channel).latest("number")
    return browser_of(user).post(f"/said/{message.public_id}/", {"do": "report", "reason": reason})


def test_the_sysop_is_told_once_and_sees_the_words_and_the_account(alice, bob, sysop):
    claim_handle("Sir Turnip", bob)
    note(bob, "Alice", "You parsnip", voice="Sir Turnip")
    for _ in range(2):
        assert "The sysop has your report." in text_of(report_last(alice, inbox(alice), "Unkind"))
    assert (Complaint.objects.count(), unread(sysop), unread(bob)) == (1, 1, 0)
    page = text_of(browser_of(sysop).get(REPORTS))
    assert "Sir Turnip (account Bob) in a note" in page
    assert "by Alice: Unkind You parsnip" in page


def test_a_report_outlasts_both_accounts(alice, bob, sysop):
    say(bob, "You parsnip")
    report_last(alice)
    delete_account(bob)
    delete_account(alice)
    page = text_of(browser_of(sysop).get(REPORTS))
    assert "by someone who has left You parsnip" in page
    assert "Ban the account" not in page


def test_the_sysop_bans_closes_and_lifts(alice, bob, sysop):
    say(bob, "You parsnip")
    report_last(alice)
    browser = browser_of(sysop)
    assert "BobLift the ban" in text_of(browser.post(REPORTS, {"ban": bob.pk}))
    assert not can_sign_in("Bob", PASSWORD)
    assert "No reports are waiting." in text_of(browser.post(REPORTS, {"close": Complaint.objects.get().pk}))
    assert "Nobody is banned." in text_of(browser.post(REPORTS, {"lift": bob.pk}))
    assert can_sign_in("Bob", PASSWORD)


def test_only_a_sysops_post_bans_and_never_a_sysop(client, alice, bob, sysop):
    assert client.post(REPORTS, {"ban": bob.pk}).url.startswith("/accounts/login/")
    assert browser_of(alice).post(REPORTS, {"ban": bob.pk}).status_code == 403
    browser_of(sysop).get(REPORTS, {"ban": bob.pk})
    assert can_sign_in("Bob", PASSWORD)
    assert alerts(browser_of(sysop).post(REPORTS, {"ban": sysop.pk})) == ["A sysop cannot be banned."]


def test_the_ban_command_takes_any_of_a_players_names(bob):
    claim_handle("Sir Turnip", bob)
    printed = StringIO()
    call_command("ban", "sir turnip", stdout=printed)
    assert not can_sign_in("Bob", PASSWORD)
    call_command("ban", "Bob", "--lift", stdout=printed)
    assert can_sign_in("Bob", PASSWORD)
    assert printed.getvalue() == "Bob is banned.\nBob is welcome again.\n"
    with pytest.raises(Refusal, match="No player here goes by the name Zebedee"):
        call_command("ban", "Zebedee")


def test_only_a_players_words_can_be_reported(alice):
    publish(event("wall", "The plaster dries."))
    assert report_last(alice).status_code == 404
    assert browser_of(alice).get("/said/guesswork/").status_code == 404


def test_a_reason_has_four_hundred_characters_at_most(alice, bob):
    say(bob, "You parsnip")
    refused = report_last(alice, reason="x" * 401)
    assert alerts(refused) == ["A reason can have 400 characters, and that one has 401."]
    report_last(alice, reason="x" * 400)
    assert Complaint.objects.get().reason == "x" * 400


def test_a_player_makes_twenty_reports_an_hour(alice, bob, clock):
    for number in range(20):
        report(alice, "Bob", f"Insult {number}", "the wall")
    say(bob, "You parsnip")
    assert alerts(report_last(alice)) == ["You can make 20 reports in an hour. Try again in 60 minutes."]
    clock.shift(3600)
    report_last(alice)
    assert Complaint.objects.count() == 21
