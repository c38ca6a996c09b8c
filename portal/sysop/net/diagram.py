"""The net as this realm sees it: itself in the middle, and the way by which it reaches each of the others."""

from math import cos, sin, tau
from typing import NamedTuple

from portal.sysop.net.report import NetReport, PeerReport

_ACROSS, _DOWN = 140, 85
_MOST_NAMED = 12  # more names would overlap; each is still shown on pointing


class Node(NamedTuple):
    peer: PeerReport
    at: tuple[int, int]
    reached_from: tuple[int, int]
    is_named: bool

    @property
    def tone(self) -> str:
        return "bad" if self.peer.trouble else "good" if self.peer.standing == "open" else "dim"


def diagram_of(net: NetReport) -> list[Node]:
    angles = {peer.id: tau * number / len(net.peers) for number, peer in enumerate(net.peers)}
    places = {key: (round(_ACROSS * cos(angle)), round(_DOWN * sin(angle))) for key, angle in angles.items()}
    hub = next((places[peer.id] for peer in net.peers if peer.is_coordinator), (0, 0))
    return [
        Node(peer, places[peer.id], hub if peer.is_relayed else (0, 0), len(places) <= _MOST_NAMED)
        for peer in net.peers
    ]
