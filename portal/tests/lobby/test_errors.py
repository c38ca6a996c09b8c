"""Error pages, the policy on every page, and the health check."""

import re

import pytest
from django.db import OperationalError, connection
from django.templatetags.static import static
from django.test import Client

from portal.tests.visits import browser_of, links, sign_up

pytestmark = pytest.mark.django_db


def heading_of(response):
    """The status and heading of an error page, which must be in the board's look and have a way out."""
    assert static("core/board.css") in response.text
    assert "/" in links(response)
    assert "default-src 'self'" in response["Content-Security-Policy"]
    return response.status_code, re.search(r"<h1[^>]*>(.*)</h1>", response.text)[1]


def database_down(reason="the disk is on fire"):
    def fail(*query):
        raise OperationalError(reason)

    return connection.execute_wrapper(fail)


def test_a_wrong_address(client):
    assert heading_of(client.get("/nowhere/")) == (404, "No such door")


def test_a_forbidden_page(alice):
    assert heading_of(browser_of(alice).get("/sysop/")) == (403, "Not your door")


def test_a_form_without_its_token():
    assert heading_of(sign_up(Client(enforce_csrf_checks=True), "Bob")) == (403, "That form has gone stale")


def test_a_form_too_large_to_read(client):
    assert heading_of(sign_up(client, "x" * 300_000)) == (400, "Line noise")


def test_a_host_name_that_is_not_the_boards(client):
    assert heading_of(client.get("/", headers={"host": "example.org"})) == (400, "Line noise")


def test_a_fault_is_logged_and_its_page_needs_no_database(caplog):
    with database_down():
        page = Client(raise_request_exception=False).get("/")
    assert heading_of(page) == (500, "Something broke")
    assert "on fire" in caplog.text
    assert "on fire" not in page.text


def test_a_lost_database_asks_for_patience_and_only_a_page_tries_again_by_itself():
    browser = Client(raise_request_exception=False)
    with database_down("server closed the connection unexpectedly"):
        page, form = browser.get("/"), sign_up(browser, "Bob")
    assert heading_of(page) == heading_of(form) == (503, "Back soon")
    assert (page.get("Refresh"), form.get("Refresh")) == ("5", None)


def test_pages_run_only_the_boards_own_files_and_cannot_be_framed(client):
    policy = client.get("/")["Content-Security-Policy"]
    assert {"default-src 'self'", "frame-ancestors 'none'", "form-action 'self'"} <= set(policy.split("; "))
    assert "unsafe" not in policy


def test_the_health_check_follows_the_database(client):
    assert client.get("/healthz").text == "ok\n"
    with database_down():
        assert client.get("/healthz").status_code == 503
