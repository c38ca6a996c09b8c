"""Three real servers in a net, each with a clerk: a hub, a realm with an address and one that polls."""

import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from subprocess import Popen
from typing import Any

from portal.server.backstage import all_do
from testing import net
from testing.programs import wait_until
from testing.realm import ScratchRealm

NAMES = ("Hub", "Port", "Fell")


@dataclass
class Site:
    name: str
    id: str
    realm: Any
    clerk: Any
    server: Popen[bytes]

    def kill(self) -> None:
        self.server.kill()
        self.server.wait()

    def start(self) -> None:
        self.server = self.realm.serve()


class Trio:
    def __init__(self, stack: ExitStack, repertoire: str, databases: Sequence[str] = ("", "", "")) -> None:
        """The clerks run `repertoire`, which must include `bench._lords`."""
        self.folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        realms = [
            stack.enter_context(ScratchRealm(self.folder / name, DATABASE_URL=url))
            for name, url in zip(NAMES, databases, strict=True)
        ]
        self.clerks = [stack.enter_context(net.Clerk(realm, repertoire)) for realm in realms]
        for clerk, name in zip(self.clerks, NAMES, strict=True):
            clerk.ask("lords.open_up", name)
        self.sites = self.hub, self.port, self.fell = [
            Site(name, clerk.answer(), realm, clerk, realm.serve())
            for name, realm, clerk in zip(NAMES, realms, self.clerks, strict=True)
        ]

    def link(self, address_of: Callable[[Site], str] = lambda site: site.realm.url) -> None:
        net.found(self.hub.realm, address_of(self.hub))
        net.join(self.hub.realm, self.port.realm, address_of(self.port))
        net.join(self.hub.realm, self.fell.realm, polls=True)
        wait_until(lambda: all(self.all_do("lords.knows_neighbours", 2)), "the recons")

    def all_do(self, function: str, *arguments: object) -> list[Any]:
        return all_do(self.clerks, function, *arguments)

    def is_drained(self) -> bool:
        """Two looks that agree, since a packet can be answered between one realm's look and another's."""
        look = self.all_do("lords.is_quiet")
        return all(is_quiet for is_quiet, _ in look) and look == self.all_do("lords.is_quiet")

    def drain(self, seconds: float = 60) -> None:
        """It looks seldom, so as to leave the processors to the servers."""

        def after_a_pause() -> bool:
            time.sleep(0.2)
            return self.is_drained()

        wait_until(after_a_pause, "the packets to arrive", seconds)

    def tracebacks(self) -> list[str]:
        return [part for site in self.sites for part in site.realm.log.split("Traceback")[1:]]
