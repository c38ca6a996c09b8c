"""What only the coordinator can do. Each act is a new version of the roster."""

from collections.abc import Collection, Sequence
from typing import Any

from django.db import transaction
from msgspec.structs import replace

from portal.federation.adoption import adopt, locked_net
from portal.federation.models import Invitation, Net, Peer
from portal.federation.protocol.papers import key_of, sign_roster, with_roster
from portal.federation.protocol.wire import LONGEST_DELAY, Member, Status
from portal.federation.shared_settings import shared_settings
from portal.kit.refusal import Refusal, refuse


def signing_obstacle(net: Net, striking: Collection[str] = ()) -> str | None:
    """A restored coordinator may have forgotten a roster, and two of one version would split the net."""
    if not (net.is_coordinator and net.is_member):
        return "Only the net's coordinator can do that."
    silent = [
        peer.plain_name
        for peer in Peer.objects.current()
        if net.restored and peer.is_open and peer.link.recovering and peer.realm_id not in striking
    ]
    if silent:
        return (
            f"Since its restore this realm has not heard from {', '.join(silent)}. Wait, or strike them off."
        )
    return None


def amend(net: Net, changed: Sequence[Member] = (), **changes: Any) -> None:
    """The caller holds the realm's lock. Keys that have been rotated are brought up to date on the way.

    After a restore it need not wait for a realm that it is striking off, or letting in with a new key.
    """
    refuse(signing_obstacle(net, [member.id for member in changed]))
    roster, papers = net.roster, net.papers
    members = {each.id: replace(each, key=key_of(papers, each.id)) for each in roster.members}
    members |= {member.id: member for member in changed}
    roster = replace(
        roster,
        version=roster.version + 1,
        signer=net.realm.public_id,
        members=list(members.values()),
        settings=shared_settings(net.realm),
        **changes,
    )
    net.restored = False
    net.save(update_fields=["restored"])
    adopt(net, with_roster(papers, sign_roster(bytes(net.realm.private_key), roster)))


def listed(net: Net, realm_id: str, **changes: Any) -> Member:
    """A realm's entry in the roster, with its present key and any changes."""
    if not (member := net.roster.member(realm_id)):
        raise Refusal("That realm is not in this net.")
    return replace(member, key=key_of(net.papers, realm_id), **changes)


def check_delay(seconds: int) -> int:
    if not 0 <= seconds <= LONGEST_DELAY:
        raise Refusal(f"The couriers' delay can be from nothing to {LONGEST_DELAY // 86400} days.")
    return seconds


@transaction.atomic
def set_delay(seconds: int) -> None:
    amend(locked_net(), delay=check_delay(seconds))


@transaction.atomic
def begin_season() -> None:
    """Every realm starts its persistent games afresh, and whatever is on the road is void."""
    net = locked_net()
    amend(net, season=net.roster.season + 1)


@transaction.atomic
def strike_off(*realm_ids: str) -> None:
    net = locked_net()
    if net.realm.public_id in realm_ids:
        raise Refusal("The coordinator cannot strike itself off.")
    amend(net, [listed(net, realm_id, status=Status.STRUCK) for realm_id in realm_ids])


@transaction.atomic
def hand_over(realm_id: str) -> None:
    net = locked_net()
    heir = listed(net, realm_id)
    if heir.status is not Status.MEMBER or not heir.address:
        raise Refusal("A coordinator must be a member of the net, with an address that the others can call.")
    amend(net, coordinator=realm_id)
    Invitation.objects.all().delete()
