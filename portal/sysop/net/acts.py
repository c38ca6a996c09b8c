"""What a sysop does about the realm's place in its net. Each act says what came of it."""

from enum import StrEnum

from portal.federation import coordination, held, membership, recovery
from portal.federation.models import HELD, Net, Peer, Received
from portal.federation.protocol.books import Outcome
from portal.kit.refusal import Refusal
from portal.sysop.net.wording import parse_span, plain, span


class Cost(StrEnum):
    """What must be agreed to before an act that cannot be undone."""

    LEAVE = (
        "What is on the road is settled first. This realm's holdings elsewhere, and others' here, then end."
    )
    ABANDON = (
        "Leaving by force is for a net that is dead. Whatever is unacknowledged is refunded, though it may "
        "have arrived, and this realm can never go back to that net."
    )
    ROTATE_KEY = "Earlier backups hold the old key, so make a new one straight afterwards."
    HAND_OVER = "Only the new coordinator can hand the net back. Unused invitations are cancelled."
    STRIKE_OFF = (
        "Striking off is for good. Every realm refunds what that one had not acknowledged, though it may "
        "have arrived."
    )
    SEASON = "Every realm of the net starts its games afresh, and whatever is on the road is lost."
    RECOVER = (
        "Trade with each realm stops until it has answered. Whatever this realm forgot sending is debited "
        "again, into debt if need be."
    )


def leave() -> str:
    membership.leave()
    if Net.required().is_member:
        return "This realm has asked to leave. Keep it running until it has settled up with the others."
    return "This realm has left the net."


def abandon() -> str:
    membership.abandon()
    return "This realm has left the net by force."


def move_to(address: str, checked: bool) -> str:
    _require_member()
    membership.move_to(address, checked)
    net = Net.required()
    where = f"is at {net.address}" if net.address else "has no address, and polls the hub"
    return f"This realm {where}." + ("" if net.is_coordinator else " The coordinator will tell the others.")


def rotate_key() -> str:
    _require_member()
    membership.rotate_key()
    return "This realm has a new key. Make a backup now."


def recover() -> str:
    Net.required()
    recovery.recover()
    return "This realm is asking each of the others what it has forgotten."


def set_delay(typed: str) -> str:
    coordination.set_delay(seconds := parse_span(typed))
    return f"The couriers now take {span(seconds)}." if seconds else "Packets now travel at once."


def begin_season() -> str:
    coordination.begin_season()
    return f"Season {Net.required().roster.season} has begun."


def hand_over(peer: Peer) -> str:
    coordination.hand_over(peer.realm_id)
    return f"{peer.plain_name} is now the coordinator."


def strike_off(*peers: Peer) -> str:
    coordination.strike_off(*(peer.realm_id for peer in peers))
    return f"Struck off: {', '.join(peer.plain_name for peer in peers)}."


def apply_held(number: int) -> str:
    return _released(held.apply_held(number))


def bounce_held(number: int) -> str:
    return _released(held.bounce_held(number))


def _released(row: Received) -> str:
    if row.outcome in HELD:
        raise Refusal(f"Packet {row.pk} still cannot be applied: {plain(row.reason)}")
    if row.outcome == Outcome.APPLIED:
        return f"Packet {row.pk} was applied."
    return (
        f"Packet {row.pk} {'is void' if row.outcome == Outcome.VOID else 'was bounced'}. {plain(row.reason)}"
    )


def _require_member() -> None:
    if not Net.required().is_member:
        raise Refusal("This realm is no longer in its net.")
