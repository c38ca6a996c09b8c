"""The link that signs the demo's visitor in. The demo serves it itself, so no realm has such a route.

Cookies ignore ports, so one that is set here is sent to the realm.
"""

import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import urlsplit


@contextmanager
def one_use_link(cookie: str, destination: str) -> Iterator[str]:
    path, unused = f"/{secrets.token_urlsafe(24)}", threading.Lock()
    spent = f"This link works once. Sign in at {destination} with the handle and password in the terminal."

    class Usher(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            if secrets.compare_digest(self.path.encode(), path.encode()) and unused.acquire(blocking=False):
                self.send_response(HTTPStatus.SEE_OTHER)
                self.send_header("Set-Cookie", f"{cookie}; HttpOnly; Path=/; SameSite=Lax")
                self.send_header("Location", destination)
                self.end_headers()
            else:
                self.send_response(HTTPStatus.GONE)
                self.send_header("Content-Type", "text/plain; charset=utf-8")
                self.end_headers()
                self.wfile.write(spent.encode())

        def log_message(self, *_: Any) -> None:
            pass

    host = str(urlsplit(destination).hostname)
    with ThreadingHTTPServer((host, 0), Usher) as server:
        threading.Thread(target=server.serve_forever, args=[0.1], name="usher", daemon=True).start()
        try:
            yield f"http://{host}:{server.server_port}{path}"
        finally:
            server.shutdown()
