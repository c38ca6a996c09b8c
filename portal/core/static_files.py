"""Serves static files compressed, and without threads, which cost more than reading a small module does."""

import asyncio
import gzip
import re
from http import HTTPStatus
from typing import Any, BinaryIO
from urllib.parse import quote

from servestatic import ServeStaticASGI
from servestatic.responders import Response

from portal.core.assets import PLAIN_URL, STAMPED_URL

FOR_GOOD = "max-age=31536000, public, immutable"
COMPRESSIBLE = (".css", ".js", ".json", ".mjs", ".svg", ".txt")
WORTH_A_THREAD = 64 * 1024  # bytes
_GZIP = re.compile(r"gzip(;q=[01.]*[1-9][0-9.]*)?", re.IGNORECASE)  # q=0 is a refusal


class StaticFiles(ServeStaticASGI):  # type: ignore[misc]
    """A file is kept for good if asked for under `stamped_url`. Under any other, a browser asks each time."""

    def __init__(self, *arguments: Any, stamped_url: str = "", **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.stamped_url = stamped_url
        self._packed: dict[str, bytes] = {}

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        stamp = STAMPED_URL.match(scope.get("path", ""))
        path = PLAIN_URL + scope["path"][stamp.end() :] if stamp else scope.get("path", "")
        file = scope["type"] == "http" and not self.autorefresh and self.files.get(path)
        asked = _as_environ(scope["headers"]) if file else {}
        if not file or "HTTP_RANGE" in asked:
            await super().__call__(scope | {"path": path} if stamp else scope, receive, send)
        elif not stamp and self._is_imported_by_stamped(path, asked):
            there = self.stamped_url + quote(path.removeprefix(PLAIN_URL))
            headers = {"location": there, "content-length": "0"}
            await _answer(send, HTTPStatus.TEMPORARY_REDIRECT, headers)
        else:
            response = file.get_response(scope["method"], asked)
            headers, body = await self._contents(path, response, asked)
            headers["cache-control"] = FOR_GOOD if stamp and stamp[0] == self.stamped_url else "no-cache"
            await _answer(send, response.status, headers, body)

    def _is_imported_by_stamped(self, path: str, asked: dict[str, str]) -> bool:
        """Served as asked, it would load a second copy of all that it imports, and open a second socket."""
        asker = asked.get("HTTP_REFERER", "")
        return path.endswith(".js") and bool(self.stamped_url) and self.stamped_url in asker

    async def _contents(
        self, path: str, response: Response, asked: dict[str, str]
    ) -> tuple[dict[str, str], bytes]:
        headers = {name.lower(): value for name, value in response.headers}
        if is_compressible := path.endswith(COMPRESSIBLE):
            headers["vary"] = "Accept-Encoding"
        if not response.file:
            return headers, b""
        with response.file as file:
            if is_compressible and "content-encoding" not in headers and _takes_gzip(asked):
                body, headers["content-encoding"] = await self._compressed(path, file), "gzip"
            else:
                body = file.read()
        return headers | {"content-length": str(len(body))}, body

    async def _compressed(self, path: str, file: BinaryIO) -> bytes:
        """Once, when first asked for, so that starting costs nothing."""
        if path not in self._packed:
            is_large = len(plain := file.read()) > WORTH_A_THREAD
            self._packed[path] = await asyncio.to_thread(_pack, plain) if is_large else _pack(plain)
        return self._packed[path]


def _pack(plain: bytes) -> bytes:
    return gzip.compress(plain, compresslevel=6, mtime=0)


def _takes_gzip(asked: dict[str, str]) -> bool:
    return any(map(_GZIP.fullmatch, asked.get("HTTP_ACCEPT_ENCODING", "").replace(" ", "").split(",")))


async def _answer(send: Any, status: HTTPStatus, headers: dict[str, str], body: bytes = b"") -> None:
    encoded = [(name.encode(), value.encode("latin-1")) for name, value in headers.items()]
    await send({"type": "http.response.start", "status": int(status), "headers": encoded})
    await send({"type": "http.response.body", "body": body})


def _as_environ(headers: list[tuple[bytes, bytes]]) -> dict[str, str]:
    return {
        "HTTP_" + name.decode("latin-1").upper().replace("-", "_"): value.decode("latin-1")
        for name, value in headers
    }
