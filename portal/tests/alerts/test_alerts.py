import re
from datetime import timedelta
from xml.etree import ElementTree

import pytest
from django.core.mail import EmailMessage
from django.test import Client

from portal.accounts.actions import set_banned
from portal.alerts import mail
from portal.live.messages import Voice, publish
from portal.live.moderation import block
from portal.live.notes import mark_read, notice, send_note
from portal.tests.visits import browser_of, text_of

pytestmark = pytest.mark.django_db
PAGE = "/alerts/"


def feed_of(user, act="new-feed"):
    return browser_of(user).post(PAGE, {"act": act}, follow=True).context["feed"]


def titles_at(address):
    entries = ElementTree.fromstring(Client().get(address).content).findall("{*}entry")
    return [entry.findtext("{*}title") for entry in entries]


def test_the_feed_has_a_players_own_notices_and_notes_but_none_from_a_blocked_name(alice, bob, carol):
    publish(notice(alice.pk, "Spiders: ^RYour <turn> & more.", "/spiders/"), notice(bob.pk, "Not hers."))
    for sender in (bob, carol):
        send_note(Voice(sender, sender.handle), "Alice", "A secret.")
    block(alice, "Carol")
    assert titles_at(feed_of(alice)) == ["A note from Bob.", "Spiders: Your <turn> & more."]


@pytest.mark.parametrize(
    "end", [feed_of, lambda user: feed_of(user, "no-feed"), lambda user: set_banned(user, True)]
)
def test_a_feeds_address_dies_when_it_is_replaced_or_ended_and_with_a_ban(client, alice, end):
    address = feed_of(alice)
    end(alice)
    assert client.get(address).status_code == 404


@pytest.fixture
def link(settings, clock, alice, mailoutbox):
    """Alice has asked for mail, and this is the link that she was sent."""
    settings.SENDS_MAIL, settings.PUBLIC_URL = True, "http://testserver"
    browser_of(alice).post(PAGE, {"act": "subscribe", "email": "alice@example.org"})
    return re.search(r"http://\S+", mailoutbox.pop().body)[0]


@pytest.fixture
def wait(clock, mailoutbox):
    def pass_time(minutes):
        clock.shift(timedelta(minutes=minutes))
        mailoutbox.clear()
        mail.send_what_is_due()
        return [each.subject for each in mailoutbox]

    return pass_time


def test_nothing_is_mailed_until_the_address_is_confirmed(client, alice, link, wait):
    client.get(link)
    publish(notice(alice.pk, "Old news."))
    assert wait(60) == []
    client.post(link, {"act": "confirm"})
    assert wait(60) == []


def test_what_stays_unread_is_mailed_once_and_at_most_hourly(client, alice, link, wait, mailoutbox):
    client.post(link, {"act": "confirm"})
    publish(notice(alice.pk, "Your turn.\r\nBcc: x@example.org", "/spiders/"))
    assert [wait(9), wait(1)] == [[], ["New Realm: Your turn. Bcc: x@example.org"]]
    assert ("http://testserver/spiders/" in mailoutbox[0].body, mailoutbox[0].recipients()) == (
        True,
        ["alice@example.org"],
    )
    publish(notice(alice.pk, "A raid."))
    assert [wait(59), wait(1), wait(60)] == [[], ["New Realm: A raid."], []]


def test_what_has_been_read_is_not_mailed(client, alice, link, wait):
    client.post(link, {"act": "confirm"})
    publish(notice(alice.pk, "Your turn."))
    mark_read(alice, 1)
    assert wait(60) == []


def test_a_mails_link_stops_them_without_signing_in(client, alice, link, wait):
    for act in ("confirm", "stop"):
        client.post(link, {"act": act})
    publish(notice(alice.pk, "Your turn."))
    assert (wait(60), client.get(link).status_code) == ([], 404)


def test_a_mail_that_fails_is_tried_again_in_an_hour(client, alice, link, wait, monkeypatch):
    def refuse(message):
        raise ConnectionRefusedError

    client.post(link, {"act": "confirm"})
    publish(notice(alice.pk, "Your turn."))
    with monkeypatch.context() as patch:
        patch.setattr(EmailMessage, "send", refuse)
        assert wait(10) == []
    assert wait(60) == ["New Realm: Your turn."]


@pytest.mark.usefixtures("link")
def test_one_address_gets_five_confirmations_a_day(bob, mailoutbox):
    answers = [
        browser_of(bob).post(PAGE, {"act": "subscribe", "email": "Alice@example.org"}) for _ in range(5)
    ]
    assert (len(mailoutbox), "Five confirmations" in text_of(answers[-1])) == (4, True)


def test_a_realm_without_a_mail_server_says_so(alice, mailoutbox):
    answer = browser_of(alice).post(PAGE, {"act": "subscribe", "email": "alice@example.org"})
    assert ("This realm sends no email." in text_of(answer), mailoutbox) == (True, [])
