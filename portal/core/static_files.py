"""Serves static files without threads, which cost more than reading a small module does."""

from typing import Any

from servestatic import ServeStaticASGI


class StaticFiles(ServeStaticASGI):  # type: ignore[misc]
    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        file = scope["type"] == "http" and not self.autorefresh and self.files.get(scope["path"])
        asked = _as_environ(scope["headers"]) if file else {}
        if not file or "HTTP_RANGE" in asked:
            await super().__call__(scope, receive, send)
            return
        response, body = file.get_response(scope["method"], asked), b""
        if response.file:
            with response.file:
                body = response.file.read()
        headers = [(name.lower().encode(), value.encode("latin-1")) for name, value in response.headers]
        await send({"type": "http.response.start", "status": int(response.status), "headers": headers})
        await send({"type": "http.response.body", "body": body})


def _as_environ(headers: list[tuple[bytes, bytes]]) -> dict[str, str]:
    return {
        "HTTP_" + name.decode("latin-1").upper().replace("-", "_"): value.decode("latin-1")
        for name, value in headers
    }
