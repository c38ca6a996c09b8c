import errno
import io
import logging

import pytest
import redis
from django.db import OperationalError
from django.urls import reverse

from portal.core.logs import Line, OutageOnceAMinute, without_secrets


def logged(*errors):
    handler = logging.StreamHandler(io.StringIO())
    handler.setFormatter(Line())
    handler.addFilter(OutageOnceAMinute())
    for error in errors:
        record = {"msg": "It failed.", "levelno": logging.ERROR, "exc_info": (type(error), error, None)}
        handler.handle(logging.makeLogRecord(record))
    return handler.stream.getvalue()


@pytest.mark.parametrize("route", ["sysop:setup", "alerts:feed", "alerts:mailbox"])
def test_a_links_secret_is_hidden(route):
    path = reverse(route, args=["s3-cr_et"])
    assert without_secrets(f"Server Error: {path}") == f"Server Error: {path.replace('s3-cr_et', '[hidden]')}"


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("postgres://me:p@ss/w@db:5432/realm", "postgres://me:[hidden]@db:5432/realm"),
        ("to redis://:pw@cache/0 failed", "to redis://:[hidden]@cache/0 failed"),
        ("/spiders/1/?invitation=abc&seat=2", "/spiders/1/?invitation=[hidden]&seat=2"),
        ("https://avalon.test:8443/net/", "https://avalon.test:8443/net/"),
    ],
)
def test_the_rest_of_an_address_stays_readable(text, shown):
    assert without_secrets(text) == shown


def test_a_password_is_hidden_even_bare_in_a_traceback(monkeypatch):
    monkeypatch.setenv("EMAIL_URL", "smtp://me:open%2Fsesame@mail.test")
    assert logged(ValueError("open/sesame is wrong")).endswith("ValueError: [hidden] is wrong\n")


def test_an_outage_is_one_line_and_a_bug_is_never_dropped():
    full = [OperationalError("database or disk is full"), OSError(errno.ENOSPC, "No space")]
    lines = logged(*full, KeyError("bug"), *full, KeyError("bug")).splitlines()
    assert lines[0].endswith(" The disk is full. Free some space on it.")
    assert (len(lines), lines.count("KeyError: 'bug'")) == (5, 2)


def test_a_lost_redis_is_one_line_however_it_is_wrapped():
    wrapped = RuntimeError("Couldn't apply scheduled task")
    wrapped.__context__ = lost = redis.ConnectionError("Error 111")
    [line] = logged(wrapped, lost).splitlines()
    assert line.endswith("Check REDIS_URL, and that Redis is running.")
