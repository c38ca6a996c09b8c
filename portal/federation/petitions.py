"""Keeps the roster true to each realm's name, address and wish to leave, and to the shared settings."""

import msgspec
from django.db import transaction
from msgspec import Struct

from portal.federation import outbox
from portal.federation.addresses import clean_address
from portal.federation.adoption import locked_net
from portal.federation.coordination import amend, listed, signing_obstacle
from portal.federation.models import Net, Peer
from portal.federation.packets import PacketType, Parcel
from portal.federation.protocol.wire import Address, Count, Member, Name, Status
from portal.federation.shared_settings import shared_settings


class Petition(Struct, frozen=True):
    since: Count  # so that one from before a realm joined again is passed over
    name: Name
    address: Address
    leaving: bool


def keep_roster_true() -> None:
    if (net := Net.current()) and _has_work(net):  # nearly never, and then no lock is needed
        with transaction.atomic():
            net = locked_net()
            if _has_work(net):
                (_grant if net.is_coordinator else _petition)(net)


def _has_work(net: Net) -> bool:
    if not net.is_member:
        return False
    if not net.is_coordinator:
        return bool(_own_change(net)) and net.petitioned != _petition_key(net)
    is_stale = shared_settings(net.realm) != net.roster.settings or _own_change(net)
    return bool(is_stale or Peer.objects.current().exclude(petition=None)) and not signing_obstacle(net)


def _petition(net: Net) -> None:
    outbox.send(net.roster.coordinator, _own_petition(net))
    Net.objects.update(petitioned=_petition_key(net))


def _grant(net: Net) -> None:
    changes = [_own_change(net)]
    for peer in Peer.objects.current().exclude(petition=None).select_for_update(no_key=True):
        changes.append(_change(net, peer.realm_id, msgspec.convert(peer.petition, Petition)))
        Peer.objects.filter(pk=peer.pk).update(petition=None)
    if any(changes) or shared_settings(net.realm) != net.roster.settings:
        amend(net, [change for change in changes if change])


def _own_petition(net: Net) -> Petition:
    """A realm can be handed the net just as it asks to go, or to poll. The others still need their hub."""
    entry = listed(net, net.realm.public_id)
    if net.is_coordinator and any(peer.is_open for peer in Peer.objects.current()):
        return Petition(entry.since, net.realm.name, net.address or entry.address, leaving=False)
    return Petition(entry.since, net.realm.name, net.address, net.leaving)


def _own_change(net: Net) -> Member | None:
    return _change(net, net.realm.public_id, _own_petition(net))


def _petition_key(net: Net) -> str:
    """It asks once for each version of the roster, so a petition that was passed over is made again."""
    return f"{net.roster.version} {_own_petition(net)}"


def _change(net: Net, realm_id: str, petition: Petition) -> Member | None:
    entry = listed(net, realm_id)
    status = Status.LEFT if petition.leaving else Status.MEMBER
    wanted = listed(net, realm_id, name=petition.name, address=petition.address, status=status)
    is_live = entry.status is Status.MEMBER and entry.since == petition.since
    return wanted if is_live and wanted != entry else None


def _take(parcel: Parcel[Petition]) -> None:
    """Only noted here, since the realm's lock comes before a peer's."""
    if parcel.body.address:
        clean_address(parcel.body.address)
    Peer.objects.current().filter(realm_id=parcel.realm_id).update(petition=msgspec.to_builtins(parcel.body))


PETITION = PacketType(name="net.petition", body=Petition, apply=_take, urgent=True)
