"""Starts the demo's realms, links them and has each door stage its scenes."""

import time
from collections.abc import Callable
from typing import Self

from portal.doors.registry import all_doors
from portal.kit.refusal import Refusal
from portal.server.backstage import Backstage, all_do

NET_NAME = "The Three Crowns"
REALM_NAMES = ("Ashenvale", "Brackwater", "Coldharrow")  # the visitor's home, and the hub, is the first
PATIENCE_SECONDS = 60


class Show:
    def __init__(self, progress: Callable[[str], None]) -> None:
        self.progress = progress
        self.keepers = [
            Backstage("portal.server.demo.keeper", "portal.server.demo.stagehand") for _ in REALM_NAMES
        ]
        self.realm_ids: list[str] = []
        self.addresses: list[str] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for keeper in self.keepers:
            keeper.dismiss()
        for keeper in self.keepers:
            keeper.process.wait()

    def open(self, handle: str, password: str) -> str:
        """Gives the cookie that signs the visitor in at home."""
        self.progress("Starting three realms")
        for number, (keeper, name) in enumerate(zip(self.keepers, REALM_NAMES, strict=True)):
            keeper.ask("open_stage", number, name)
        self.realm_ids, self.addresses = map(list, zip(*map(Backstage.answer, self.keepers), strict=True))
        self.progress("Linking them")
        self._link()
        cookie: str = self.keepers[0].do("admit_visitor", handle, password)
        self._play_scenes(handle)
        self._enter_the_challenge()
        return cookie

    def turn_day(self) -> int:
        """Whatever is on the road arrives first, so that an army just sent fights tonight."""
        self._settle()
        # On all three before any night, or an army could come home to yesterday's news.
        day: int = all_do(self.keepers, "begin_day")[0]
        all_do(self.keepers, "run_night")
        self._settle()
        return day

    def _link(self) -> None:
        hub, *members = self.keepers
        hub.do("found_net", NET_NAME, self.addresses[0])
        for member, address in zip(members, self.addresses[1:], strict=True):
            member.do("join_net", hub.do("invite"), address)
        self._settle()

    def _play_scenes(self, handle: str) -> None:
        for door in all_doors():
            for number, scene in enumerate(door.demo.scenes if door.demo else ()):
                self.progress(scene.caption)
                all_do(self.keepers, "play_scene", door.slug, number, self.realm_ids, handle)
                if scene.then_night:
                    self.turn_day()
                self._settle()

    def _enter_the_challenge(self) -> None:
        """The realms greet each other, and then the seed goes out."""
        self.progress("Rivals try the daily challenge")
        for _ in range(2):
            all_do(self.keepers, "keep_up_the_challenge")
            self._settle()
        for number, keeper in enumerate(self.keepers):
            keeper.ask("enter_a_rival", number)
        for keeper in self.keepers:
            keeper.answer()

    def _settle(self) -> None:
        """Twice quiet, since a packet can be answered between one realm's look and another's."""
        give_up_at, quiet = time.monotonic() + PATIENCE_SECONDS, 0
        while quiet < 2:
            if time.monotonic() > give_up_at:
                raise Refusal(
                    "Packets between the realms are not getting through. The sysop's panel says why."
                )
            quiet = 0 if any(all_do(self.keepers, "hurry_couriers")) else quiet + 1
            time.sleep(0.02)
