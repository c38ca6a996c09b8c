"""The only code that opens a connection to another realm, and the rules on where it may go."""

import ipaddress
import socket
import ssl
import time
from functools import cache
from typing import NamedTuple

import httpx
from msgspec import Struct

from portal.federation.models import Net
from portal.federation.protocol.wire import LARGEST_BUNDLE, decode
from portal.kit.refusal import Refusal
from portal.kit.text import clean_line

LONGEST_ADDRESS = 200
CONNECT_SECONDS = 5
ANSWER_SECONDS = 60
_NAT64 = ipaddress.ip_network("64:ff9b::/96")


class Policy(NamedTuple):
    allow_http: bool = False
    allow_private: bool = False

    @classmethod
    def of(cls, net: Net) -> "Policy":
        return cls(net.allow_http, net.allow_private)


class Complaint(Struct):
    """The body of an answer that is not 200."""

    refusal: str


def clean_address(typed: str) -> str:
    try:
        url = httpx.URL(typed.strip().rstrip("/"))
        host = url.host  # which is decoded only now, and may not be a name
    except (httpx.InvalidURL, UnicodeError):
        url, host = httpx.URL(), ""
    is_bare = url.path == "/" and not (url.userinfo or url.query or url.fragment)
    is_whole = url.scheme in ("http", "https") and host and 0 <= (url.port or 0) <= 65535
    if not (is_bare and is_whole) or len(str(url)) > LONGEST_ADDRESS:
        raise Refusal("An address looks like https://board.example.org, with no path.")
    return str(url)


def fetch(address: str, path: str, policy: Policy, body: bytes | None = None) -> bytes:
    """Posts the body or, without one, gets. Every failure is a `Refusal` that says why.

    It connects to the very number that was checked, so a name cannot change its meaning in between.
    """
    url = httpx.URL(clean_address(address)).copy_with(path=path)
    failure: Exception | None = None
    for number in _allowed_numbers(url, policy):
        try:
            return _ask(url, number, body)
        except (httpx.ConnectError, httpx.ConnectTimeout) as error:
            failure = error
        except httpx.HTTPError as error:
            failure = error
            break
    raise Refusal(f"{address} does not answer: {clean_line(str(failure))[:200] or 'it took too long'}.")


def _allowed_numbers(url: httpx.URL, policy: Policy) -> list[str]:
    if url.scheme == "http" and not policy.allow_http:
        raise Refusal(f"{url.host} uses plain HTTP, which this realm's sysop has not allowed.")
    try:
        found = socket.getaddrinfo(url.raw_host.decode(), None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise Refusal(f"The name {url.host} cannot be found.") from None
    numbers = list(dict.fromkeys(str(each[4][0]) for each in found))
    for number in map(ipaddress.ip_address, numbers):
        is_wrapped = number in _NAT64 or getattr(number, "ipv4_mapped", None)
        plain = ipaddress.ip_address(number.packed[-4:]) if is_wrapped else number
        if plain.is_link_local or plain.is_multicast or plain.is_unspecified:
            raise Refusal(f"{url.host} is not an address that a realm can have.")
        if not plain.is_global and not policy.allow_private:
            raise Refusal(f"{url.host} is a private address, which this realm's sysop has not allowed.")
    return numbers


def _ask(url: httpx.URL, number: str, body: bytes | None) -> bytes:
    headers = {"Host": url.netloc.decode(), "Content-Type": "application/json", "Accept-Encoding": "identity"}
    timeout = httpx.Timeout(ANSWER_SECONDS, connect=CONNECT_SECONDS)
    with (
        httpx.Client(verify=_authorities(), timeout=timeout, trust_env=False) as client,
        client.stream(
            "GET" if body is None else "POST",
            url.copy_with(host=number),
            content=body,
            headers=headers,
            extensions={"sni_hostname": url.raw_host.decode()},
        ) as response,
    ):
        answer = _read(response)
    if response.status_code != httpx.codes.OK:
        raise Refusal(f"{url.host} {_objection(response, answer)}")
    return answer


def _read(response: httpx.Response) -> bytes:
    answer, give_up_at = bytearray(), time.monotonic() + ANSWER_SECONDS
    for chunk in response.iter_raw():
        answer += chunk
        if len(answer) > LARGEST_BUNDLE or time.monotonic() > give_up_at:
            raise Refusal("The other realm's answer was too large, or too slow.")
    return bytes(answer)


def _objection(response: httpx.Response, answer: bytes) -> str:
    if response.is_redirect:
        return "answered with a redirect, which is never followed. Its address may have changed."
    try:
        return f"refused: {clean_line(decode(answer, Complaint, 'a refusal').refusal)[:300]}"
    except Refusal:
        return f"answered with status {response.status_code}, which is not how a realm answers."


@cache
def _authorities() -> ssl.SSLContext:
    return httpx.create_ssl_context()
