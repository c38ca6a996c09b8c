"""What each kind of player does next. They know only what their page and socket have been sent."""

import asyncio
import random
import re
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from functools import cache, partial
from importlib import import_module
from itertools import cycle
from typing import Any, ClassVar, NamedTuple, get_type_hints

import msgspec

from bench._browsing import BadAnswer, Browser
from bench._crowd.tabs import Frame, Tab
from portal.core.folders import FILES
from portal.kit.content import load_content
from portal.kit.dice import Dice
from portal.kit.engine import Action, Rulebook
from testing.sockets import Account


class Deed(NamedTuple):
    """Chosen already, so that the player's thinking is not timed."""

    kind: str
    do: Callable[[], Awaitable[object]]


class Player(ABC):
    route: ClassVar[str]
    tab: Tab

    def __init__(self, port: int, account: Account) -> None:
        self.port, self.account = port, account
        self.browser = Browser(port, account)
        self.whims = random.Random(account.handle)

    @abstractmethod
    async def arrive(self) -> None: ...

    @abstractmethod
    async def choose(self) -> Deed: ...

    def hear(self, frame: Frame) -> None:
        return

    async def _open(self, page: str) -> None:
        self.tab = await Tab.open(self.port, self.account, self.hear)
        await self.tab.watch(page, self.account.inbox)


class Lord(Player):
    """Fights round by round, and between fights looks in at one of the other screens."""

    route = "kingdoms"
    ERRANDS = ("news/", "scores/", "vault/", "tavern/", "proving-grounds/", "outfitters/", "")

    async def arrive(self) -> None:
        self.errands = cycle(self.whims.sample(self.ERRANDS, len(self.ERRANDS)))
        create = partial(self.browser.post, "/kingdoms/", do="create", handle=self.account.handle, sex="lord")
        self.page = await asyncio.to_thread(create)
        await self._open(self.page)
        for _ in range(self.whims.randrange(8)):  # or they would all be in step
            await (await self.choose()).do()

    async def choose(self) -> Deed:
        if self.is_fighting:
            return Deed("a fight round", partial(self._load, self.attack))
        if 'class="arena' in self.page:
            errand = partial(self.browser.get, f"/kingdoms/{next(self.errands)}")
            return Deed("another Kingdoms screen", partial(self._load, errand))
        challenge = partial(self.browser.post, "/kingdoms/colosseum/", do="challenge", level=1)
        return Deed("another Kingdoms screen", partial(self._load, challenge))

    @property
    def is_fighting(self) -> bool:
        return 'class="arena "' in self.page

    def attack(self) -> str:
        return self.browser.post("/kingdoms/fight/", do="attack")

    async def _load(self, request: Callable[[], str]) -> None:
        before, self.page = self.page, await asyncio.to_thread(request)
        if refusal := re.search(r'class="[^"]*refusal[^>]*>([^<]*)', self.page):
            raise BadAnswer(refusal[1])
        if _place_of(self.page) != _place_of(before):
            await self.tab.watch(self.page, self.account.inbox)


class Sitter(Player):
    """Takes the quick start of a match game, and another whenever one ends."""

    slug: ClassVar[str]
    match = ""
    moment: Frame

    async def arrive(self) -> None:
        if not self.match:
            hall = f"/{self.route}/"
            await asyncio.to_thread(partial(self.browser.post, hall, do="quick"))
            self.match = self.browser.address.removeprefix(hall).strip("/")
        self.moment = {}
        await self._open(await asyncio.to_thread(self.browser.get, f"/{self.route}/{self.match}/"))
        await self.tab.send(type="follow", match=self.match)
        await self.tab.wait_until(lambda: self.moment)

    async def choose(self) -> Deed:
        await self.tab.wait_until(lambda: self.moment["can_act"] or self.moment["outcome"])
        return Deed("a new game", self._start_again) if self.moment["outcome"] else self.next_move()

    def hear(self, frame: Frame) -> None:
        if frame["type"] == "match":
            self.moment = frame | {"view": frame["view"] or self.moment.get("view")}
        elif frame["type"] in ("frame", "amended"):
            self.moment |= {name: frame[name] for name in ("revision", "draft") if name in frame}

    @abstractmethod
    def next_move(self) -> Deed: ...

    def plan(self) -> list[Action]:
        """The usual bot's."""
        rulebook, content, view_type = _rules_of(self.slug)
        view: object = msgspec.json.decode(msgspec.json.encode(self.moment["view"]), type=view_type)
        return list(rulebook.usual_bot(content, view, Dice.seeded(str(self.whims.random()))))

    def play(self, kind: str, action: object) -> Deed:
        fields = {"revision": self.moment["revision"], "action": msgspec.to_builtins(action)}
        return Deed(kind, partial(self.tab.ask, type="play", **fields))

    async def _start_again(self) -> None:
        await self.tab.close()
        self.match = ""
        await self.arrive()


class Planner(Sitter):
    """Follows the bot's plan for as long as nothing unforeseen happens, as the computer's seats do."""

    move: ClassVar[str]
    planned: Sequence[Action] = ()

    def next_move(self) -> Deed:
        action, *self.planned = self.planned if self.planned and self.moment["can_undo"] else self.plan()
        return self.play(self.move, action)


class Householder(Planner):
    route, slug, move = "spiders", "spiders", "a Spiders move"


class Delver(Planner):
    route, slug, move = "dungeon", "dungeon", "a Dungeon move"


class Regent(Sitter):
    """Ends the turn after about every fifth order, which runs the host and the computer's empires."""

    route = slug = "lurkers"

    def next_move(self) -> Deed:
        ask, view = partial(self.tab.ask, draft=self.moment["draft"]), self.moment["view"]
        planets = [each["id"] for each in _rows(view["planets"]) if each.get("owner") == self.moment["seat"]]
        if not planets or self.whims.randrange(6) == 0:
            return Deed("a Lurkers order", partial(ask, type="ready"))
        tax = {"do": "tax", "planet": self.whims.choice(planets), "colonists": self.whims.randrange(8)}
        return Deed("a Lurkers order", partial(ask, type="order", orders=[tax]))


class Warden(Sitter):
    """Builds and takes it back between waves. In one, pings the map, which goes the way of any click."""

    route, slug = "castle", "castle_td"
    ticks = 0

    async def arrive(self) -> None:
        await super().arrive()
        if self.moment["view"]["phase"] == "building":
            self.purchase = self.plan()[0]

    def hear(self, frame: Frame) -> None:
        super().hear(frame)
        self.ticks += frame.get("ticks", 0)

    def next_move(self) -> Deed:
        if self.moment["view"]["phase"] != "building":
            return self.play("a click in a wave", {"do": "ping", "square": [3, 3]})
        if self.moment["can_undo"]:
            return Deed(
                "a Castle purchase", partial(self.tab.ask, type="undo", revision=self.moment["revision"])
            )
        return self.play("a Castle purchase", self.purchase)


def _place_of(page: str) -> list[str]:
    return re.findall(r'data-place="[^"]*"', page)


def _rows(table: Any) -> list[Any]:
    return list(table.values() if isinstance(table, dict) else table)


@cache
def _rules_of(slug: str) -> tuple[Rulebook, object, type]:
    rulebook = import_module(f"{slug}.rulebook").RULEBOOK
    content_type = rulebook.engine.__orig_bases__[0].__args__[0]
    content = load_content(content_type, FILES / "seeds" / slug)
    return rulebook, content, get_type_hints(rulebook.engine.view)["return"]
