"""Brings the realm into line with newer papers: its peers, its season and its doors' settings."""

from collections import Counter
from collections.abc import Iterable

import msgspec
from django.db import transaction

from portal.core.models import Realm
from portal.doors.registry import prepare_doors
from portal.federation import handling, outbox
from portal.federation.books import PeerBooks
from portal.federation.models import HELD, Debit, Incident, Net, Peer, Relayed, StoredPacket
from portal.federation.packets import Departure, Return, departure_callbacks
from portal.federation.protocol.books import Fate, Outcome
from portal.federation.protocol.link import Link, Standing
from portal.federation.protocol.papers import merged
from portal.federation.protocol.wire import Member, Papers, Roster, Status, encode
from portal.federation.shared_settings import impose_settings
from portal.kit.text import clean_line


def locked_net() -> Net:
    realm = Realm.locked()
    net = Net.required()
    net.realm = realm
    return net


def consider(net: Net, offered: Papers) -> Net:
    """Adopts whatever is newer in another realm's papers, and gives the net as it then stands."""
    if merged(net.papers, offered) == net.papers:
        return net
    with transaction.atomic():
        net = locked_net()
        adopt(net, merged(net.papers, offered))
    return net


def adopt(net: Net, papers: Papers) -> None:
    """The caller holds the realm's lock."""
    realm, before = net.realm, net.roster
    net.stored_papers = encode(papers)
    net.save(update_fields=["stored_papers"])
    roster = net.roster
    if roster.season > before.season and net.is_member:
        realm.season += 1
        Relayed.objects.all().delete()
    if net.is_member and not (net.is_coordinator and roster == before):  # it may have a change yet to sign
        impose_settings(realm, roster)
    realm.save(update_fields=["season", "door_settings"])
    known = {peer.realm_id: peer for peer in Peer.objects.current()}
    for member in roster.members:
        if member.id in known:
            _bring_up_to_date(net, known.pop(member.id), member)
        elif member.id != realm.public_id and _standing(net, roster, member.id) is Standing.OPEN:
            add_peer(net, member)
    for unlisted in known.values():
        change_standing(PeerBooks(net, unlisted), Standing.SEVERED)
    prepare_doors()
    outbox.wake_router()


def add_peer(net: Net, member: Member) -> Peer:
    """A realm that was ever restored may have forgotten this peer, and asks it before trading."""
    roster = net.roster
    link = Link(season=roster.season, epoch=net.epoch, recovering=net.epoch > 0)
    link.take_standing(_standing(net, roster, member.id))
    details = {"name": _name(member), "address": clean_line(member.address)}
    details |= {"stored_link": msgspec.to_builtins(link)}
    return Peer.objects.get_or_create(net_id=roster.net, realm_id=member.id, defaults=details)[0]


def change_standing(books: PeerBooks, standing: Standing) -> None:
    with books.step() as link:
        has_changed = link.take_standing(standing)
    if has_changed and standing is not Standing.OPEN:
        refund_unconfirmed(books)
        departure = Departure(books.net.realm, books.peer, books.row.name, standing is Standing.SEVERED)
        for callback in departure_callbacks():
            with handling.despite_faults(books.row, "A door could not settle up after its departure."):
                callback(departure)


def refund_unconfirmed(books: PeerBooks) -> None:
    why = Return("That realm is lost to the net.", "Nothing more can be sent there.", unconfirmed=True)
    with books.step() as link:
        if link.standing is Standing.SEVERED:
            for sent in books.sent.filter(acknowledged=False, fate=Fate.OPEN).order_by("id"):
                with handling.despite_faults(books.row, f"A packet of type {sent.type} was not refunded."):
                    handling.refund(books.net.realm, books.row, sent, why)
                books.settle(sent.packet_id, Fate.UNCONFIRMED)


def _standing(net: Net, roster: Roster, realm_id: str) -> Standing:
    statuses = {roster.status_of(net.realm.public_id), roster.status_of(realm_id)}
    if Status.STRUCK in statuses:
        return Standing.SEVERED
    return Standing.CLOSED if Status.LEFT in statuses else Standing.OPEN


def _bring_up_to_date(net: Net, peer: Peer, member: Member) -> None:
    Peer.objects.filter(pk=peer.pk).update(name=_name(member), address=clean_line(member.address))
    books = PeerBooks(net, peer)
    if peer.link.season != net.roster.season:
        _begin_season(books, net.roster.season)
    change_standing(books, _standing(net, net.roster, member.id))


def _begin_season(books: PeerBooks, season: int) -> None:
    with books.step() as link:
        held = books.received.filter(outcome__in=HELD)
        if lost := _total([*books.sent.filter(acknowledged=False, fate=Fate.OPEN), *held]):
            Incident.note(f"Season {link.season} ended with these on the road: {lost}.", books.row)
        if owed := _total(books.sent.filter(debit=Debit.OWED)):
            Incident.note(f"Season {link.season} ended with these owed since a restore: {owed}.", books.row)
        books.row.sent.all().delete()
        books.received.exclude(outcome__in=HELD).delete()
        held.update(outcome=Outcome.VOID, reason="Its season ended while it was held.")
        link.begin_season(season)


def _total(packets: Iterable[StoredPacket]) -> str:
    goods: Counter[str] = Counter()
    for packet in packets:
        goods.update(packet.goods)
    return ", ".join(f"{amount:,} {name}" for name, amount in goods.items())


def _name(member: Member) -> str:
    return clean_line(member.name)[:40] or member.id
