"""What a running server does while PostgreSQL is away."""

import httpx

from conftest import require
from testing import programs
from testing.realm import ScratchRealm

SOONER_THAN_THE_POOL_GIVES_UP = 20  # seconds


def test_a_server_asks_for_patience_without_postgres_and_goes_on_when_it_is_back(tmp_path):
    require(programs.find_postgres(), "PostgreSQL")
    with (
        programs.Postgres() as postgres,
        ScratchRealm(tmp_path, DATABASE_URL=programs.new_database(postgres.url, "realm")) as realm,
        httpx.Client(base_url=realm.url, timeout=SOONER_THAN_THE_POOL_GIVES_UP, trust_env=False) as browser,
    ):
        realm.serve()
        assert browser.get("/").is_success
        postgres.stop()
        page, health = browser.get("/"), browser.get("/healthz")
        assert (page.status_code, health.status_code) == (503, 503)
        assert "Your games are kept." in page.text
        postgres.start()
        programs.wait_until(lambda: browser.get("/").is_success, "the lobby")
