"""Players of the four match games. They ask for a hint and follow it, and start another game at the end."""

import re
import time
from typing import Any, ClassVar, Self

from bench.drills._crash.caller import Caller, Frame
from bench.drills._crash.journal import worded
from bench.drills._crash.player import Player

SECOND_THOUGHTS = 0.1  # the share of actions that are taken back, where they can be
ORDERS_A_TURN = 6


class Sitter(Caller):
    hall: ClassVar[str]
    match = place = ""
    revision = 0
    moment: Frame = {}

    def act(self) -> None:
        if not self.match or self.moment["outcome"]:
            self._sit_down()
        elif self.moment["can_act"]:
            self.take_turn()
        else:
            self.wait_until(lambda: self.moment["can_act"] or self.moment["outcome"])

    def take_turn(self) -> None:
        if self.moment["can_undo"] and self.whims.random() < SECOND_THOUGHTS:
            if self.do("undo", revision=self.revision):
                self.journal.take_back(self.game, self.seat)
        elif plan := self.hint():
            self.play(plan[0])

    @property
    def seat(self) -> str:
        return f"seat of {self.name} in {self.match}"

    def hint(self) -> list[Any]:
        return list(self.ask("hint", revision=self.revision).get("actions", []))

    def play(self, action: object) -> None:
        if self.do("play", revision=self.revision, action=action):
            self.journal.acknowledge(self.game, self.seat, worded(action))

    def look(self) -> None:
        """As on loading the page."""
        self.moment = {}
        self.greet()
        self.wait_until(lambda: self.moment)

    def greeting(self) -> list[Frame]:
        return [
            {"type": "watch", "channels": {}, "place": self.place},
            {"type": "follow", "match": self.match, "revision": self.revision},
        ]

    def hear(self, frame: Frame) -> None:
        if frame["type"] in ("match", "frame"):
            self.revision = frame["revision"]
        if frame["type"] == "match":
            self.moment = frame

    def _sit_down(self) -> None:
        self.hang_up()
        address = self.submit(self.hall, self.get(self.hall), "quick").headers["Location"]
        self.match, self.revision = address.split("/")[-2], 0
        self.journal.acknowledge(self.game, f"games of {self.name}", self.match)
        [self.place] = re.findall(r'data-place="([^"]*)"', self.get(address))
        self.look()


class Defender(Sitter):
    game, hall = "Spiders", "/spiders/"

    def hint(self) -> list[Any]:
        """Turns are cut short, so that the computer has many."""
        return [{"do": "done"}] if self.whims.random() < 1 / 3 else super().hint()

    def hear(self, frame: Frame) -> None:
        if frame["type"] == "match" and frame["can_act"] and self.moment.get("can_act") is False:
            self.signs_of_life += 1  # the computer has replied
        super().hear(frame)


class Hero(Sitter):
    game, hall = "Dungeon", "/dungeon/"

    def take_turn(self) -> None:
        """Nobody replies here, so an answer is all that the board owes."""
        super().take_turn()
        self.signs_of_life += 1


class Emperor(Sitter):
    game, hall = "Lurkers", "/lurkers/"
    turn = draft = 0

    def take_turn(self) -> None:
        turn = self.turn
        for order in self.hint()[:ORDERS_A_TURN]:
            if self.do("order", draft=self.draft, orders=[order]):
                self.journal.acknowledge(self.game, self.seat, f"turn {turn}: {worded(order)}")
                if self.whims.random() < SECOND_THOUGHTS and self.do("retract", draft=self.draft):
                    self.journal.take_back(self.game, self.seat)
            self.pause(0.2)
        if self.do("ready", draft=self.draft):
            self.journal.acknowledge(self.game, self.seat, f"turn {turn}: ready")
            self.wait_until(lambda: self.turn > turn or self.moment["outcome"])
            self.signs_of_life += 1

    def hear(self, frame: Frame) -> None:
        super().hear(frame)
        if frame["type"] in ("match", "amended"):
            self.draft = frame["draft"]
        if frame["type"] == "match" and frame["view"]:
            self.turn = frame["view"]["turn"]


class Warden(Sitter):
    game, hall = "Castle", "/castle/"

    def take_turn(self) -> None:
        self.look()
        view = self.moment["view"]
        if view["paused"]:
            self.play({"do": "pause", "paused": False})
        elif view["phase"] == "building":
            self._prepare()
        elif view["defenders"] and self.whims.random() < 1 / 3:
            self._rebuild(self.whims.choice(view["defenders"]))
        else:
            self.play({"do": "ping", "square": [self.whims.randrange(8), self.whims.randrange(8)]})

    def _prepare(self) -> None:
        """Some purchases are put off until the wave has begun."""
        plan, go = self.hint(), {"do": "go", "ready": True}
        for action in [go, *plan] if go not in plan and self.whims.random() < 1 / 3 else plan:
            self.play(action)

    def _rebuild(self, defender: Frame) -> None:
        self.play({"do": "sell", "defender": defender["id"]})
        self.play({"do": "build", "kind": defender["kind"], "square": defender["square"]})

    def hear(self, frame: Frame) -> None:
        """Ticks come only by push, so they also show that this server hears Redis again."""
        super().hear(frame)
        self.signs_of_life += frame["type"] == "frame" and frame["ticks"] > 0


class Onlooker(Sitter):
    """Watches a Warden. A wave may then run on one server while its commands come in at the other."""

    game = Warden.game

    def watching(self, warden: Player) -> Self:
        assert isinstance(warden, Warden)
        self.warden = warden
        return self

    def act(self) -> None:
        if self.match != self.warden.match:
            self.match, self.revision = self.warden.match, 0
            self.hang_up()

    def pause(self, seconds: float) -> None:
        (super().pause if self.match else time.sleep)(seconds)

    def hear(self, frame: Frame) -> None:
        super().hear(frame)
        self.signs_of_life += frame["type"] == "frame"
