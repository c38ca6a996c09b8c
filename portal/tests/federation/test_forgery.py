"""Only the net gets in."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from portal.federation import coordination, endpoint, exchange, invitations
from portal.federation.models import Incident, Net, Peer, Relayed
from portal.federation.protocol import envelopes, keys
from portal.federation.protocol.papers import sign_roster
from portal.federation.protocol.wire import (
    LARGEST_BUNDLE,
    Bundle,
    Envelope,
    Mark,
    Papers,
    Rotation,
    Signed,
    decode,
    encode,
)
from portal.kit.refusal import Refusal
from portal.tests.federation.cast import (
    Gift,
    arrived_at,
    envelopes_in,
    give,
    hear,
    here,
    incidents,
    knock,
    outcomes,
    peer,
    purse,
    queue_at,
    talk,
    tell,
)


def bundle_of(*signed):
    return encode(Bundle(envelopes=list(signed)))


def outside(signed):
    return decode(signed.text, Envelope, "an envelope")


@pytest.fixture
def gift(bree):
    """Bree's envelope, with 5 coins in it."""
    queue_at(bree, Gift(5))
    return envelopes_in(bree.bundle_for(here()))[0]


def memory_of_the_net():
    return Net.required().papers, [each.link for each in Peer.objects.current()]


def refusal_of(take, data):
    """Any other exception would be a 500."""
    try:
        take(data)
    except Refusal as refusal:
        return refusal.sentence
    return None


def refused(data, why):
    before = memory_of_the_net()
    with pytest.raises(Refusal, match=why):
        exchange.take_bundle(data)
    assert memory_of_the_net() == before
    assert (purse(), outcomes()) == (1000, [])
    assert why in incidents()[-1]


def test_an_envelope_signed_by_another_member(crick, gift):
    refused(bundle_of(keys.sign(crick.private, "envelope", outside(gift))), "altered, or signed")


def test_an_altered_envelope(gift):
    refused(bundle_of(replace(gift, text=gift.text + " ")), "altered, or signed")


def test_a_signature_made_for_another_purpose(gift, bree):
    refused(bundle_of(keys.sign(bree.private, "ticket", outside(gift))), "altered, or signed")


def test_an_envelope_of_another_net(gift, bree):
    refused(
        bundle_of(keys.sign(bree.private, "envelope", replace(outside(gift), net="f" * 16))), "another net"
    )


def test_a_stranger_who_writes_itself_into_the_roster(bree, dale):
    roster = replace(bree.roster, version=99, members=[*bree.roster.members, dale.entry()])
    dale.adopt(Papers([sign_roster(dale.private, roster)]))
    queue_at(dale, Gift(5))
    refused(dale.bundle_for(here()), "not in this net")


def test_a_member_cannot_sign_a_roster_or_rotate_anothers_key(bree, crick):
    before = Net.required().papers
    theft = keys.sign(bree.private, "rotation", Rotation(crick.id, crick.entry().key, bree.entry().key))
    bree.amend(coordinator=bree.id)
    bree.papers = replace(bree.papers, rotations=[theft])
    hear(bree)
    assert Net.required().papers == before


def test_an_echo_of_our_own_envelope(bree):
    refused(exchange.bundle_for(peer(bree)), "this realm's own")


def test_an_oversized_bundle(gift):
    refused(bundle_of(gift).ljust(LARGEST_BUNDLE + 1), "the limit is 4 MB")


def test_a_bundle_of_another_version(gift):
    refused(encode(Bundle(protocol=2, envelopes=[gift])), "another protocol than version 1")


def test_a_replay_counts_once(gift, bree):
    for _ in range(2):
        exchange.take_bundle(bundle_of(gift, gift))
        talk(bree)
    assert (purse(), outcomes()) == (1005, ["applied"])


def test_an_envelope_from_an_earlier_season(gift):
    coordination.begin_season()
    exchange.take_bundle(bundle_of(gift))
    assert (purse(), incidents()) == (1000, ["Its packets from an earlier season are void."])


@pytest.mark.parametrize(
    ("lie", "outcome"),
    [
        ({"origin": "f" * 16}, "void"),
        ({"destination": "f" * 16}, "void"),
        ({"season": 2}, "void"),
        ({"protocol": 2}, "bounced"),
    ],
)
def test_a_packet_that_is_not_what_its_envelope_says(gift, bree, lie, outcome):
    contact = bree.compose(here())
    exchange.take_bundle(
        bree.bundle_for(here(), replace(contact, packets=[replace(contact.packets[0], **lie)]))
    )
    assert (purse(), outcomes()) == (1000, [outcome])


def test_a_packet_sent_again_under_a_new_number(gift, bree):
    contact = bree.compose(here())
    twice = [*contact.packets, replace(contact.packets[0], sequence=2)]
    exchange.take_bundle(bree.bundle_for(here(), replace(contact, packets=twice)))
    assert (purse(), outcomes()) == (1005, ["applied", "void"])


def test_an_acknowledgement_must_name_the_packet(bree):
    give(bree, 5)
    exchange.bundle_for(peer(bree))
    exchange.take_bundle(bree.bundle_for(here(), replace(bree.compose(here()), received=Mark(1, "0" * 32))))
    assert not peer(bree).sent.get().acknowledged


def test_the_hub_relays_what_it_cannot_read(bree, crick):
    bree.books[crick.id].queue("toy.gift", Gift(5, to="Rosie"))
    assert envelopes_in(endpoint.answer_call(bree.bundle_for(crick.id))) == []
    held = outside(msgspec.json.decode(Relayed.objects.get().envelope, type=Signed))
    assert b"Rosie" not in held.sealed
    assert envelopes.unwrap(Net.required().identity, held) is None
    tell(crick)
    assert arrived_at(crick, bree.id) == [("toy.gift", {"coins": 5, "to": "Rosie"})]
    assert not bree.books[crick.id].is_clear()  # only Crick's own word ends the journey
    assert not Relayed.objects.exists()


def test_a_relay_can_neither_alter_an_envelope_nor_pass_it_off_as_its_own(hub, dale):
    queue_at(dale, Gift(5))
    [own], [relayed] = envelopes_in(hub.bundle_for(here())), envelopes_in(dale.bundle_for(here()))
    altered = replace(relayed, text=encode(replace(outside(relayed), sealed=outside(own).sealed)).decode())
    stolen = keys.sign(hub.private, "envelope", replace(outside(relayed), origin=hub.id))
    exchange.take_bundle(bundle_of(own, altered, stolen))
    assert (purse(), len(incidents())) == (1000, 2)
    exchange.take_bundle(bundle_of(own, altered, relayed))
    assert purse() == 1005


def test_only_the_hub_relays(hub, dale):
    refused(dale.bundle_for(hub.id), "for another realm")


def garbled(dice, value):
    """The same JSON with one part, at any depth, replaced by something odd."""
    if isinstance(value, dict | list) and value and dice.random() < 0.9:
        key = dice.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value[key] = garbled(dice, value[key])
        return value
    if isinstance(value, str) and value.startswith("{") and dice.random() < 0.9:
        return encode(garbled(dice, msgspec.json.decode(value))).decode()
    return dice.choice(
        [None, -1, 2**70, 1.5, "", "\0", "AAAA", "f" * 16, dice.randbytes(8).hex(), [], {}, [[]]]
    )


def test_a_strangers_garbage_is_refused_in_a_few_fixed_words(gift, dale):
    dice = Random(1)
    samples = {exchange.take_bundle: bundle_of(replace(gift, text=gift.text + " "))}
    samples[invitations.admit] = knock(dale, invitations.invite())
    for take, sample in samples.items():
        odd = [encode(garbled(dice, msgspec.json.decode(sample))) for _ in range(300)]
        for data in (b"", b"\xff\xfe", b"[" * 100_000, b'{"protocol":1,"x":"\\ud800"', sample[:-9], *odd):
            assert refusal_of(take, data) or not envelopes_in(data)
    assert (purse(), len(Net.required().roster.members)) == (1000, 2)
    assert Incident.objects.count() <= 10


def test_a_members_garbage_inside_the_seal_is_refused_or_put_aside(gift, bree):
    dice, sample = Random(2), encode(bree.compose(here()))
    odd = [bree.bundle_for(here(), garbled(dice, msgspec.json.decode(sample)) or [0]) for _ in range(200)]
    refusals = {refusal_of(exchange.take_bundle, data) for data in odd}
    assert refusals == {None, "That is not a contact, or it has been damaged."}
    assert len(outcomes()) == 1
