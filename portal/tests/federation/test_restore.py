import pytest
from msgspec import Raw
from msgspec.structs import replace

from portal.api import Realm, neighbours
from portal.federation import coordination, exchange, held, invitations, membership, recovery, tasks
from portal.federation.models import Net, Peer, Received, Sent
from portal.federation.protocol import sending
from portal.federation.protocol.wire import BOUNCE, Bounce
from portal.kit.refusal import Refusal
from portal.tests.federation.cast import (
    Gift,
    arrived_at,
    fault,
    give,
    hear,
    here,
    incidents,
    later_forgotten,
    let_in,
    not_yet,
    outcomes,
    peer,
    purse,
    queue_at,
    talk,
    tell,
)


def debits():
    return list(Sent.objects.exclude(debit="").order_by("id").values_list("debit", flat=True))


def coins_at(realm):
    return [body["coins"] for name, body in arrived_at(realm) if name == "toy.gift"]


@pytest.fixture
def forgotten_gift(bree):
    """30 coins that Bree has, and that this realm has been restored to before sending."""
    with later_forgotten():
        gift = give(bree, 30)
        talk(bree)
    recovery.recover()
    return gift


def test_a_restored_realm_debits_what_it_forgot_and_is_sent_again_what_it_had(bree):
    give(bree, 1)  # in the backup, and yet to leave
    with later_forgotten():
        give(bree, 20)
        queue_at(bree, Gift(300))
        talk(bree)
    recovery.recover()
    give(bree, 4)
    tell(bree)
    assert (coins_at(bree), neighbours()[0].is_trading) == ([1, 20], False)
    talk(bree)
    assert (coins_at(bree), purse(), debits()) == ([1, 20, 4], 1275, ["again"])


def test_what_either_side_said_before_the_restore_is_ignored(bree):
    with later_forgotten():
        give(bree, 30)
        ours = exchange.bundle_for(peer(bree))
        queue_at(bree, Gift(5))
        theirs = bree.bundle_for(here())
    recovery.recover()
    exchange.take_bundle(theirs)
    assert purse() == 1000
    talk(bree)
    bree.take_bundle(ours)
    talk(bree)
    assert (purse(), coins_at(bree)) == (1005, [])


def test_a_packet_that_was_bounced_is_not_applied_after_a_restore(bree, door):
    queue_at(bree, Gift(501))
    with later_forgotten():
        talk(bree)
    recovery.recover()
    Peer.objects.update(caps={"coins": 1000})
    talk(bree)
    assert (purse(), outcomes()) == (1000, ["void"])


def test_no_packet_is_taken_until_the_last_copy_is_back(bree, monkeypatch):
    monkeypatch.setattr(sending, "WINDOW", 1)
    recall = queue_at(bree, Gift(5))
    with later_forgotten():
        give(bree, 1)
        give(bree, 20, answers=recall)
        talk(bree)
    recovery.recover()
    talk(bree)
    assert (purse(), outcomes()) == (979, ["void"])


def test_a_held_packet_that_was_bounced_since_the_backup_cannot_be_applied(bree, door):
    door.before_each = fault
    queue_at(bree, Gift(40))
    talk(bree)
    del door.before_each
    row = Received.objects.get()
    with later_forgotten():
        held.bounce_held(row.pk)
        talk(bree)
    recovery.recover()
    with pytest.raises(Refusal, match="must wait"):
        held.apply_held(row.pk)
    talk(bree)
    assert (held.apply_held(row.pk).outcome, purse()) == ("void", 1000)


def test_a_held_packet_need_not_wait_for_a_realm_that_is_struck_off(bree, door):
    door.before_each = fault
    queue_at(bree, Gift(40))
    talk(bree)
    del door.before_each
    recovery.recover()
    coordination.strike_off(bree.id)
    held.apply_held(Received.objects.get().pk)
    assert purse() == 1040


def test_a_peer_cannot_invent_a_debt_or_be_refunded_for_one(forgotten_gift, bree):
    [row] = bree.books[here()].received
    bree.books[here()].received = [row._replace(packet=replace(row.packet, body=Raw(b'{"coins":900}')))]
    queue_at(bree, Bounce("No."), BOUNCE, forgotten_gift)
    talk(bree)
    assert (purse(), debits(), outcomes()) == (1000, ["unproven"], ["applied"])


def test_a_debt_that_cannot_be_collected_yet_stays_owed(forgotten_gift, bree, door):
    door.before_each = not_yet
    talk(bree)
    assert (purse(), debits()) == (1000, ["owed"])
    del door.before_each
    tasks.keep_up()
    tasks.keep_up()
    assert (purse(), debits()) == (970, ["again"])


def test_a_bounce_cancels_a_debt_that_was_never_collected(forgotten_gift, bree, door):
    door.before_each = not_yet
    queue_at(bree, Bounce("No."), BOUNCE, forgotten_gift)
    talk(bree)
    del door.before_each
    tasks.keep_up()
    assert purse() == 1000


def test_a_restored_peer_gets_back_copies_and_what_it_forgot(bree):
    backup = bree.backup()
    give(bree, 30)
    gift = queue_at(bree, Gift(5))
    talk(bree)
    bree.restore(backup)
    talk(bree)
    assert (purse(), coins_at(bree), list(bree.books[here()].sent)) == (975, [30], [gift])
    assert bree.books[here()].link.trading


def test_a_restore_keeps_the_newer_key_and_a_rising_epoch(bree, clock):
    with later_forgotten():
        clock.shift(60)
        membership.rotate_key()
        recovery.recover()
        talk(bree)
        kept = recovery.keepsake()
    clock.shift(-30)
    recovery.recover(kept)
    give(bree, 5)
    talk(bree)
    assert (bytes(Realm.current().private_key), Net.required().epoch) == (kept.private_key, kept.epoch + 1)
    assert coins_at(bree) == [5]


def test_the_newer_key_outlasts_a_restore_to_before_the_net(bree):
    with later_forgotten():
        membership.rotate_key()
        membership.abandon()
        kept = recovery.keepsake()
    assert kept.private_key != bytes(Realm.current().private_key)
    recovery.recover(kept)
    assert bytes(Realm.current().private_key) == kept.private_key


def test_a_restored_coordinator_signs_nothing_until_all_have_answered_or_are_struck_off(bree, crick):
    with later_forgotten():
        coordination.set_delay(60)
        talk(bree)
    recovery.recover()
    for act in (coordination.begin_season, invitations.invite, membership.rotate_key):
        with pytest.raises(Refusal, match="not heard from Bree, Crick"):
            act()
    with pytest.raises(Refusal, match="not heard from Bree"):
        coordination.strike_off(crick.id)
    talk(bree)
    coordination.strike_off(crick.id)
    tell(bree)
    assert (bree.roster, bree.roster.delay) == (Net.required().roster, 60)


def test_a_restored_coordinator_can_let_in_a_silent_realm_that_has_lost_its_key(bree):
    recovery.recover()
    bree.private = b"n" * 32
    talk(let_in(bree, invitations.invite(realm_id=bree.id)))
    assert neighbours()[0].is_trading


def test_a_restore_does_not_bring_a_used_invitation_back(bree, dale, new_realm):
    code = invitations.invite()
    with later_forgotten():
        let_in(dale, code)
    recovery.recover()
    talk(bree)
    with pytest.raises(Refusal, match="has been used"):
        let_in(new_realm("Esgaroth"), code)


@pytest.mark.parametrize("sent_since", [[], [1], [1, 2]])
def test_a_database_put_back_by_hand_is_noticed_and_loses_nothing(bree, sent_since):
    with later_forgotten():
        give(bree, 30)
        talk(bree)
    for coins in sent_since:
        give(bree, coins)
    talk(bree)
    assert not neighbours()[0].is_trading
    assert "as if this realm's database had been put back" in incidents()[0]
    recovery.recover()
    talk(bree)
    assert (coins_at(bree), purse()) == ([30, *sent_since], 970 - sum(sent_since))


def test_a_database_that_has_forgotten_receiving_is_noticed(bree):
    with later_forgotten():
        queue_at(bree, Gift(1))
        talk(bree)
    queue_at(bree, Gift(20))
    hear(bree)
    assert (purse(), neighbours()[0].is_trading) == (1000, False)
    recovery.recover()
    talk(bree)
    assert purse() == 1021
