"""The environment variables that would stop a start. It needs no settings, so that `doctor` can list them."""

import os
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import SplitResult, urlsplit

from django.core.exceptions import ImproperlyConfigured

from portal.core.folders import data_folder, stored_secret


class Fault(NamedTuple):
    variable: str
    sentence: str  # with the fix, and never with the value, which may hold a password


set_aside: list[Fault] = []
_stand_ins: list[TemporaryDirectory[str]] = []


def faults() -> Iterator[Fault]:
    for variable, check in CHECKS.items():
        if (value := os.environ.get(variable)) and (sentence := check(value)):
            yield Fault(variable, sentence)


def set_faults_aside() -> None:
    """Lets the settings load without the faulty variables, so that everything else can be examined."""
    set_aside.extend(faults())
    for fault in set_aside:
        del os.environ[fault.variable]
    if "DOORKEEP_URL" not in os.environ:
        os.environ.pop("EMAIL_URL", None)
    try:
        stored_secret(data_folder())
    except ImproperlyConfigured as error:
        set_aside.append(Fault("DOORKEEP_DATA", str(error)))
        _stand_ins.append(TemporaryDirectory())
        os.environ["DOORKEEP_DATA"] = _stand_ins[-1].name


def _parts(url: str) -> SplitResult | None:
    try:
        _ = (parts := urlsplit(url)).port
    except ValueError:
        return None
    return parts


def _bad_port(variable: str) -> str:
    return f"{variable} has a bad port or host. Percent-encode any / # ? [ ] in its password."


def _public_url(value: str) -> str:
    parts = _parts(value.rstrip("/"))
    if parts and parts.scheme in ("http", "https") and parts.hostname and not parts.path:
        return ""
    return "DOORKEEP_URL must look like https://board.example.org, with no path."


def _database_url(value: str) -> str:
    if not value.startswith(("postgres://", "postgresql://")):
        return "DATABASE_URL must start with postgres://. Leave it unset for SQLite."
    if not find_spec("psycopg_pool"):
        return "PostgreSQL needs the postgres extra: pip install '.[postgres]'."
    import environ

    try:
        is_named = environ.Env.db_url_config(value).get("NAME") or "service=" in value
    except ValueError:
        return _bad_port("DATABASE_URL")
    return (
        ""
        if is_named
        else "DATABASE_URL must end with the database's name: postgres://user:password@host/name."
    )


def _redis_url(value: str) -> str:
    if not value.startswith(("redis://", "rediss://")):
        return "REDIS_URL must start with redis://. Leave it unset to run in one process."
    return "" if _parts(value) else _bad_port("REDIS_URL")


def _live_matches(value: str) -> str:
    is_fit = value.isascii() and value.isdecimal() and 1 <= int(value[:5]) <= 1000
    return "" if is_fit else "DOORKEEP_LIVE_MATCHES must be a whole number from 1 to 1000."


def _email_url(value: str) -> str:
    if not (value.startswith(("smtp://", "smtp+tls://", "smtp+ssl://")) and os.environ.get("DOORKEEP_URL")):
        return "EMAIL_URL looks like smtp+tls://user:password@host:587, and needs DOORKEEP_URL."
    return "" if _parts(value) else _bad_port("EMAIL_URL")


CHECKS: dict[str, Callable[[str], str]] = {
    "DOORKEEP_URL": _public_url,
    "DATABASE_URL": _database_url,
    "REDIS_URL": _redis_url,
    "DOORKEEP_LIVE_MATCHES": _live_matches,
    "EMAIL_URL": _email_url,
}
