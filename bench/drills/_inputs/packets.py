"""Every type of packet, properly signed and sealed, with one part of its body changed."""

import json
from collections import Counter

import msgspec
from msgspec.structs import replace

from bench.drills._inputs import aftermath, echo
from bench.drills._inputs.echo import Neighbour
from bench.drills._inputs.findings import Plan
from bench.drills._inputs.odd import brief
from bench.drills._inputs.specimens import Specimens
from bench.drills._inputs.trials import FOUND, Group, committing, undone
from portal.core import clock
from portal.federation import packets
from portal.federation.protocol.books import Outcome
from portal.federation.protocol.wire import BOUNCE, Packet

TRIES_A_SPECIMEN = 10
SHAPES_A_TYPE = 3  # bodies that differ in which of their fields are filled
NIGHT_CHANCE = 0.08
_THE_NETS_OWN = {f"portal_federation_{name}" for name in ("peer", "sent", "received")}


class Packets(Group):
    def __init__(self, plan: Plan) -> None:
        super().__init__("packets", plan)
        self.specimens = Specimens(self)
        self.tried: Counter[str] = Counter()
        self.applied: set[str] = set()
        self.shapes: set[str] = set()

    def try_on_those_sent(self) -> None:
        """And on what they lead to, by morning."""
        if echo.unechoed().exists():
            with self.guard("its packets come back"):
                echo.echo_all(self._try_on)
            with self.guard("its packets come back, and a night passes"):
                aftermath.pass_night()
                echo.echo_all(self._try_on)

    def finish(self) -> None:
        """Each type also gets bodies made from its schema, which is all that some ever get."""
        neighbour = next(iter(echo.NEIGHBOURS.values()))
        for name, kind in packets._by_name.items():
            for _ in self.times(2 if name in self.applied else TRIES_A_SPECIMEN):
                body = self.specimens.of(msgspec.inspect.type_info(kind.body))
                sent = self.pick(body, self.mutant(body, self.specimens.known).value)
                self._send(
                    neighbour, neighbour.packet(name, json.dumps(sent).encode()), "made from its schema"
                )
        FOUND.counts["packet types applied"] = len(self.applied & packets._by_name.keys())
        self.require_reached("packet type", [*packets._by_name, BOUNCE], self.tried)

    def _try_on(self, neighbour: Neighbour, packet: Packet) -> None:
        body = json.loads(bytes(packet.body))
        self.specimens.learn(body)
        shape = f"{packet.type} {[name for name in body if body[name]]}"
        if (
            shape in self.shapes
            or sum(each.startswith(f"{packet.type} ") for each in self.shapes) >= SHAPES_A_TYPE
        ):
            return
        self.shapes.add(shape)
        for _ in self.times(TRIES_A_SPECIMEN if body else 1):
            mutant = self.mutant(body, self.specimens.known)
            self._send(neighbour, replace(packet, body=msgspec.Raw(mutant.json)), mutant.change)
        at = self.pick(0, 10**14, clock.milliseconds() + 10**9)
        self._send(neighbour, replace(packet, at=at), f"dated {at}")
        self._send(neighbour, replace(packet, answers=""), "as an answer to nothing")
        other = self.pick(*echo.NEIGHBOURS.values())
        self._send(other, other.packet(packet.type, bytes(packet.body), packet.answers), "that was another's")
        bounce = self.mutant({"reason": "No.", "advice": "Try again."})
        self._send(neighbour, neighbour.packet(BOUNCE, bounce.json, packet.id), f"for a {packet.type}")

    def _send(self, neighbour: Neighbour, packet: Packet, change: str) -> None:
        self.tried[packet.type] += 1
        story = f"{neighbour.name} sends {packet.type} {change}: {brief(bytes(packet.body))}"
        with undone(), self.trial(story) as trial:
            with committing() as traffic:
                outcome = neighbour.sends(packet)
            if outcome == Outcome.APPLIED:
                trial.is_accepted = True
                self.applied.add(packet.type)
                aftermath.examine(traffic.wrote - _THE_NETS_OWN, self, night_chance=NIGHT_CHANCE)
            elif self.random.random() < 0.1:
                aftermath.show(traffic.wrote, self)
