import socket

from portal.tests.processes.watching import complaint, fetch, let_a_day_pass, override
from testing.programs import PATIENCE, free_port, wait_until
from testing.realm import interrupt


def test_one_process_serves_the_board_turns_its_days_and_stops_cleanly(scratch_realm):
    realm = scratch_realm
    realm.command("config", "kingdoms.computer_lords=1")
    server = realm.serve()
    assert f"New Realm is open at {realm.url}/" in realm.log
    assert "Open your realm" in fetch(realm.setup_link)
    assert ".ink-r" in fetch(f"{realm.url}/static/core/board.css")
    assert "Another Doorkeep is using" in complaint(realm, "serve", "--port", "0")

    assert "Day 1 " in fetch(realm.url)
    assert let_a_day_pass(realm) == [2, 2]
    assert "Day 2 " in fetch(realm.url)

    assert interrupt(server) == 0
    assert realm.log.endswith("The realm is closed.\n")
    assert "Traceback" not in realm.log


def test_a_huge_upload_is_refused_before_it_has_been_sent(scratch_realm):
    scratch_realm.serve()
    chunk = b"100000\r\n" + bytes(2**20) + b"\r\n"
    for heading, sent in ((b"Content-Length: 9000000000", b""), (b"Transfer-Encoding: chunked", chunk * 17)):
        with socket.create_connection(("127.0.0.1", scratch_realm.port), PATIENCE) as wire:
            wire.sendall(b"POST /dungeon/ HTTP/1.1\r\nHost: localhost\r\n" + heading + b"\r\n\r\n" + sent)
            answer = wire.recv(1000)
        assert answer.startswith(b"HTTP/1.1 413 ")
        assert b"the limit is 16 MB" in answer
    assert "Day 1 " in fetch(scratch_realm.url)
    assert "Traceback" not in scratch_realm.log


def test_a_damaged_secret_key_stops_the_start(scratch_realm):
    (scratch_realm.folder / "data").mkdir()
    (scratch_realm.folder / "data" / "secret-key").write_bytes(b"\xa0\x81")
    assert "secret-key is damaged. Restore it, or delete it" in complaint(scratch_realm, "serve")


def test_a_taken_port_stops_the_start(scratch_realm):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        port = squatter.getsockname()[1]
        assert f"Port {port} is taken" in complaint(scratch_realm, "serve", "--port", str(port))


def test_a_bad_override_stops_the_start(scratch_realm):
    file = override(scratch_realm, "kingdoms/weapons.toml", "[spork]\nprise = 3")
    assert complaint(scratch_realm, "serve", "--port", "0") == f"{file}: [spork] prise: no such field\n"


def test_a_cluster_started_all_at_once_on_an_empty_database_turns_a_day_once(cluster):
    ports = [cluster.port, free_port()]
    processes = [cluster.spawn("serve", "--port", str(port)) for port in ports]
    processes += [cluster.spawn("worker"), cluster.spawn("beat")]

    def all_are_running():
        return all(process.poll() is None for process in processes)

    wait_until(lambda: cluster.log.count("Ctrl-C") == 2 or not all_are_running(), "both servers")
    assert all_are_running(), cluster.log
    assert cluster.log.count(cluster.setup_link.split("/")[-2]) == 2  # one link between them
    cluster.command("config", "kingdoms.computer_lords=1")

    assert let_a_day_pass(cluster) == [2, 2]
    assert all("Day 2 " in fetch(f"http://127.0.0.1:{port}/") for port in ports)
    assert all_are_running()
    assert "Traceback" not in cluster.log
