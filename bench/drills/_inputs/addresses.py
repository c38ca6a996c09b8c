"""Every route, with odd parts in its path and its query, from each kind of caller."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from http import HTTPStatus
from urllib.parse import parse_qsl, urlsplit

from django.conf import settings
from django.templatetags.static import static

from bench.drills._inputs import aftermath, front
from bench.drills._inputs.callers import Caller, Page, arguments_in, escaped, route_of
from bench.drills._inputs.findings import Plan
from bench.drills._inputs.odd import brief
from bench.drills._inputs.trials import Group, undone
from portal.tests.sysop.routes import Route, all_routes

TRIES_A_PART = 4
LONGEST_PART = 8000  # browsers and proxies pass on no more
TRIES_AT_THE_FRONT = 200
HEADERS = {
    "accept-encoding": "gzip",
    "content-length": "0",
    "content-type": "multipart/form-data; boundary=a",
    "cookie": f"{settings.SESSION_COOKIE_NAME}={'a' * 32}",
    "host": "localhost",
    "hx-current-url": "http://localhost/",
    "if-modified-since": "Sat, 01 Jun 2030 12:00:00 GMT",
    "if-none-match": '"a"',
    "origin": "http://localhost",
    "range": "bytes=0-9",
}


class Addresses(Group):
    def __init__(self, plan: Plan) -> None:
        super().__init__("addresses", plan)
        self.routes: list[Route] = list(all_routes())
        self.real: dict[str, dict[str, str]] = {}  # by template, arguments that lead somewhere
        self.known: dict[str, list[str]] = defaultdict(list)  # by name, arguments of any route
        self.tried: set[tuple[str, str]] = set()
        self.reached: set[str] = set()

    def try_on(self, page: Page) -> None:
        """Each part of its address that no page of the same route has had changed."""
        if not (found := self._route_at(page.address)):
            return
        route, arguments = found
        self.real.setdefault(route.template, arguments)
        for name, value in arguments.items():
            self.known[name].append(value)
        query = dict(parse_qsl(urlsplit(page.address).query))
        searches = [each.name for form in page.markup.forms if not form.is_posted for each in form.fields]
        for name in dict.fromkeys([*arguments, *query, *page.asked, *searches]):
            if (route.template, name) not in self.tried and name not in ("csrfmiddlewaretoken", "request_id"):
                self.tried.add((route.template, name))
                for address in self._changes(route, arguments, query, name):
                    self._ask(route, page.caller, address)

    def finish(self, callers: Sequence[Caller]) -> None:
        """Also those to which no link leads, and as those whom they do not expect."""
        for route in self.routes:
            guessed = {name: self.pick(*self.known[name] or ["1"]) for name in _arguments_of(route)}
            arguments = self.real.get(route.template, guessed)
            for caller in callers:
                asked = self._ask(route, caller, route.template % arguments, fields={})
                fields = {name: self.text("") for name in asked if name != "csrfmiddlewaretoken"}
                if fields:
                    self._ask(route, caller, route.template % arguments, fields)
                for name in self.some([*arguments, *asked] or ["page"], 1):
                    self._ask(route, caller, next(self._changes(route, arguments, {}, name)))
            for name in arguments if route.template not in self.real else ():
                for address in self._changes(route, arguments, {}, name):
                    self._ask(route, callers[-1], address)
        for _ in self.times(TRIES_AT_THE_FRONT):
            self._try_front()
        self.require_reached("route", (each.template for each in self.routes), self.reached)

    def _try_front(self) -> None:
        """An odd path, method or header, on the way that a real request takes."""
        method = self.pick("GET", "GET", "GET", "HEAD", "POST", "PUT", "OPTIONS")
        path, name = self.pick("/", "/healthz", "/net/", static("core/board.css")), self.pick(*HEADERS)
        headers = {name: re.sub(r"[\0\r\n]", "", self.text(HEADERS[name]))[:LONGEST_PART]}
        if self.random.random() < 0.3:
            path, headers = "/" + escaped(self.text(path[1:]))[:LONGEST_PART].replace("%2F", "/"), {}
        with self.trial(f"a stranger sends {method} {brief(path)} with {brief(headers)}") as trial:
            trial.is_accepted = front.is_served(method, path, headers=headers)

    def _changes(
        self, route: Route, arguments: dict[str, str], query: dict[str, str], name: str
    ) -> Iterator[str]:
        for odd in self.texts((arguments | query).get(name, ""), TRIES_A_PART):
            change = {name: odd[:LONGEST_PART]}
            path, rest = (arguments | change, query) if name in arguments else (arguments, query | change)
            pairs = "&".join(f"{escaped(key)}={escaped(value)}" for key, value in rest.items())
            yield route.template % {key: escaped(value) for key, value in path.items()} + f"?{pairs}".rstrip(
                "?"
            )

    def _ask(
        self, route: Route, caller: Caller, address: str, fields: dict[str, str] | None = None
    ) -> list[str]:
        """Gives the names that the view looked for."""
        deed = "opens" if fields is None else f"posts {brief(fields)} to"
        with undone(), self.trial(f"{caller.name} {deed} {brief(address)}") as trial:
            swaps = self.random.random() < 0.3
            page = caller.get(address, swaps) if fields is None else caller.post(address, fields, swaps)
            trial.is_accepted = page.status < HTTPStatus.BAD_REQUEST and "/login/" not in page.address
            if (found := self._route_at(address)) and found[0] == route:
                self.reached.add(route.template)
            if page.traffic.wrote:
                aftermath.audit()
            return page.asked
        return []

    def _route_at(self, address: str) -> tuple[Route, dict[str, str]] | None:
        if not (match := route_of(address)):
            return None
        arguments = arguments_in(match)
        fitting = (
            each
            for each in self.routes
            if each.view is match.func and set(_arguments_of(each)) == set(arguments)
        )
        return next(
            ((each, arguments) for each in fitting if each.template % arguments == urlsplit(address).path),
            None,
        )


def _arguments_of(route: Route) -> list[str]:
    return [part.partition(")")[0] for part in route.template.split("%(")[1:]]
