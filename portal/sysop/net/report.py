"""How the net stands, in plain text and figures. `doorkeep realm list --json` prints these as they are."""

from collections import Counter
from datetime import UTC, datetime
from statistics import mean

from django.db.models import Count, Min, Q
from msgspec import Struct

from portal.core import clock
from portal.core.queries import Sifted
from portal.federation.coordination import signing_obstacle
from portal.federation.models import HELD, LADEN, Net, Peer, Received
from portal.federation.packets import daily_caps
from portal.federation.protocol.books import Fate, Outcome
from portal.federation.protocol.link import Standing
from portal.federation.protocol.wire import Status
from portal.sysop.net.wording import plain

_INWARD = {Outcome.APPLIED: "received", Outcome.BOUNCED: "turned_back"} | dict.fromkeys(HELD, "held")
_RELAYED = "through the hub"
_ADVICE = {
    "struck off": "Nothing more passes between the two realms.",
    "diverged": "It remembers trade that this realm does not. Nothing passes until this realm recovers.",
    "recovering": "Since the restore, trade waits until it has said what this realm forgot.",
    "suspended": "Its packets wait there, unacknowledged, until you resume.",
    "settling up": "One of the two realms has left. What was on the road still arrives, or comes back.",
}


class LedgerLine(Struct):
    """One kind of goods, this season. Each packet counts in one column."""

    goods: str
    received: int = 0
    held: int = 0
    turned_back: int = 0
    delivered: int = 0
    on_the_road: int = 0
    bounced: int = 0
    unconfirmed: int = 0


class Cap(Struct):
    goods: str
    a_day: int
    default: int
    taken_today: int


class PeerReport(Struct, kw_only=True):
    id: str
    name: str
    address: str
    is_coordinator: bool
    standing: str
    advice: str
    wire: str
    queue: int
    oldest_at: datetime | None
    held: int
    heard_at: datetime | None
    trouble: str
    retry_at: datetime | None
    there_ms: int | None
    back_ms: int | None
    caps: list[Cap]
    ledger: list[LedgerLine]

    @property
    def is_relayed(self) -> bool:
        return self.wire.startswith(_RELAYED) and not self.is_coordinator


class NetReport(Struct, kw_only=True):
    id: str
    name: str
    season: int
    delay_seconds: int
    realm_id: str
    address: str
    status: str
    is_coordinator: bool
    notices: list[str]
    peers: list[PeerReport]


def net_report(net: Net, with_ledgers: bool = True) -> NetReport:
    """A ledger takes reading every packet that has carried goods this season."""
    roster = net.roster
    return NetReport(
        id=roster.net,
        name=plain(roster.name),
        season=roster.season,
        delay_seconds=roster.delay,
        realm_id=net.realm.public_id,
        address=net.address,
        status=net.status.value,
        is_coordinator=net.is_coordinator and net.is_member,
        notices=_notices(net),
        peers=[peer_report(net, peer, with_ledgers) for peer in Peer.objects.current()],
    )


def peer_report(net: Net, peer: Peer, with_ledger: bool = True) -> PeerReport:
    link, standing = peer.link, _standing(peer)
    waiting = peer.sent.filter(acknowledged=False).exclude(fate=Fate.UNCONFIRMED)
    queue = waiting.aggregate(length=Count("id"), oldest=Min("made_at"))
    there, back = (
        (round(mean(way)) for way in zip(*peer.journeys, strict=True)) if peer.journeys else (None, None)
    )
    is_retrying = link.attempts and link.standing is not Standing.SEVERED
    return PeerReport(
        id=peer.realm_id,
        name=peer.plain_name,
        address=peer.address,
        is_coordinator=peer.realm_id == net.roster.coordinator,
        standing=standing,
        advice=_ADVICE.get(standing, ""),
        wire=_wire(net, peer),
        queue=queue["length"],
        oldest_at=queue["oldest"] and clock.from_milliseconds(queue["oldest"]),
        held=Received.objects.filter(Sifted(peer=peer), outcome__in=HELD).count(),
        heard_at=datetime.fromtimestamp(link.heard_at, UTC) if link.heard_at else None,
        trouble=plain(peer.trouble),
        retry_at=datetime.fromtimestamp(link.retry_at, UTC) if is_retrying else None,
        there_ms=there,
        back_ms=back,
        caps=caps_of(net, peer),
        ledger=_ledger(peer) if with_ledger else [],
    )


def caps_of(net: Net, peer: Peer) -> list[Cap]:
    taken = peer.taken if peer.taken_on == net.realm.day else {}
    return [
        Cap(name, peer.caps.get(name, cap), cap, taken.get(name, 0)) for name, cap in daily_caps().items()
    ]


def _notices(net: Net) -> list[str]:
    listed = net.roster.member(net.realm.public_id)
    if net.status is Status.STRUCK or not listed:
        return ["This realm has been struck off. It may found or join another net."]
    if net.status is Status.LEFT:
        return ["This realm has left the net. Once it has settled up, it may found or join another."]
    notices = [signing_obstacle(net)] if net.is_coordinator else []
    if net.leaving:
        notices.append("This realm has asked to leave, and waits for the coordinator.")
    elif listed.address != net.address:
        notices.append("This realm's new address waits for the coordinator to put it in the roster.")
    return [notice for notice in notices if notice]


def _standing(peer: Peer) -> str:
    link = peer.link
    if link.standing is Standing.SEVERED:
        return "struck off"
    for state in ("diverged", "recovering", "suspended"):
        if getattr(link, state):
            return state
    if link.standing is Standing.CLOSED:
        return "left" if link.done else "settling up"
    return "open"


def _wire(net: Net, peer: Peer) -> str:
    if peer.link.standing is Standing.SEVERED:
        return "none"
    if peer.address:
        has_detour = peer.trouble and net.roster.coordinator not in (peer.realm_id, net.realm.public_id)
        return f"{_RELAYED}, for now" if has_detour else "direct"
    return "it polls" if net.is_coordinator else _RELAYED


def _ledger(peer: Peer) -> list[LedgerLine]:
    totals: dict[str, Counter[str]] = {}

    def add(column: str, goods: dict[str, int], packets: int) -> None:
        for name, amount in goods.items():
            totals.setdefault(name, Counter())[column] += amount * packets

    laden = Q(season=peer.link.season) & LADEN
    sent, received = peer.sent.filter(laden), peer.received.filter(laden)
    for goods, fate, acknowledged, packets in sent.values_list("goods", "fate", "acknowledged").annotate(
        Count("id")
    ):
        add(_outward(Fate(fate), acknowledged), goods, packets)
    counted = received.filter(outcome__in=_INWARD).values_list("goods", "outcome").annotate(Count("id"))
    for goods, outcome, packets in counted:
        add(_INWARD[Outcome(outcome)], goods, packets)
    return [LedgerLine(name, **columns) for name, columns in sorted(totals.items())]


def _outward(fate: Fate, acknowledged: bool) -> str:
    if fate in (Fate.BOUNCED, Fate.UNCONFIRMED):
        return fate.value
    return "delivered" if acknowledged or fate is Fate.ANSWERED else "on_the_road"
