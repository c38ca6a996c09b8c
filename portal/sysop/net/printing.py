"""The reports, for a terminal."""

from collections.abc import Iterator

from msgspec.structs import asdict

from portal.kit.text import counted
from portal.sysop.net.report import Cap, NetReport, PeerReport
from portal.sysop.net.troubles import Listing
from portal.sysop.net.wording import age, goods, journey, span, until


def net_lines(net: NetReport) -> Iterator[str]:
    delay = f"the couriers take {span(net.delay_seconds)}" if net.delay_seconds else "packets travel at once"
    yield f"{net.name}, season {net.season}: {delay}."
    role = "the coordinator" if net.is_coordinator else net.status
    yield f"This realm ({net.realm_id}): {role}, {f'at {net.address}' if net.address else 'polling the hub'}."
    yield from net.notices
    for peer in net.peers:
        yield f"\n{peer.name} ({peer.id}): {peer.standing}{', the coordinator' * peer.is_coordinator}"
        yield from (f"  {line}" for line in _peer_lines(peer) if line)
    if not net.peers:
        yield "No other realm has joined yet."


def listing_lines(listing: Listing) -> Iterator[str]:
    yield f"{listing.title}: {listing.total:,}"
    for item in listing.items:
        number = f"[{item.number}] " if item.number else ""
        yield f"  {number}{age(item.at)} ago: {item.what}. {item.reason}"
    if more := listing.total - len(listing.items):
        yield f"  and {more:,} more"


def cap_line(cap: Cap) -> str:
    return f"{cap.goods}={cap.a_day} (usually {cap.default:,}; {cap.taken_today:,} taken today)"


def _peer_lines(peer: PeerReport) -> Iterator[str]:
    yield peer.advice
    yield f"Wire: {peer.wire}{f' ({peer.address})' if peer.address else ''}"
    yield f"Last contact: {f'{age(peer.heard_at)} ago' if peer.heard_at else 'never'}"
    if peer.there_ms is not None and peer.back_ms is not None:
        yield f"Measured: {journey(peer.there_ms)} there, {journey(peer.back_ms)} back"
    if peer.oldest_at:
        yield f"Queue: {counted(peer.queue, 'packet')}, the oldest {age(peer.oldest_at)} old"
    if peer.trouble:
        yield f"Trouble: {peer.trouble}"
    if peer.retry_at:
        yield f"Next try: {until(peer.retry_at)}"
    for line in peer.ledger:
        columns = {name.replace("_", " "): amount for name, amount in asdict(line).items() if name != "goods"}
        yield f"{line.goods.capitalize()}: {goods(columns) or 'none'}"
