"""Follows links and sends forms, to find every page and form in a state where it is on offer."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

from bench.drills._inputs.callers import Caller, Page, arguments_in, route_of
from bench.drills._inputs.filling import Submission, submissions
from bench.drills._inputs.trials import Group, after, undone

MOST_VARIANTS = 14  # of one route's addresses, in a scene
MOST_TRIES = 3  # of forms that look alike, to find one that is taken
DEEPEST = 5


@dataclass(frozen=True, eq=False)
class Scene:
    caller: Caller
    starts: Sequence[str]
    within: str | tuple[()] = ()  # it follows only links that begin so
    typed: dict[str, str | bytes] = field(default_factory=dict)

    def links_on(self, page: Page) -> list[str]:
        return [link for link in page.links if link.startswith(self.within) and link not in self.starts]


class Offer(NamedTuple):
    """A form that can be sent now."""

    submission: Submission
    is_taken: bool


class Taken:
    """A form has just been sent, and taken."""


class Tour:
    def __init__(self, group: Group) -> None:
        self.group = group
        self.tries: Counter[tuple[str, Scene]] = Counter()  # this and the next two by `Submission.key`
        self.offered: set[str] = set()
        self.taken: set[str] = set()
        self.opened: dict[str, set[str]] = defaultdict(set)  # each route's variants, in any scene
        self._pages: dict[Scene, list[Page]] = {}

    def through(self, scene: Scene) -> Iterator[Page | Offer | Taken]:
        """The realm is in the state that each belongs to for as long as the caller has it."""
        yield from (pages := self.pages_of(scene))
        for page in pages:
            yield from self._forms(scene, page, 0)

    def pages_of(self, scene: Scene) -> list[Page]:
        if scene not in self._pages:
            self._pages[scene] = list(self._crawl(scene, scene.caller, scene.starts, defaultdict(set)))
        return self._pages[scene]

    def _crawl(
        self, scene: Scene, caller: Caller, starts: Iterable[str], seen: dict[str, set[str]]
    ) -> Iterator[Page]:
        """`seen` has the variants that need not be opened again. Those that a scene names always are."""
        waiting, tried = deque(starts), set[tuple[str, str]]()
        while waiting:
            route, variant = _variant(address := waiting.popleft())
            is_new = variant not in seen[route] and (route, variant) not in tried
            if not (is_new and len(seen[route]) < MOST_VARIANTS) and address not in scene.starts:
                continue
            tried.add((route, variant))
            if (page := self._open(caller, address)) and page.status == HTTPStatus.OK:
                route, variant = _variant(page.address)
                seen[route].add(variant)
                self.opened[route].add(variant)
                waiting += scene.links_on(page)
                yield page

    def _open(self, caller: Caller, address: str) -> Page | None:
        with self.group.guard(f"{caller.name} opens {address}"), undone():
            return caller.get(address)
        return None

    def _forms(self, scene: Scene, page: Page, depth: int) -> Iterator[Page | Offer | Taken]:
        for each in submissions(page, scene.typed):
            if each.key in self.taken or self.tries[each.key, scene] >= MOST_TRIES:
                continue
            self.tries[each.key, scene] += 1
            with undone():
                answer = self._send(each)
            is_taken = bool(answer and answer.is_taken)
            if is_taken or each.key not in self.offered:
                self.offered.add(each.key)
                yield Offer(each, is_taken)
            if is_taken:
                self.taken.add(each.key)
                with undone():
                    yield from self._onward(scene, each, depth + 1)

    def _send(self, submission: Submission) -> Page | None:
        with self.group.guard(submission.story(submission.values)):
            return submission.send(submission.values)
        return None

    def _onward(self, scene: Scene, sent: Submission, depth: int) -> Iterator[Page | Offer | Taken]:
        if not (answer := self._send(sent)) or depth > DEEPEST:
            return
        with after(sent.story(sent.values)):
            with undone():
                yield Taken()
            links = [link for link in scene.links_on(answer) if link not in sent.page.links]
            route, variant = _variant(answer.address)
            news = [answer] if variant not in self.opened[route] else []
            self.opened[route].add(variant)
            news += (further := list(self._crawl(scene, answer.caller, links, self.opened)))
            yield from news
            for page in (answer, *further):
                yield from self._forms(scene, page, depth)


def _variant(address: str) -> tuple[str, str]:
    """Addresses that differ only in ids and in the values of their query are one."""
    route = route_of(address)
    if not route:
        return "", ""
    words = [each for each in arguments_in(route).values() if not re.search(r"\d", each)]
    query = sorted(parse_qs(urlsplit(address).query).keys() - {"back", "next"})
    return route.route + "".join(words[:1] if "slug" in route.kwargs else ()), " ".join([*words, *query])
