"""Reads a channel out to a crowd, in a few queries where each socket would make several of its own.

It keeps the listener's rule: the messages are read first, and then each session and right is checked.
"""

import asyncio
import logging
from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from portal.accounts.sessions import users_of_sessions
from portal.live import frames, messages, topics
from portal.live.listener import MOST_BACKLOG, THREADS, Listener, Share
from portal.live.notes import is_inbox

log = logging.getLogger(__name__)

A_CROWD = 8
BATCH = 200
MOST_BEHIND = 20  # messages; a tab that lacks more catches up by itself

Event = dict[str, Any]


class Member(Protocol):
    listener: Listener

    def post(self, event: Event) -> None: ...


class Crier:
    def __init__(self, members: Mapping[str, set[Member]]) -> None:
        self._members = members
        self._latest: dict[str, Event] = {}
        self._crying: dict[str, asyncio.Task[None]] = {}

    def takes(self, event: Event) -> bool:
        """If so, it will post the event to each member of its group, with that member's `share`."""
        if event["type"] != "on_message" or is_inbox(event["channel"]):
            return False
        if len(self._members.get(group := event.get("group", ""), ())) < A_CROWD:
            return False
        self._latest[group] = event
        if group not in self._crying:
            self._crying[group] = asyncio.create_task(self._cry(group))
        return True

    async def _cry(self, group: str) -> None:
        """Whatever is said during one round goes out together in the next."""
        while event := self._latest.pop(group, None):
            crowd = list(self._members.get(group, ()))
            for start in range(0, len(crowd), BATCH):
                await _cry_to(crowd[start : start + BATCH], event)
        del self._crying[group]


async def _cry_to(members: Sequence[Member], event: Event) -> None:
    channel, number = event["channel"], int(event["number"])
    after = max(number - MOST_BEHIND, min(each.listener.cursors.get(channel, number) for each in members))
    try:
        shares = await THREADS.run(share_out, channel, after, [each.listener.session_key for each in members])
    except Exception as error:  # their pulses catch up
        log.warning("A channel could not be read out: %r", error)
        return
    for member in members:
        member.post(event | {"share": shares.get(member.listener.session_key)})


def share_out(channel: str, after: int, session_keys: Sequence[str]) -> dict[str, Share]:
    """By session. One that has ended, or may not hear, gets none, and finds that out for itself."""
    found = [(each, frames.shown(each)) for each in messages.unfiltered(channel, after, MOST_BACKLOG)]
    blocks = messages.blocks_on({message.spelling for message, _ in found})
    shares = {}
    for key, user in users_of_sessions(session_keys).items():
        if (floor := topics.hears_after(user, channel)) is not None:
            heard = [
                shown
                for each, shown in found
                if each.number > floor and (user.pk, each.spelling) not in blocks
            ]
            shares[key] = Share(after, heard)
    return shares
