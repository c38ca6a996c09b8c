"""Which wire a contact takes, and what the endpoint makes of a request."""

import json
from types import SimpleNamespace

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from asgiref.testing import ApplicationCommunicator

from portal.asgi import application
from portal.federation import calls, endpoint, membership
from portal.federation.models import Net
from portal.federation.protocol.wire import LARGEST_BUNDLE, Bundle, encode
from portal.kit.refusal import Refusal
from portal.tests.federation.cast import Gift, arrived_at, envelopes_in, give, here, peer, purse, queue_at


@pytest.fixture
def request_to(monkeypatch):
    """The endpoint's work is done in the test's own thread, and so in its transaction."""
    in_this_thread = SimpleNamespace(run=lambda work, *arguments: sync_to_async(work)(*arguments))
    monkeypatch.setattr(endpoint, "_threads", in_this_thread)

    @async_to_sync
    async def request_to(path, *chunks, method="POST"):
        scope = {"type": "http", "method": method, "path": path, "headers": [(b"host", b"some.proxy.test")]}
        caller = ApplicationCommunicator(application, scope)
        for chunk in chunks:
            await caller.send_input({"type": "http.request", "body": chunk, "more_body": True})
        await caller.send_input({"type": "http.request"})
        return (await caller.receive_output(60))["status"], (await caller.receive_output(60))["body"]

    return request_to


@pytest.mark.parametrize("path", ["/net/", "/net/poll/"])
def test_a_call_is_answered_whatever_host_it_names(bree, request_to, path):
    queue_at(bree, Gift(5))
    data = bree.bundle_for(here())
    status, answer = request_to(path, data[:100], data[100:])
    bree.take_bundle(answer)
    assert (status, purse(), bree.books[here()].is_clear()) == (200, 1005, True)


def test_a_poll_with_no_news_ends_empty(crick, request_to, monkeypatch):
    monkeypatch.setattr(endpoint, "POLL_SECONDS", 0.01)
    assert request_to("/net/poll/", crick.bundle_for(here())) == (200, encode(Bundle()))


def test_anyone_may_ask_which_realm_answers(net, request_to):
    assert json.loads(request_to("/net/", method="GET")[1]) == {"protocol": 1, "realm": here()}


@pytest.mark.parametrize("path", endpoint.PATHS)
@pytest.mark.parametrize(
    ("body", "why"), [(b"\xff", "damaged"), (b" " * LARGEST_BUNDLE, "too large")], ids=["odd", "huge"]
)
def test_garbage_gets_a_refusal(net, request_to, path, body, why):
    status, answer = request_to(path, body, body)
    assert (status, why in json.loads(answer)["refusal"]) == (400, True)


def test_a_realm_in_no_net_says_so(db, request_to):
    assert request_to("/net/join/", b"{}") == (400, b'{"refusal":"This realm is in no net."}')


def test_a_peer_that_cannot_be_called_is_reached_through_the_hub(hub, dale, monkeypatch):
    def fetch(address, path, policy, body):
        if address == dale.address:
            raise Refusal("It does not answer.")
        assert (address, len(envelopes_in(body))) == (hub.address, 1)
        dale.take_bundle(body)
        return encode(Bundle())

    monkeypatch.setattr(calls, "fetch", fetch)
    give(dale, 5)
    calls.call(Net.required(), peer(dale))
    assert (len(arrived_at(dale)), peer(dale).trouble, peer(hub).trouble) == (1, "It does not answer.", "")


def test_a_realm_takes_no_address_at_which_another_answers(net, monkeypatch):
    monkeypatch.setattr(membership, "fetch", lambda *_: b'{"protocol":1,"realm":"ffffffffffffffff"}')
    with pytest.raises(Refusal, match="Another realm than this one answers"):
        membership.move_to("https://elsewhere.test")
