"""A player's requests, as htmx makes them, at the least cost to the cores that the server shares."""

import secrets
import time
from http.client import HTTPConnection
from urllib.parse import urlencode

from testing.programs import PATIENCE
from testing.sockets import Account

CSRF_SECRET = "x" * 32
IDLE_SECONDS = 30


class BadAnswer(Exception):
    pass


def cookies_of(account: Account) -> str:
    csrf_cookie = account.cookie.partition("=")[0].replace("session_", "csrf_")
    return f"{account.cookie}; {csrf_cookie}={CSRF_SECRET}"


class Browser:
    def __init__(self, port: int, account: Account) -> None:
        self._wire = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
        self.address = ""  # where the last request ended up
        self._used_at = 0.0
        self._headers = {
            "Cookie": cookies_of(account),
            "X-CSRFToken": CSRF_SECRET,
            "HX-Request": "true",
            "Content-Type": "application/x-www-form-urlencoded",
        }

    def get(self, path: str) -> str:
        return self._ask("GET", path, None)

    def post(self, path: str, **fields: object) -> str:
        return self._ask("POST", path, urlencode({"request_id": secrets.token_hex(8)} | fields).encode())

    def _ask(self, method: str, path: str, body: bytes | None) -> str:
        if time.monotonic() > self._used_at + IDLE_SECONDS:
            self._wire.close()  # the server will soon, and a browser would then connect again
        self.address, self._used_at = path, time.monotonic()
        self._wire.request(method, path, body, self._headers)
        response = self._wire.getresponse()
        page = response.read().decode()
        if response.status == 302:
            return self.get(response.headers["Location"])
        if response.status != 200:
            raise BadAnswer(f"{method} {path} got {response.status}.")
        return page
