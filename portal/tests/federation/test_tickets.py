import base64
from datetime import timedelta

import pytest
from msgspec.structs import replace

from portal.api import Realm, redeem_ticket, ticket_address
from portal.core.clock import milliseconds
from portal.federation import coordination
from portal.federation.protocol import keys
from portal.federation.protocol.wire import Signed, decode, encode
from portal.federation.tickets import Ticket
from portal.kit.refusal import Refusal
from portal.tests.federation.cast import here, step_with


def signed_ticket(realm, **changes):
    ticket = Ticket(
        id="1" * 32, origin=realm.id, destination=here(), door="toy", subject="Rosie", at=milliseconds()
    )
    return keys.sign(realm.private, "ticket", replace(ticket, **changes))


def redeem(signed):
    return redeem_ticket(base64.urlsafe_b64encode(encode(signed)).decode().rstrip("="), "toy")


def test_a_ticket_is_good_once(bree):
    assert redeem(signed_ticket(bree)).subject == "Rosie"
    with pytest.raises(Refusal, match="has been used"):
        redeem(signed_ticket(bree))


@pytest.mark.parametrize("way", [1, -1])
def test_a_ticket_lasts_five_minutes_either_way(bree, clock, way):
    first, second = signed_ticket(bree), signed_ticket(bree, id="2" * 32)
    clock.shift(way * timedelta(minutes=5))
    redeem(first)
    clock.shift(way)
    with pytest.raises(Refusal, match="has expired"):
        redeem(second)


def test_a_ticket_for_another_realm_or_door_or_in_anothers_name_is_no_good(bree, crick, dale):
    good = signed_ticket(bree)
    for bad in (
        signed_ticket(bree, destination=crick.id),
        signed_ticket(bree, door="chess"),
        signed_ticket(crick, origin=bree.id),
        signed_ticket(dale),
        replace(good, text=good.text.replace("Rosie", "Frodo")),
        replace(good, signature=b"short"),
    ):
        with pytest.raises(Refusal, match="not good here"):
            redeem(bad)
    assert redeem(good).origin == bree.id


def test_a_suspended_or_struck_off_realms_tickets_are_no_good(bree, crick):
    with step_with(bree) as link:
        link.suspended = True
    coordination.strike_off(crick.id)
    for realm in (bree, crick):
        with pytest.raises(Refusal, match="not good here"):
            redeem(signed_ticket(realm))


@pytest.mark.parametrize("text", ["", "A", "tïcket", "\0", "e30"])
def test_garbage_is_not_a_ticket(net, text):
    with pytest.raises(Refusal, match="not a ticket"):
        redeem_ticket(text, "toy")


def test_a_ticket_is_written_only_for_a_realm_with_an_address(bree, crick):
    page, text = ticket_address(bree.id, "/toy/visit/", "toy", "Rosie").split("?ticket=")
    signed = decode(base64.urlsafe_b64decode(text + "=="), Signed, "a ticket")
    assert page == "https://bree.test/toy/visit/"
    assert keys.verifies(Realm.current().public_key, "ticket", signed)
    with pytest.raises(Refusal, match="cannot be visited"):
        ticket_address(crick.id, "/toy/visit/", "toy", "Rosie")
