"""The files in docs/protocol/ are version 1 as it was released, and must NEVER be regenerated.

If one of these tests fails, the code can no longer talk to the realms that are out there. Mend the code.
"""

import base64
import json
from pathlib import Path

import pytest

from portal.api import Realm, Return, redeem_ticket
from portal.federation import adoption, exchange
from portal.federation.models import Net, Peer, Sent
from portal.federation.protocol import envelopes, joining, keys
from portal.federation.protocol.papers import edition, key_of, merged, roster_in, vouched_for
from portal.federation.protocol.wire import Bundle, Papers, Signed, decode, encode
from portal.tests.federation.cast import Gift, envelopes_in, outcomes, purse

EXAMPLES = Path(__file__).parents[3] / "docs" / "protocol"
AVALON, BREE = "a" * 16, "b" * 16


def example(name):
    return (EXAMPLES / name).read_bytes()


def key(name, part="key"):
    return base64.b64decode(json.loads(example("keys.json"))[name][part])


def papers():
    return Papers([decode(example("roster.json"), Signed, "a roster")])


def rotated():
    return merged(papers(), Papers([], [decode(example("rotation.json"), Signed, "a rotation")]))


def test_the_invitation_the_knock_and_the_welcome():
    code = joining.read_code(example("invitation.txt").decode())
    asked = joining.read_knock(key("avalon", "seed"), example("knock.json"))
    welcome = decode(example("welcome.json"), joining.Welcome, "a welcome")
    assert (code.address, code.key, code.realm) == ("https://avalon.example.org", key("avalon"), None)
    assert (asked.secret, asked.id, asked.name, asked.key) == (code.secret, BREE, "Bree", key("bree_before"))
    assert vouched_for(welcome.papers, code.net, code.key) == papers()


def test_the_roster_and_the_rotation():
    roster = roster_in(papers())
    assert (roster.name, roster.coordinator, roster.delay) == ("Westmarch", AVALON, 60)
    assert roster.settings == {"turnips": {"seeds": 25}}
    assert (key_of(papers(), BREE), key_of(rotated(), BREE)) == (key("bree_before"), key("bree"))
    assert edition(rotated()) == 3


def test_the_bundle_opens_to_the_contact_with_the_bounce_in_it():
    me, [signed] = (
        envelopes.Identity(AVALON, key("avalon", "seed"), rotated()),
        envelopes_in(example("bundle.json")),
    )
    envelope = envelopes.read_outside(me, signed)
    envelopes.authenticate(me, signed, envelope)
    contact, pinned = json.loads(encode(envelopes.unwrap(me, envelope))), json.loads(example("contact.json"))
    assert holds(contact, pinned)
    assert pinned["packets"][1] == json.loads(example("bounce.json"))


def test_what_is_written_today_has_every_field_that_was_written_then():
    bundle = decode(example("bundle.json"), Bundle, "a bundle")
    envelope = envelopes.read_outside(envelopes.Identity(AVALON, b"", papers()), bundle.envelopes[0])
    written = keys.sign(key("avalon", "seed"), "roster", roster_in(papers()))
    assert holds(json.loads(encode(bundle)), json.loads(example("bundle.json")))
    assert holds(json.loads(encode(envelope)), json.loads(bundle.envelopes[0].text))
    assert holds(json.loads(written.text), json.loads(papers().rosters[0].text))


def holds(today, pinned):
    """A later release may add fields."""
    if isinstance(pinned, dict):
        return all(name in today and holds(today[name], value) for name, value in pinned.items())
    if isinstance(pinned, list):
        return len(today) == len(pinned) and all(map(holds, today, pinned))
    return today == pinned


@pytest.fixture
def avalon(door):
    """The realm in the database is Avalon, and has sent Bree 30 coins."""
    Realm.objects.filter(pk=Realm.current().pk).update(public_id=AVALON, private_key=key("avalon", "seed"))
    adoption.adopt(Net.objects.create(stored_papers=encode(papers())), papers())
    bree = Peer.objects.get()
    gift = {"type": "toy.gift", "body": encode(Gift(30)), "made_at": 0}
    Sent.objects.create(peer=bree, season=1, packet_id="3" * 32, **gift)
    exchange.bundle_for(bree)


def test_a_realm_takes_the_bundle_and_then_the_ticket(avalon, door):
    exchange.take_bundle(example("bundle.json"))
    assert outcomes() == ["bounced", "applied"]  # no door here knows of turnips.gift
    assert (purse(), door.returns) == (1030, [Return("There is no Rosie here.", "Check the name.")])
    assert redeem_ticket(example("ticket.txt").decode().strip(), "turnips").subject == "Rosie"
