"""Mutes, removals and odd flows of gold."""

import pytest

from kingdoms.actions.oversight import unusual_flows
from kingdoms.actions.talk import COMMON_ROOM, NOTES
from kingdoms.models import BookEntry, LedgerEntry, Missive
from kingdoms.rules import vault
from kingdoms.rules.realms import packets
from kingdoms.tests.world import pass_days
from portal.accounts.sanctions import mute
from portal.api import Flow, Realm, User
from portal.federation.protocol.wire import Bounce
from portal.kit.amounts import parse_amount
from portal.kit.refusal import Refusal
from portal.live.models import Complaint
from portal.tests.visits import browser_of, text_of

MUTED = "You are muted. Reason: Spam"


def gives(giver, taker, amount, of):
    giver.becomes(gold=of, vault=0, level=3)
    giver.play(vault.transfer, parse_amount(str(amount)), rival=taker)


def flows():
    return unusual_flows(Realm.current())


def test_a_muted_lord_writes_nothing_for_others(ann, bob, brill):
    mute(ann.user, "Spam", None)
    for to, realm_id in (("Bob", ""), ("All", ""), ("Zed", brill.id)):
        assert MUTED in ann.send("write", do="send", to=to, realm=realm_id, text="Hail").text
    assert MUTED in ann.send("book", do="sign", text="Hail").text
    for channel in (COMMON_ROOM, NOTES):
        with pytest.raises(Refusal, match=MUTED):
            ann.says(channel, "Hail", to="Bob")
    assert (Missive.objects.count(), BookEntry.objects.count(), brill.post()) == (0, 0, [])
    assert ann.says(NOTES, "").goto  # the way out still works


def test_a_muted_agent_takes_no_dictation(realm, ann, fox, brill):
    mute(fox.user, "Spam", None)
    brill.orders(packets.Dictation, realm=realm.public_id, to="Ann", text="Hail")
    assert brill.gets(Bounce).reason == MUTED
    assert not Missive.objects.filter(text="Hail").exists()


def test_a_reported_missive_and_entry_can_be_removed(ann, bob):
    ann.send("write", do="send", to="All", text="Parsnips")
    ann.send("book", do="sign", text="Parsnips")
    bob.send("read", "all", 0, do="report", missive=Missive.objects.get().pk)
    Complaint.objects.update(text="The first")
    bob.send("book", do="report", entry=BookEntry.objects.get().pk)
    browser = browser_of(User.objects.create_superuser("Morgan"))
    for complaint in Complaint.objects.all():
        assert "have been removed" in browser.post("/sysop/reports/", {"remove": complaint.pk}).text
    assert (Missive.objects.count(), BookEntry.objects.count()) == (0, 0)


@pytest.mark.parametrize(
    ("amount", "of", "is_odd"), [(1000, 2000, True), (1000, 2001, False), (999, 999, False)]
)
def test_a_gift_is_odd_from_a_thousand_gold_and_half_of_all(ann, bob, amount, of, is_odd):
    gives(ann, bob, amount, of)
    assert (
        flows()
        == [Flow("Ann", "Bob", 1000, "Given or traded on 1 day of the last 7, leaving 1,000.")] * is_odd
    )


def test_a_loan_that_was_repaid_is_not_odd(ann, bob):
    gives(ann, bob, 5000, of=5000)
    gives(bob, ann, 4500, of=5000)
    ann.becomes(vault=0)
    assert flows() == []


def test_a_flow_is_forgotten_after_seven_days(ann, bob):
    gives(ann, bob, 5000, of=5000)
    pass_days(6)
    assert len(flows()) == 1
    pass_days()
    assert flows() == []


def test_the_third_defeat_by_one_lord_is_odd(realm, ann, bob):
    sides = {"payer": ann.row, "payer_pocket": "hand", "payee": bob.row, "payee_pocket": "hand"}
    for expected in ([], [], [1500]):
        LedgerEntry.objects.create(amount=500, reason="spoils", day=realm.day, **sides)
        assert [flow.amount for flow in flows()] == expected
    LedgerEntry.objects.filter(reason="spoils").delete()  # they moved no gold, and the books must balance


def test_an_agent_is_listed_as_any_player_and_its_convoys_are_not(ann, bob, fox, brill):
    brill.ships(gold=9000)
    assert flows() == []
    for giver in (fox, ann):
        gives(giver, bob, 3000, of=3000)
    page = text_of(browser_of(User.objects.create_superuser("Morgan")).get("/sysop/people/gold/"))
    for name in ("Fox", "Ann"):
        assert (
            f"3,000 From {name} to Bob. Given or traded on 1 day of the last 7, leaving 0. One of 2 who"
            in page
        )
