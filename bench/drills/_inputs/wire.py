"""Each layer of what realms say around their packets, changed and then signed by whoever should sign it."""

import base64
import json
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from bench.drills._inputs import aftermath, echo, front
from bench.drills._inputs.callers import Caller
from bench.drills._inputs.echo import Neighbour
from bench.drills._inputs.odd import Mutant
from bench.drills._inputs.trials import Group, committing, undone
from kingdoms.models import Character
from portal.core import clock
from portal.federation import coordination, endpoint, invitations, tasks
from portal.federation.models import Net
from portal.federation.protocol import joining, keys, wire
from portal.federation.protocol.papers import with_roster
from portal.federation.tickets import Ticket
from portal.kit.refusal import Refusal

TRIES_A_LAYER = 30


def drill(group: Group) -> None:
    neighbour = next(iter(echo.NEIGHBOURS.values()))
    for layer in (_bundle, _envelope, _contact, _application, _ticket):
        _try_layer(group, neighbour, layer)
    with undone():
        coordination.hand_over(neighbour.id)
        _try_layer(group, neighbour, _roster)
    for path in endpoint.PATHS:
        for _ in group.times(TRIES_A_LAYER // 2):
            _try_endpoint(group, path, group.damaged(group.pick(neighbour.bundle(), _knock(_applicant()))))


Layer = tuple[object, Callable[[Raw], object]]  # something valid, and what sends it or anything in its place


def _try_layer(group: Group, neighbour: Neighbour, layer: Callable[[Neighbour], Layer]) -> None:
    for _ in group.times(TRIES_A_LAYER):
        with undone():
            valid, send = layer(neighbour)
            mutant = group.mutant(json.loads(wire.encode(valid)))
            with group.trial(f"{neighbour.name} sends the {layer.__name__[1:]} {mutant.change}") as trial:
                with committing() as traffic, suppress(Refusal):
                    send(Raw(mutant.json))
                    trial.is_accepted = True
                    tasks.keep_up()
                aftermath.examine(traffic.wrote | {"portal_federation_incident"}, group, pages=1)


def _bundle(neighbour: Neighbour) -> Layer:
    return Raw(neighbour.bundle(neighbour.packet("net.ping", b"{}"))), lambda sent: endpoint.answer_call(
        bytes(sent)
    )


def _envelope(neighbour: Neighbour) -> Layer:
    signed = msgspec.json.decode(neighbour.bundle(), type=wire.Bundle).envelopes[0]
    return Raw(signed.text.encode()), lambda sent: _call(neighbour, sent)


def _contact(neighbour: Neighbour) -> Layer:
    ping, link = neighbour.packet("net.ping", b"{}"), neighbour.far.peer.link
    heading = {"season": link.season, "epoch": 0, "your_epoch": link.epoch, "edition": 0, "your_edition": 0}
    contact = wire.Contact(**heading, received=wire.Mark(), copies=[ping], packets=[ping])
    return contact, lambda sent: _call(neighbour, _sealed(neighbour, sent))


def _roster(neighbour: Neighbour) -> Layer:
    """The neighbour coordinates the net."""
    net = Net.required()

    def send(sent: Raw) -> None:
        papers = with_roster(net.papers, keys.sign(neighbour.far.private, "roster", sent))
        _call(neighbour, replace(_sealed(neighbour, _contact(neighbour)[0]), papers=papers))

    return replace(net.roster, signer=neighbour.id, version=net.roster.version + 1), send


def _application(neighbour: Neighbour) -> Layer:
    private, code, application = _applicant()
    return application, lambda sent: invitations.admit(_knock((private, code, sent)))


def _ticket(neighbour: Neighbour) -> Layer:
    agent = Character.objects.filter(house__startswith=neighbour.id).get()
    ends = {"origin": neighbour.id, "destination": Net.required().realm.public_id}
    subject = agent.house.partition("/")[2]
    ticket = Ticket(
        id=secrets.token_hex(16), door="kingdoms", subject=subject, at=clock.milliseconds(), **ends
    )

    def send(sent: Raw) -> None:
        signed = wire.encode(keys.sign(neighbour.far.private, "ticket", sent))
        if (
            Caller("a master")
            .post("/kingdoms/visit/", {"ticket": base64.urlsafe_b64encode(signed).decode()})
            .status
            >= 400
        ):
            raise Refusal("Turned away.")

    return ticket, send


def _applicant() -> tuple[bytes, joining.Code, Any]:
    code, private = joining.read_code(invitations.invite()), secrets.token_bytes(32)
    own = {"id": secrets.token_hex(8), "name": "Eske", "address": "https://eske.invalid"}
    return private, code, joining.Application(secret=code.secret, key=keys.public_key(private), **own)


def _knock(applicant: tuple[bytes, joining.Code, Any]) -> bytes:
    return wire.encode(joining.knock(*applicant))


def _sealed(neighbour: Neighbour, contact: object) -> wire.Envelope:
    net = Net.required()
    sealed = keys.seal(neighbour.far.private, net.realm.public_key, wire.encode(contact))
    ends = {"origin": neighbour.id, "destination": net.realm.public_id}
    return wire.Envelope(net=net.roster.net, papers=net.papers, sealed=sealed, **ends)


def _call(neighbour: Neighbour, envelope: Any) -> None:
    endpoint.answer_call(
        wire.encode(wire.Bundle(envelopes=[keys.sign(neighbour.far.private, "envelope", envelope)]))
    )


def _try_endpoint(group: Group, path: str, body: Mutant) -> None:
    with group.trial(f"a stranger posts to {path} what a realm might, {body.change}") as trial:
        trial.is_accepted = front.is_served("POST", path, body.value)
