"""Keeps secrets out of the log, and an outage from flooding it."""

import logging
import os
import re
import time
from urllib.parse import unquote

from portal.core.outages import NO_REDIS, comes_of_lost_redis, explained

HIDDEN = "[hidden]"
REPEAT_SECONDS = 60
SHORTEST_SOUGHT = 6  # a shorter password is hidden only in its URL, or it would blot out ordinary words

_PASSWORD_IN_URL = re.compile(r"(://[^\s:/@]*:)(\S+)(?=@)")
_KEY_IN_LINK = re.compile(r"(/sysop/setup/|/alerts/(?:feed|mail)/|[?&](?:invitation|password)=)([^\s/&'\"]+)")


def without_secrets(text: str) -> str:
    for pattern in (_PASSWORD_IN_URL, _KEY_IN_LINK):
        text = pattern.sub(rf"\1{HIDDEN}", text)
    for secret in _secrets():
        text = text.replace(secret, HIDDEN)
    return text


def _secrets() -> list[str]:
    urls = (os.environ.get(name, "") for name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL"))
    typed = [found[2] for url in urls if (found := _PASSWORD_IN_URL.search(url))]
    plain = [os.environ.get(name, "") for name in ("DOORKEEP_SECRET_KEY", "PGPASSWORD")]
    return [each for each in (*typed, *map(unquote, typed), *plain) if len(each) >= SHORTEST_SOUGHT]


def _outage_in(record: logging.LogRecord) -> str:
    error = record.exc_info[1] if record.exc_info else None
    error = getattr(error, "exc", error)  # Celery wraps a task's error
    named = [each for each in (error, *(record.args or ())) if isinstance(each, BaseException)]
    is_borne = record.levelno < logging.CRITICAL  # or it may be why a process has ended
    return explained(error) or (NO_REDIS if is_borne and any(map(comes_of_lost_redis, named)) else "")


class Line(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("{asctime} {levelname} {message}", style="{")

    def format(self, record: logging.LogRecord) -> str:
        if outage := _outage_in(record):
            record = logging.makeLogRecord({"msg": outage, "levelname": record.levelname})
        return without_secrets(super().format(record))


class OutageOnceAMinute(logging.Filter):
    """Every sweep and every page meets the same outage, several times a second."""

    def __init__(self) -> None:
        super().__init__()
        self._quiet_until: dict[str, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if not (outage := _outage_in(record)):
            return True
        now = time.monotonic()
        if now < self._quiet_until.get(outage, now):
            return False
        self._quiet_until[outage] = now + REPEAT_SECONDS
        return True
