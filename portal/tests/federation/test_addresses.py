"""Where a realm will connect to. Only servers that these tests start are ever called."""

import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from portal.federation import addresses
from portal.federation.addresses import Policy, clean_address, fetch
from portal.federation.protocol.wire import LARGEST_BUNDLE
from portal.kit.refusal import Refusal

LENIENT = Policy(allow_http=True, allow_private=True)


@pytest.fixture
def resolve(monkeypatch):
    """Makes realm.test mean the given numbers, with no network at all. Gives those that would be called."""
    called = []
    monkeypatch.setattr(addresses, "_ask", lambda url, number, body: called.append(number))

    def to(*numbers):
        monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: [(0, 0, 0, "", (n, 0)) for n in numbers])
        return called

    return to


@pytest.fixture
def server():
    """Answers on loopback with whatever `answer` holds, and keeps the `requests`."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            mock.requests.append((self.path, self.headers["Host"], body))
            status, headers, answer = mock.answer
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(answer)

    with HTTPServer(("127.0.0.1", 0), Handler) as mock:
        mock.requests, mock.url = [], f"http://127.0.0.1:{mock.server_port}"
        threading.Thread(target=mock.serve_forever, args=[0.01]).start()
        yield mock
        mock.shutdown()


def test_an_address_is_tidied():
    assert clean_address(" HTTPS://Realm.test:8443/ ") == "https://realm.test:8443"


@pytest.mark.parametrize(
    "typed",
    [
        *("", "realm.test", "ftp://realm.test", "https://", "https://realm.test/net", "https://realm.test?a"),
        *("https://me@realm.test", "https://realm.test:99999", "https://xn--a", "https://realm\0.test"),
        f"https://{'a.' * 100}test",
    ],
)
def test_anything_but_a_bare_address_is_refused(typed):
    with pytest.raises(Refusal, match="An address looks like"):
        clean_address(typed)


def test_plain_http_needs_the_sysops_leave(server):
    with pytest.raises(Refusal, match="plain HTTP"):
        fetch(server.url, "/net/", Policy(allow_private=True), b"{}")
    assert server.requests == []


@pytest.mark.parametrize(
    "number", ["127.0.0.1", "10.1.2.3", "100.64.0.7", "fd12::7", "::ffff:10.1.2.3", "64:ff9b::a01:203"]
)
def test_a_private_address_needs_the_sysops_leave(resolve, number):
    called = resolve(number)
    with pytest.raises(Refusal, match="private address"):
        fetch("https://realm.test", "/net/", Policy())
    assert called == []
    fetch("https://realm.test", "/net/", Policy(allow_private=True))
    assert called == [number]


@pytest.mark.parametrize(
    "number", ["169.254.7.7", "fe80::7", "::ffff:169.254.7.7", "64:ff9b::a9fe:707", "0.0.0.0", "239.1.2.3"]
)
def test_a_name_with_any_link_local_or_senseless_number_is_never_called(resolve, number):
    called = resolve("10.1.2.3", number)
    with pytest.raises(Refusal, match="not an address that a realm can have"):
        fetch("https://realm.test", "/net/", LENIENT)
    assert called == []


def test_the_number_that_was_checked_is_called_under_the_realms_name(server, monkeypatch):
    look_up, names = socket.getaddrinfo, []

    def to_loopback(name, *details, **options):
        names.append(name)
        return look_up("127.0.0.1", *details, **options)

    monkeypatch.setattr(socket, "getaddrinfo", to_loopback)
    server.answer, host = (200, {}, b"hello"), f"realm.test:{server.server_port}"
    assert fetch(f"http://{host}", "/net/", LENIENT, b"{}") == b"hello"
    assert (server.requests, names.count("realm.test")) == ([("/net/", host, b"{}")], 1)


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        ((307, {"Location": "/elsewhere/"}, b""), "redirect, which is never followed"),
        ((200, {}, b" " * (LARGEST_BUNDLE + 1)), "too large"),
        ((200, {"Content-Length": "9"}, b"cut"), "does not answer"),
        ((400, {}, b'{"refusal": "Go\\naway.\\u0000"}'), "refused: Go away.$"),
        ((502, {}, b"<html>"), "status 502"),
    ],
    ids=["redirect", "oversized", "cut short", "refusal", "not a realm"],
)
def test_a_bad_answer_is_one_line_of_trouble(server, answer, why):
    server.answer = answer
    with pytest.raises(Refusal, match=why):
        fetch(server.url, "/net/", LENIENT, b"{}")
    assert len(server.requests) == 1
