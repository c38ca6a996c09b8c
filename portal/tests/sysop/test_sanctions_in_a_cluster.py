import pytest
from websockets.exceptions import ConnectionClosed

from testing.programs import free_port
from testing.sockets import sign_up


def test_a_ban_closes_sockets_in_every_process(cluster, real_tabs):
    (bob,), ports = sign_up(cluster, "Bob"), [cluster.port, free_port()]
    for port in ports:
        cluster.serve(port)
    tabs = [real_tabs.open(port, bob, {"wall": 0}) for port in ports]
    cluster.command("ban", "Bob", "--reason=Spam")
    for tab in tabs:
        assert tab.next("dismissed")["sentence"] == "The sysop has banned this account. Reason: Spam"
        with pytest.raises(ConnectionClosed):
            tab.next()
