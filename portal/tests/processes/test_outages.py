"""What a running server does while PostgreSQL is away."""

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from conftest import require
from testing import programs
from testing.realm import ScratchRealm
from testing.sockets import sign_up

SOONER_THAN_THE_POOL_GIVES_UP = 20  # seconds


@pytest.fixture
def postgres():
    require(programs.find_postgres(), "PostgreSQL")
    with programs.Postgres() as server:
        yield server


def test_without_postgres_pages_ask_for_patience_and_sockets_close(
    tmp_path, postgres, redis_server, real_tabs
):
    services = {"DATABASE_URL": programs.new_database(postgres.url, "realm"), "REDIS_URL": redis_server.url}
    with ScratchRealm(tmp_path, **services) as realm:
        [ann] = sign_up(realm, "Ann")
        realm.serve()
        tab = real_tabs.open(realm.port, ann, {})
        postgres.stop()
        page, health = get(realm, "/"), get(realm, "/healthz")
        assert (page.status_code, health.status_code) == (503, 503)
        assert "Your games are kept." in page.text
        with pytest.raises(ConnectionClosed):  # at its next pulse, so that the browser connects again
            tab.next("nothing")
        postgres.start()
        programs.wait_until(lambda: get(realm, "/").is_success, "the lobby")


def get(realm, path):
    return httpx.get(realm.url + path, timeout=SOONER_THAN_THE_POOL_GIVES_UP, trust_env=False)
