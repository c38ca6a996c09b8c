"""Missives, from each of the three realms' sides: the writer's, the Agent's and the master's."""

from kingdoms.models import Missive
from kingdoms.rules import couriers, vault
from kingdoms.rules.realms import mail, packets
from kingdoms.tests.realms.neighbours import MASTER, missives
from portal.federation.protocol.wire import Bounce
from portal.kit import caret


def test_a_missive_from_a_third_realm_is_kept_and_forwarded_home(fox, brill, cairn):
    cairn.orders(packets.Missive, name="Zed", to="fox", text="Hail")
    assert brill.gets(packets.Forward) == packets.Forward(
        master=MASTER, name="Zed", realm=cairn.id, text="Hail"
    )
    assert (Missive.objects.get(recipient=fox.pk).forwarded, cairn.post()) == (True, [])


def test_local_missives_and_reports_are_forwarded_too(realm, ann, fox, brill):
    ann.play(couriers.send, "Hail", False, rival=fox)
    forward = brill.gets(packets.Forward)
    assert (forward.name, forward.realm) == ("Ann", realm.public_id)
    ann.play(vault.transfer, 5, rival=fox)
    words, figures = brill.gets_all(packets.Report)
    assert figures.statement.vault == 5
    assert caret.plain(words.text) == "Word came for me: “Ann sent 5 gold to your vault.”"


def test_forwarded_mail_is_tagged_at_home_and_answered_through_the_agent(ann, brill, cairn):
    brill.hosts(ann)
    brill.sends(packets.Forward(master=ann.lord.who, name="Zed", realm=cairn.id, text="Hail"))
    got = Missive.objects.get()
    assert (got.name, got.origin_name, got.via_name, got.agent_name) == ("Zed", "Cairn", "Brill", "Owl")
    ann.play(mail.dictate, got.via, got.origin, got.name, "Well met")
    reply = brill.gets(packets.Dictation)
    assert (reply.realm, reply.to, reply.text, cairn.post()) == (cairn.id, "Zed", "Well met", [])


def test_a_dictated_missive_that_cannot_be_delivered_comes_back_to_the_master(fox, brill, cairn):
    brill.orders(packets.Dictation, realm=cairn.id, to="Zed", text="Well met")
    cairn.gets(packets.Missive)
    cairn.bounces("Nobody called Zed lives in that realm.")
    returned = brill.gets(packets.Forward)
    assert (returned.name, returned.realm) == ("Kingdoms Net Manager", "")
    assert returned.text.endswith("You wrote:\nWell met")


def test_a_missive_to_nobody_is_returned_with_advice_to_ask_for_a_recon(brill):
    brill.orders(packets.Missive, name="Zed", to="Freddo", text="Hail")
    bounce = brill.gets(Bounce)
    assert (bounce.reason, "fresh recon" in bounce.advice) == (
        "Nobody called Freddo lives in that realm.",
        True,
    )


def test_a_missive_to_all_reaches_all(ann, brill):
    brill.orders(packets.Missive, name="Zed", to="", text="Hail")
    assert [each.origin_name for each in Missive.objects.readable_by(ann.row, ann.user)] == ["Brill"]


def test_only_a_realm_with_their_agent_can_forward_or_report_to_a_lord(ann, brill, cairn):
    brill.hosts(ann)
    cairn.sends(packets.Forward(master=ann.lord.who, name="Zed", realm="", text="Hail"))
    cairn.sends(packets.Report(master=ann.lord.who, text="Hail", by_courier=True))
    assert missives(ann) == []
