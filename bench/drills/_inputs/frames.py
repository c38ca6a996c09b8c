"""Every type of frame, to the real consumer: at tables in mid-game, with a wave running and with a draft."""

import asyncio
import json
import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import msgspec
from django.conf import settings
from django.db import transaction

from bench.drills._inputs import aftermath
from bench.drills._inputs.callers import Caller
from bench.drills._inputs.engines import fitting
from bench.drills._inputs.odd import brief
from bench.drills._inputs.positions import Position, positions
from bench.drills._inputs.specimens import Specimens, structs_in
from bench.drills._inputs.trials import Group, after
from portal.accounts.models import User
from portal.core.models import Tally
from portal.kit.refusal import Refusal
from portal.kit.simultaneous import SimultaneousEngine
from portal.live import frames, notes, topics
from portal.live.presence import Place
from portal.matches import editions, tasks
from portal.matches.actions import saves, seats
from portal.matches.game import all_games
from portal.matches.models import Match
from portal.tests.live.wire import Wire
from testing.sockets import Tab

POSITIONS = 3
TRIES_A_TYPE = 2
TRIES_A_MOVE = 14  # of the types that carry the game's own actions
TRIES_AWAY_FROM_TABLES = 20
FRAMES_A_SOCKET = 80  # well within its limit
NOES = {"error", "refused", "declined", "revoked"}


def drill(group: Group) -> None:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    sender = Sender(group, loop)
    for kind in ("watch", "say", "read"):
        for _ in group.times(TRIES_AWAY_FROM_TABLES * (3 if kind == "say" else 1)):
            sender.send_changed(sender.chatter(kind))
    for game in all_games():
        for position in positions(game, group, len(group.times(POSITIONS))):
            with after(f"At {position.story}"), sender.seated_at(position):
                sender.try_all(position)
    sender.hang_up()
    with group.guard("After every frame"):
        aftermath.show(["portal_live_message"], group, 10)
    group.require_reached("frame type", (str(each.tag) for each in structs_in(frames.Incoming)), sender.tried)


class Sender:
    def __init__(self, group: Group, loop: asyncio.AbstractEventLoop) -> None:
        self.group, self.loop, self.user = group, loop, User.objects.get(username="Ann")
        self.cookie = (
            f"{settings.SESSION_COOKIE_NAME}={Caller.of('Ann').cookies[settings.SESSION_COOKIE_NAME]}"
        )
        self.match: Match | None = None
        self.tab: Any = None
        self.sent = 0
        self.tried: set[str] = set()

    @contextmanager
    def seated_at(self, position: Position) -> Iterator[None]:
        engine = position.engine
        stored = Match(door=position.game.slug, edition=editions.pin(engine.content), state=position.stored)
        stored.options, stored.state_version = msgspec.json.encode(position.options), engine.state_version
        with transaction.atomic():
            self.match = match = saves.fork(stored, self.user, [position.seat])
        self.hang_up()
        yield
        self.hang_up()
        with self.group.guard("the match is checked and shown"):
            tasks.sweep()
            aftermath.audit()
            for part in ("", "replay/0/"):
                Caller.of("Ann").get(match.address + part)
        with suppress(Refusal):
            seats.resign(match.public_id, self.user)

    def try_all(self, position: Position) -> None:
        group, engine = self.group, position.engine
        actions = [each for each, _ in fitting(position, engine.action_type, group)]
        questions = [each for each, _ in fitting(position, getattr(engine, "question_type", None), group)]
        moves = ("order", "try", "ask") if isinstance(engine, SimultaneousEngine) else ("play",)
        for kind in structs_in(frames.Incoming):
            for _ in range(TRIES_A_MOVE if kind.tag in moves else TRIES_A_TYPE):
                planned = self._now(position).plan()[:1] if kind.tag in moves else []
                action = group.pick(*planned * 2, group.pick(*actions))
                carried = {"action": action, "orders": [action], "question": group.pick(*questions or [{}])}
                self.send_changed(self._valid(kind, carried))

    def _now(self, position: Position) -> Position:
        """As the frames so far have left it, once the computer has had its turn."""
        assert self.match
        with self.group.guard("the computer plays"):
            tasks.sweep()
        now = position._replace(stored=bytes(Match.objects.get(pk=self.match.pk).state))
        return now if now.seat in now.engine.to_act(now.state()) else position

    def chatter(self, kind: str) -> dict[str, Any]:
        own = [notes.inbox(self.user.pk), *([self.match.channel] if self.match else [])]
        channels = [*own, *(name + which for name in topics._topics for which in ("", ".7"))]
        channel = self.group.pick(*own, "wall", self.group.pick(*channels))
        fields: dict[str, dict[str, Any]] = {
            "watch": {"channels": dict.fromkeys(self.group.some(channels, 3), 0), "place": self._place()},
            "say": {
                "id": secrets.token_hex(8),
                "channel": channel,
                "text": "Hello",
                "to": "Bob",
                "voice": "Ann",
            },
            "read": {"upto": 1},
        }
        return fields.get(kind, {}) | {"type": kind}

    def send_changed(self, valid: dict[str, Any]) -> None:
        group, kind = self.group, valid.pop("type")
        mutant = group.mutant(valid, [secrets.token_hex(8)]).value
        text = json.dumps({"type": kind} | mutant if isinstance(mutant, dict) else mutant)
        if group.random.random() < 0.05:
            text = group.damaged(text.encode()).value.decode(errors="replace")
        self.tried.add(kind)
        self.sent += 1
        with group.trial(f"Ann's socket sends {brief(text)}") as trial:
            tab, self.tab = self._connected(), None  # so that one which fails is not used again
            tab.wire.send(text.encode() if group.random.random() < 0.01 else text)
            heard = {each["type"] for each in tab.settle()}
            if kind == "play" and not heard & (NOES | {"played"}):  # it went to a running match's inbox
                heard.add(tab.next("played", "declined")["type"])
            trial.is_accepted, self.tab = not heard & NOES, tab
        if (kind in ("watch", "follow") and self.match) or self.sent % FRAMES_A_SOCKET == 0:
            self.hang_up()
        if self.sent % 20 == 0:
            Tally.objects.all().delete()

    def hang_up(self) -> None:
        with self.group.guard("Ann's socket closes"):
            tab, self.tab = self.tab, None
            if tab:
                tab.wire.close()

    def _connected(self) -> Any:
        if not self.tab:
            self.tab = Tab(Wire(self.loop, {"host": "localhost", "cookie": self.cookie}))
            self.tab.watch({"wall": 0, notes.inbox(self.user.pk): 0}, self._place())
            if self.match:
                self.tab.send(type="follow", match=self.match.public_id)
                self.tab.settle()
        return self.tab

    def _place(self) -> str:
        return (
            Place(self.match.door, self.match.place) if self.match else Place("kingdoms", "the Casino")
        ).token

    def _valid(self, kind: msgspec.inspect.StructType, carried: dict[str, Any]) -> dict[str, Any]:
        """A field that is not known here is made from its type."""
        assert self.match
        known = {"id": secrets.token_hex(8), "match": self.match.public_id, "draft": 0} | carried
        for frame in self._connected().frames:
            known |= {name: frame[name] for name in ("revision", "draft") if frame.get(name) is not None}
        known |= self.chatter(str(kind.tag))
        made: dict[str, Any] = Specimens(self.group).of(kind)
        return made | {each.name: known[each.name] for each in kind.fields if each.name in known}
