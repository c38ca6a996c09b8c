"""Two Daphnes, Redis, PostgreSQL and a worker. There is no beat, so no sweep can cover for a lost task."""

from testing.matches import Seat, set_tables
from testing.programs import free_port
from testing.sockets import sign_up

DONE = {"do": "done"}


def pass_turn(seat):
    while seat.moment["can_act"]:
        assert seat.play(DONE) is None


def next_turn_of(seat):
    return seat.wait_until(lambda moment: moment["can_act"])["view"]["turn"]


def test_moves_cross_between_servers_and_a_worker_plays_the_computer(cluster, real_tabs):
    ann, ben = sign_up(cluster, "Ann", "Ben")
    duel, solo = set_tables(cluster, "spiders", [[ann, ben], [ben]])
    cluster.python(f"from portal.matches.actions.computer import play; play({solo.match!r})")  # its opening
    other_port = free_port()
    cluster.spawn("worker")
    cluster.serve()
    cluster.serve(other_port)

    people = Seat(real_tabs.open(cluster.port, ann, {}), duel)
    assert people.play(DONE) == "It is not your turn."
    pass_turn(Seat(real_tabs.open(other_port, ben, {}), duel))
    assert next_turn_of(people) == 2

    alone = Seat(real_tabs.open(other_port, ben, {}), solo)
    pass_turn(alone)
    assert next_turn_of(alone) == 3
