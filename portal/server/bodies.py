"""Refuses a request that is too large as it begins. Daphne itself would take in all of it, into memory."""

from typing import Any

from daphne import http_protocol

LARGEST_BODY = 16 * 2**20  # well above the largest file that any page takes, so that the page can say why
LINGER_SECONDS = 5  # hanging up on a sender at once would lose it the answer

_WORDS = f"That is too large to send here: the limit is {LARGEST_BODY // 2**20} MB. Nothing was changed.\n"
_ANSWER = (
    "HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nContent-Type: text/plain\r\n"
    f"Content-Length: {len(_WORDS)}\r\n\r\n{_WORDS}"
).encode()


class BoundedRequest(http_protocol.WebRequest):  # type: ignore[misc]
    """The methods are Twisted's."""

    received = 0
    is_refused = False

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        super().gotLength(length)
        self._refuse_past_limit(length or 0)

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        self.received += len(data)
        self._refuse_past_limit(self.received)
        if not self.is_refused:
            super().handleContentChunk(data)

    def requestReceived(self, *line: Any) -> None:  # noqa: N802
        if not self.is_refused:
            super().requestReceived(*line)

    def _refuse_past_limit(self, size: int) -> None:
        if size > LARGEST_BODY and not self.is_refused:
            self.is_refused = True
            self.channel.transport.write(_ANSWER)
            self.channel.callLater(LINGER_SECONDS, self.channel.transport.abortConnection)


def bound_requests() -> None:
    http_protocol.WebRequest = BoundedRequest
