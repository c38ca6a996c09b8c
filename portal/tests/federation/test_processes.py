"""Real realms on loopback. A pong is the proof, since it shows a packet applied each way."""

import socket
from contextlib import ExitStack

from testing.realm import ScratchRealm

PRELUDE = """
import time
from django.db import transaction
from portal.core import clock
from portal.federation import adoption, coordination, invitations, membership, pings
from portal.federation.addresses import Policy
from portal.federation.protocol import keys, wire
loopback = Policy(allow_http=True, allow_private=True)

def await_pongs(*names):
    asked = [pings.ping(Peer.objects.named(name)) for name in names]
    while Sent.objects.filter(packet_id__in=asked, fate="open").exists():
        time.sleep(0.05)
    return list(Sent.objects.filter(packet_id__in=asked).values_list("fate", flat=True))

def is_hanging():
    return Peer.objects.filter(name="Hung", trouble="", calling_until__gt=clock.now()).exists()

def add_hung_realm(port):
    entry = wire.Member("d" * 16, "Hung", keys.public_key(b"d" * 32), f"http://127.0.0.1:{port}", since=1)
    with transaction.atomic():
        coordination.amend(adoption.locked_net(), [entry])
    while not is_hanging():
        time.sleep(0.05)
"""


def run(realm, code):
    return realm.python(PRELUDE + code)


def found(hub, guests):
    founding = f"Realm.objects.update(name='Hub'); membership.found('Net', '{hub.url}', loopback)"
    return run(hub, f"{founding}\nfor _ in range({guests}): print(invitations.invite())").split()


def join(realm, name, code, address):
    run(realm, f"Realm.objects.update(name='{name}'); membership.join('{code}', '{address}', loopback)")


def test_realms_push_poll_and_relay_while_one_of_them_hangs(tmp_path):
    with ExitStack() as stack:
        hub, bree, crick = (stack.enter_context(ScratchRealm(tmp_path / name)) for name in ("h", "b", "c"))
        for realm in (hub, bree, crick):
            realm.serve()
        hung = stack.enter_context(socket.create_server(("127.0.0.1", 0)))  # it never answers
        codes = found(hub, guests=2)
        join(bree, "Bree", codes[0], bree.url)
        join(crick, "Crick", codes[1], "")

        assert run(crick, "print(*await_pongs('Hub', 'Bree'))") == "answered answered"
        code = f"add_hung_realm({hung.getsockname()[1]}); print(*await_pongs('Bree', 'Crick'), is_hanging())"
        assert run(hub, code) == "answered answered True"
        assert not any("Traceback" in realm.log for realm in (hub, bree, crick))


def test_a_cluster_trades_with_an_embedded_realm(cluster, tmp_path):
    with ScratchRealm(tmp_path / "bree") as bree:
        cluster.serve()
        cluster.spawn("worker")
        cluster.spawn("beat")
        bree.serve()
        join(bree, "Bree", *found(cluster, guests=1), bree.url)

        assert run(cluster, "membership.rotate_key(); print(*await_pongs('Bree'))") == "answered"
        assert run(bree, "print(*await_pongs('Hub'))") == "answered"
        assert "Traceback" not in cluster.log + bree.log
