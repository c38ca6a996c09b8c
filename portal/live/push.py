"""Hints to the open sockets, sent after commit. One that is lost costs only time: each pulse catches up."""

import asyncio
import logging
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

log = logging.getLogger(__name__)

EVERYONE = "everyone"
PATIENCE_SECONDS = 1


def user_group(user_id: int) -> str:
    return f"user.{user_id}"


def channel_group(channel: str) -> str:
    return f"channel.{channel}"


def push(group: str, handler: str, **fields: Any) -> None:
    """Calls the method `handler` of each socket in the group."""
    transaction.on_commit(lambda: async_to_sync(_send)(group, {"type": handler, **fields}))


def recheck(user_id: int) -> None:
    """Has this user's sockets prove again that they are signed in and may hear what they listen to."""
    push(user_group(user_id), "on_recheck")


def nudge(user_id: int, text: str, link: str) -> None:
    """Tells a player who is on now of something that a door has stored for them. It costs no query."""
    push(user_group(user_id), "on_nudge", text=text, link=link)


async def _send(group: str, event: dict[str, Any]) -> None:
    layer = get_channel_layer()
    try:
        if layer:
            await asyncio.wait_for(layer.group_send(group, event), PATIENCE_SECONDS)
    except Exception as error:  # whatever ails Redis, the action itself has committed
        log.warning("A push was lost: %r", error)
