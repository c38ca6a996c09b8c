"""Real servers, real sockets."""

import pytest
from websockets.exceptions import ConnectionClosed

from testing.programs import free_port
from testing.realm import interrupt
from testing.sockets import sign_up, words_in


def arrives_by_push(sender, recipient, text):
    """Sends Bob a note. What a pulse delivers has the pulse's own frame close behind it."""
    assert sender.say("you", text, to="Bob")["type"] == "said"
    assert words_in([recipient.next("messages")]) == [text]
    return {"type": "pulse"} not in recipient.settle()


def test_a_killed_server_loses_and_repeats_nothing_and_ctrl_c_is_clean(scratch_realm, real_tabs):
    realm = scratch_realm
    alice, bob = sign_up(realm, "Alice", "Bob")
    server = realm.serve()
    hers = real_tabs.open(realm.port, alice, {})
    his = real_tabs.open(realm.port, bob, {"wall": 0, bob.inbox: 0})
    assert arrives_by_push(hers, his, "A note")
    hers.say("wall", "0", id="line-0")
    assert his.hear(1, "wall") == ["0"]

    lines = [{"channel": "wall", "text": str(number), "id": f"line-{number}"} for number in range(20)]
    for fields in lines[1:]:
        hers.send(type="say", **fields)
    hers.next("said")
    server.kill()
    server.wait()
    with pytest.raises(ConnectionClosed):
        his.next()
    before = words_in(his.frames, "wall")

    server = realm.serve()
    hers = real_tabs.open(realm.port, alice, {})
    assert {hers.say(**fields)["type"] for fields in lines} == {"said"}
    his = real_tabs.open(realm.port, bob, {"wall": len(before), bob.inbox: 1})
    assert before + words_in(his.frames) == [str(number) for number in range(20)]
    assert {"type": "unread", "count": 1} in his.frames

    hers.wire.send("x" * 100_000)
    assert hers.next("error")["sentence"] == "A frame can have 16,384 characters at most."
    assert interrupt(server) == 0
    assert "Traceback" not in realm.log


def test_a_note_crosses_processes_when_idle_and_when_redis_restarts(cluster, redis_server, real_tabs):
    alice, bob = sign_up(cluster, "Alice", "Bob")
    other_port = free_port()
    cluster.serve()
    cluster.serve(other_port)
    hers = real_tabs.open(cluster.port, alice, {})
    his = real_tabs.open(other_port, bob, {bob.inbox: 0})
    assert arrives_by_push(hers, his, "At once")

    for _ in range(3):  # thirty seconds in which Redis carries nothing
        his.next("pulse")
    assert arrives_by_push(hers, his, "After a silence")

    redis_server.stop()
    assert not arrives_by_push(hers, his, "While Redis is down")
    latecomer = real_tabs.open(other_port, bob, {bob.inbox: 2})
    assert latecomer.hear(1) == ["While Redis is down"]

    redis_server.start()
    latecomer.next("pulse")
    latecomer.settle()
    assert arrives_by_push(hers, his, "After the restart")
    assert words_in([latecomer.next("messages")]) == ["After the restart"]
    assert {"type": "pulse"} not in latecomer.settle()
    assert len(words_in(his.frames)) == 4
    assert "Exception inside application" not in cluster.log
