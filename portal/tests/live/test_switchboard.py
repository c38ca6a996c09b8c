"""A server's line to Redis mends itself."""

import asyncio
from unittest.mock import Mock

from channels.layers import get_channel_layer

from portal.live import switchboard
from testing.programs import PATIENCE


def test_subscriptions_that_are_silently_lost_are_made_again(settings, redis_server, monkeypatch):
    backend = "channels_redis.pubsub.RedisPubSubChannelLayer"
    settings.CHANNEL_LAYERS = {"default": {"BACKEND": backend, "CONFIG": {"hosts": [redis_server.url]}}}
    settings.EMBEDDED = False
    monkeypatch.setattr(switchboard, "ECHO_SECONDS", 0.05)
    heard, push = [], {"type": "on_board", "group": "everyone"}

    async def go_deaf_and_wait():
        layer, board, member = get_channel_layer(), switchboard.Switchboard(), Mock(post=heard.append)
        await board.move(member, set(), {"everyone"})
        await layer._shards[0]._pubsub.execute_command("UNSUBSCRIBE")  # behind the client's back
        await asyncio.sleep(0.05)
        while not heard:
            await layer.group_send("everyone", push)
            await asyncio.sleep(0.05)
        await board.move(member, {"everyone"}, set())

    asyncio.run(asyncio.wait_for(go_deaf_and_wait(), PATIENCE))
    assert heard[0] == push
