"""Somebody at a browser, who asks Django directly."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, wraps
from http import HTTPStatus
from typing import Any, Self
from urllib.parse import quote, urlencode, urljoin, urlsplit

from django.core.files.uploadedfile import SimpleUploadedFile
from django.http import QueryDict
from django.test import Client
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from django.urls import Resolver404, ResolverMatch, resolve

from bench.drills._inputs.markup import Markup
from bench.drills._inputs.odd import MARKUP
from bench.drills._inputs.trials import Broken, Traffic, committing
from portal.accounts.models import User

MOST_REDIRECTS = 8

_COMPLAINT = re.compile(rb'(role="alert"|refusal" data-announce)>\s*[^<\s]|errorlist')
_client = Client(raise_request_exception=False, SERVER_NAME="localhost")
_asked: set[str] = set()


@dataclass
class Page:
    caller: "Caller"  # with the cookies that it left
    address: str
    status: int
    body: bytes
    is_html: bool
    traffic: Traffic
    asked: list[str]  # the names that its view looked for in the query or the form

    @cached_property
    def markup(self) -> Markup:
        return Markup(self.body.decode() if self.is_html else "")

    @cached_property
    def links(self) -> list[str]:
        return [each for link in self.markup.links if route_of(each := self.join(link))]

    @property
    def is_taken(self) -> bool:
        """What was sent changed something, or was answered with no complaint."""
        return bool(self.traffic.wrote) or not (
            self.status >= HTTPStatus.BAD_REQUEST or _COMPLAINT.search(self.body)
        )

    def join(self, link: str) -> str:
        return urljoin(self.address, link).partition("#")[0]


@dataclass(frozen=True)
class Caller:
    name: str
    cookies: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, handle: str) -> Self:
        (client := Client()).force_login(User.objects.get(username=handle))
        return cls(handle, {name: each.value for name, each in client.cookies.items()})

    def get(self, address: str, swaps: bool = False) -> Page:
        return self._follow("GET", address, b"", "", swaps)

    def post(self, address: str, fields: Mapping[str, str | bytes], swaps: bool = False) -> Page:
        """Bytes are sent as a file."""
        sent = {
            name: SimpleUploadedFile("sent", value) if isinstance(value, bytes) else raw(value)
            for name, value in fields.items()
        }
        if any(isinstance(each, bytes) for each in fields.values()):
            parts = {
                name: each.decode(errors="replace") if isinstance(each, bytes) else each
                for name, each in sent.items()
            }
            return self._follow("POST", address, encode_multipart(BOUNDARY, parts), MULTIPART_CONTENT, swaps)
        return self._follow(
            "POST", address, urlencode(sent).encode(), "application/x-www-form-urlencoded", swaps
        )

    def _follow(self, method: str, address: str, body: bytes, kind: str, swaps: bool) -> Page:
        _asked.clear()
        _client.cookies.clear()
        _client.cookies.load(self.cookies)
        headers = {"HX-Request": "true"} if swaps else {}
        with committing() as traffic:
            response = _client.generic(method, address, body, kind, headers=headers)
            asked = sorted(_asked)
            for _ in range(MOST_REDIRECTS):
                if (
                    not route_of(onward := urljoin(address, response.get("Location", "//")))
                    or "Location" not in response
                ):
                    break
                response = _client.get(address := onward)
            else:
                raise Broken(f"{address} redirects for ever.")
            cookies = {name: each.value for name, each in _client.cookies.items()}
            is_html = "html" in response.get("Content-Type", "")
            page = Page(
                replace(self, cookies=cookies),
                address,
                response.status_code,
                response.getvalue(),
                is_html,
                traffic,
                asked,
            )
            _examine(page)
        return page


def raw(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def escaped(text: str) -> str:
    return quote(raw(text), safe="")


@lru_cache(maxsize=4096)
def route_of(address: str) -> ResolverMatch | None:
    parts = urlsplit(address)
    try:
        return resolve(parts.path) if parts.netloc in ("", "localhost") else None
    except Resolver404:
        return None


def arguments_in(route: ResolverMatch) -> dict[str, str]:
    """Those that are parts of its path."""
    return {name: str(value) for name, value in vars(route)["captured_kwargs"].items()}


def listen_to_views() -> None:
    """A view may read a field that no form or link shows."""

    def noting(method: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(method)
        def noted(self: QueryDict, key: str, *rest: Any, **named: Any) -> Any:
            _asked.add(key)
            return method(self, key, *rest, **named)

        return noted

    for name in ("__getitem__", "getlist"):
        setattr(QueryDict, name, noting(getattr(QueryDict, name)))


def _examine(page: Page) -> None:
    if page.status >= HTTPStatus.INTERNAL_SERVER_ERROR and page.status != HTTPStatus.SERVICE_UNAVAILABLE:
        raise Broken(f"{page.address[:200]} answered {page.status}.")
    if page.is_html and MARKUP.encode() in page.body:
        raise Broken(f"{page.address[:200]} shows what was typed as markup.")
