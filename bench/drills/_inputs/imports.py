"""Files and codes that people bring: saved matches, ANSI art, packet bundles and invitations to a net."""

import json
from functools import partial

import msgspec

from bench.drills._inputs import echo, isolation, overrides, world
from bench.drills._inputs.callers import Caller
from bench.drills._inputs.odd import Mutant, brief
from bench.drills._inputs.positions import Position, play_on, positions
from bench.drills._inputs.trials import Group, undone
from bench.drills._inputs.uploads import upload
from portal.federation import membership
from portal.federation.models import Net
from portal.federation.protocol import joining, keys, wire
from portal.matches.actions.exports import FORMAT
from portal.matches.game import Game, all_games
from portal.matches.models import Match
from portal.matches.sitting import Sitting

MATCH_FILES = 120
ART_FILES = 40
BUNDLES = 30
CODES = 60
STEPS_ON = 40


def drill(group: Group) -> None:
    for game in all_games():
        if game.exports:
            _match_files(group, game)
    _art(group)
    _bundles(group)
    _codes(group)
    overrides.drill(group)


def _match_files(group: Group, game: Game) -> None:
    ann, files = Caller.of("Ann"), [(each.story, _export(each)) for each in positions(game, group, 12)]
    for _ in group.times(MATCH_FILES):
        story, valid = group.pick(*files)
        part = group.pick("state", "state", "state", "content", "")
        inner = group.mutant(valid[part] if part else valid)
        file = Mutant(
            json.dumps(valid | {part: inner.value} if part else inner.value).encode(),
            f"its {part or 'file'} {inner.change}",
        )
        if group.random.random() < 0.1:
            file = group.damaged(json.dumps(valid, indent=1).encode())
        fields = {"do": "import", "file": file.value}
        upload(
            group,
            "match files",
            f"{story}, {file.change}",
            ann,
            game.door.address,
            fields,
            partial(_play_latest, game),
        )


def _play_latest(game: Game) -> None:
    sitting = Sitting.read(Match.objects.latest("pk").public_id)
    play_on(game, sitting.engine, sitting.options, sitting.state, STEPS_ON)


def _export(position: Position) -> dict[str, object]:
    engine = position.engine
    heading = {"doorkeep": "match", "format": FORMAT, "game": position.game.slug, "held": [position.seat]}
    parts = {"options": position.options, "state": msgspec.Raw(position.stored), "content": engine.content}
    file: dict[str, object] = json.loads(
        msgspec.json.encode(heading | parts | {"state_version": engine.state_version})
    )
    return file


def _art(group: Group) -> None:
    sysop = Caller.of("Morgan")
    for _ in group.times(ART_FILES):
        code = f"\x1b[{group.number(1)};{group.number(1)}{group.pick(*'ABCDEFGHJKdfhlmstu')}".encode()
        art = group.pick(group.damaged(world.ART).value, code + world.ART)
        upload(group, "ANSI art", f"the art {brief(art)}", sysop, "/sysop/board/welcome/", {"art": art})


def _bundles(group: Group) -> None:
    sysop, neighbour = Caller.of("Morgan"), next(iter(echo.NEIGHBOURS.values()))
    valid = neighbour.bundle(neighbour.packet("net.ping", b"{}"))
    for _ in group.times(BUNDLES):
        file = group.damaged(valid)
        upload(
            group,
            "bundles",
            f"a bundle {file.change}",
            sysop,
            "/sysop/net/",
            {"act": "upload", "bundle": file.value},
        )


def _codes(group: Group) -> None:
    """A neighbour invites this realm to a net of its own. The code is changed, or the answer to it is."""
    sysop, hub, realm = Caller.of("Morgan"), next(iter(echo.NEIGHBOURS.values())), Net.required().realm
    key, net = keys.public_key(hub.far.private), "e" * 16
    members = [
        wire.Member(hub.id, hub.name, key, "https://hub.invalid", 1),
        wire.Member(realm.public_id, realm.name, realm.public_key, "", 2),
    ]
    roster = wire.Roster(
        net=net, name="Elsewhere", version=2, signer=hub.id, coordinator=hub.id, members=members
    )
    valid = json.loads(
        wire.encode(
            {"code": joining.Code(net=net, address=members[0].address, key=key, secret="s"), "roster": roster}
        )
    )
    with undone():
        membership.abandon()
        for _ in group.times(CODES):
            mutant = group.mutant(valid[part := group.pick(*valid)])
            code, signed = (
                msgspec.Raw(mutant.json if name == part else json.dumps(each).encode())
                for name, each in valid.items()
            )
            papers = wire.Papers([keys.sign(hub.far.private, "roster", signed)])
            isolation.answers[:] = [wire.encode(joining.Welcome(papers=papers))]
            fields = {"act": "join", "code": joining.write_code(code), "allow_private": "on"}  # type: ignore[arg-type]
            upload(
                group, "invitation codes", f"a code, its {part} {mutant.change}", sysop, "/sysop/net/", fields
            )
    isolation.answers.clear()
