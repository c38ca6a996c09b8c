import json

from autobahn.exception import Disconnected
from hypothesis import given, settings
from hypothesis import strategies as st

from portal.live import consumer
from portal.tests.live.company import inbox

MALFORMED = [
    "",
    "{",
    "null",
    "[]",
    "{}",
    "[" * 16_000,
    '{"type": "read", "upto": 1, "extra": ' + "[" * 16_000,
    '{"type": "on_pulse"}',
    '{"type": "say", "id": 1, "channel": "wall", "text": "Hello"}',
    '{"type": "say", "id": "1", "channel": "wall"}',
    '{"type": "read", "upto": -1}',
    '{"type": "read", "upto": NaN}',
    '{"type": "read", "upto": 1e999}',
    '{"type": "read", "upto": ' + "9" * 5000 + "}",
    json.dumps({"type": "watch", "channels": {"wall": 2**63}}),
    json.dumps({"type": "watch", "channels": {"w" * 81: 0}}),
    json.dumps({"type": "watch", "channels": {f"shed.{number}": 0 for number in range(17)}}),
]

TEXT = st.text(st.characters(), max_size=12) | st.sampled_from(
    ["wall", "you", "shed.1", "Bob", "1", "\ud83d"]
)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=5,
)


def shaped(kind, **fields):
    return st.fixed_dictionaries({"type": st.just(kind), **fields})


FRAMES = st.one_of(
    JSON,
    shaped("say", id=TEXT, channel=TEXT, text=TEXT, to=TEXT, voice=TEXT),
    shaped("say", id=st.uuids().map(str), channel=st.sampled_from(["wall", "you"]), text=JSON, to=TEXT),
    shaped("watch", channels=st.dictionaries(TEXT, st.integers(0, 2**53), max_size=3), place=TEXT),
    shaped("watch", channels=JSON),
    shaped("read", upto=JSON),
)


def test_a_malformed_frame_gets_an_error_and_harms_no_socket(open_tab, alice, bob):
    hers, his = open_tab(alice), open_tab(bob)
    hers.watch({"wall": 0})
    his.watch({"wall": 0})
    for text in MALFORMED:
        hers.wire.send(text)
        assert hers.receive()["sentence"].startswith("That frame makes no sense: "), text[:60]
    assert his.settle() == []
    hers.say("wall", "Sorry")
    assert hers.hear(1) == his.hear(1) == ["Sorry"]


def test_a_binary_frame_gets_an_error(open_tab, alice):
    tab = open_tab(alice)
    for data in (b"", b"\xff\x00", b'{"type": "read", "upto": 1}'):
        tab.wire.send(data)
        assert tab.settle() == [{"type": "error", "sentence": "Frames are JSON text, not bytes."}]


def test_a_frame_has_16384_characters_at_most(open_tab, alice):
    tab = open_tab(alice)
    for size in (16_384, 16_385):
        tab.wire.send('{"type": "read", "upto": 1}'.ljust(size))
    assert tab.settle() == [{"type": "error", "sentence": "A frame can have 16,384 characters at most."}]


def test_a_flood_is_refused_on_its_own_socket_only(open_tab, alice, monkeypatch):
    monkeypatch.setattr(consumer, "FRAME_PERIOD_SECONDS", 600)
    tab = open_tab(alice)
    for _ in range(201):
        tab.wire.send("{")
    sentences = [tab.receive()["sentence"] for _ in range(201)]
    assert sentences[199].startswith("That frame makes no sense")
    assert sentences[200] == "A socket can send 200 frames in 600 seconds."
    assert open_tab(alice).say("wall", "Hello")["type"] == "said"
    monkeypatch.setattr(consumer, "FRAME_PERIOD_SECONDS", 0)
    assert tab.say("wall", "Hello")["type"] == "said"


def test_no_json_kills_a_socket(open_tab, alice, bob, carol, shed, monkeypatch):
    monkeypatch.setattr(consumer, "MOST_FRAMES", 10**6)
    hers, his = open_tab(alice), open_tab(bob)
    his.watch({inbox(bob): 0})

    @settings(max_examples=200)
    @given(FRAMES)
    def survives(frame):
        hers.wire.send(json.dumps(frame))
        answers = {each["type"] for each in hers.settle()}
        assert answers <= {"error", "refused", "said", "revoked", "messages", "who"}

    survives()
    assert open_tab(carol).say(inbox(carol), "All quiet", to="Bob")["type"] == "said"
    while "All quiet" not in his.hear(0):
        his.receive()


def test_a_tab_that_closes_just_before_it_is_sent_something_is_no_error(open_tab, alice):
    async def closed(event):
        attempts.append(event["type"])
        raise Disconnected("Attempt to send on a closed protocol")

    attempts, tab = [], open_tab(alice)
    tab.settle()
    tab.wire.consumer.base_send = closed
    tab.wire.send("nonsense")
    tab.wire.close()
    assert "websocket.send" in attempts
