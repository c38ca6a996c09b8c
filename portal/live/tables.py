"""How the socket reaches matches, which are a layer above it."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from portal.accounts.models import User
from portal.live.frames import AtTable, Follow, Outgoing


class Table(Protocol):
    """One tab's place at a match. Each method gives the frames to send."""

    public_id: str
    revision: int  # the last that the tab was sent

    def greet(self, user: User) -> list[Outgoing]: ...

    def catch_up(self, user: User) -> list[Outgoing]: ...

    def pulse(self, user: User) -> list[Outgoing]: ...

    def answer(self, user: User, frame: AtTable) -> list[Outgoing]: ...

    def cannot_wait(self, user: User) -> bool:
        """Whether it stays open to them when their time for the day is up."""

    # For the push of a running match's frame. These do not block.

    def follows_on(self, pushed: Mapping[str, Any]) -> bool: ...

    def needs_view_after(self, pushed: Mapping[str, Any]) -> bool: ...

    def answers_among(self, answers: Mapping[str, str]) -> list[Outgoing]: ...


_makers: list[Callable[[User, Follow], Table]] = []


def follow_with(maker: Callable[[User, Follow], Table]) -> None:
    _makers[:] = [maker]


def follow(user: User, frame: Follow) -> Table:
    return _makers[0](user, frame)
