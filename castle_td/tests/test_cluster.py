"""A wave across two Daphnes, with Redis and PostgreSQL."""

from testing.matches import Seat, set_tables
from testing.programs import free_port
from testing.sockets import sign_up

PING = {"do": "ping", "square": [3, 3]}


def watch_frames(seat, count):
    seat.tab.settle()
    for _ in range(count):
        seat.tab.next("frame")


def test_either_servers_player_can_act_and_the_other_server_takes_over_from_a_killed_one(cluster, real_tabs):
    ann, ben = sign_up(cluster, "Ann", "Ben")
    (table,) = set_tables(cluster, "castle_td", [[ann, ben]], players="2")
    other_port = free_port()
    first = cluster.serve()
    cluster.serve(other_port)
    early = Seat(real_tabs.open(other_port, ben, {}), table)
    assert early.play({"do": "go"}) is None
    early.tab.wire.close()

    hers = Seat(real_tabs.open(cluster.port, ann, {}), table)
    assert hers.play({"do": "go"}) is None
    watch_frames(hers, 3)  # so the first server has the lease
    his = Seat(real_tabs.open(other_port, ben, {}), table)
    gold = his.moment["view"]["players"][his.moment["seat"]]["gold"]
    assert his.play({"do": "give", "to": hers.moment["seat"], "gold": 7}) is None
    watch_frames(his, 3)

    first.kill()
    watch_frames(his, 15)
    assert his.play(PING) is None
    after = Seat(real_tabs.open(other_port, ann, {}), table).moment["view"]
    assert after["players"][his.moment["seat"]]["gold"] == gold - 7
    assert cluster.python("print(Lease.objects.get().number)") == "2"
    assert "Traceback" not in cluster.log
