"""Environment variables that let the realm start, but are not what their sysop can have meant."""

import ipaddress
import os
from collections.abc import Iterator
from difflib import get_close_matches
from urllib.parse import urlsplit

import environ
from django.conf import settings

from portal.core import environment
from portal.sysop.dashboard.health import Finding

SWITCHES = ("DOORKEEP_PROXY", "DOORKEEP_DEBUG")
KNOWN = (*environment.CHECKS, *SWITCHES, "DOORKEEP_DATA", "DOORKEEP_SECRET_KEY", "DOORKEEP_MAIL_FROM")
SHORTEST_KEY = 50
_YES_OR_NO = (*environ.Env.BOOLEAN_TRUE_STRINGS, "", "0", "false", "off", "no", "n")


def is_set_aside(variable: str) -> bool:
    return any(fault.variable == variable for fault in environment.set_aside)


def findings() -> Iterator[Finding]:
    for fault in environment.set_aside:
        yield Finding(fault.variable, "", fault.sentence)
    yield from _slips()
    yield from _exposure()
    if not is_set_aside("DOORKEEP_URL"):
        yield from _address()
    if settings.REDIS_URL and not os.environ.get("DATABASE_URL") and not is_set_aside("DATABASE_URL"):
        yield Finding("REDIS_URL", "A cluster on SQLite is slow.", "Set DATABASE_URL too, or unset this.")


def _slips() -> Iterator[Finding]:
    for name in sorted(os.environ):
        if name.startswith("DOORKEEP_") and name not in KNOWN and not name.startswith("DOORKEEP_TEST_"):
            [nearest] = get_close_matches(name, KNOWN, n=1, cutoff=0)
            yield Finding(name, "Doorkeep does not read this.", f"Unset it. The nearest is {nearest}.")
    for name in SWITCHES:
        if os.environ.get(name, "").strip().lower() not in _YES_OR_NO:
            yield Finding(name, "It is neither yes nor no.", "Set it to 1, or unset it.")


def _exposure() -> Iterator[Finding]:
    if settings.DEBUG:
        yield Finding("DOORKEEP_DEBUG", "Error pages show the realm's insides to anyone.", "Unset it.")
    if len(settings.SECRET_KEY) < SHORTEST_KEY:
        fix = "Set it to the output of `openssl rand -hex 32`. That signs everyone out."
        yield Finding("DOORKEEP_SECRET_KEY", "It is short enough to be guessed.", fix)


def _address() -> Iterator[Finding]:
    public = urlsplit(settings.PUBLIC_URL)
    if public.scheme == "https" and not settings.BEHIND_PROXY:
        words = "It is off behind a proxy, so all players share one address and one throttle."
        yield Finding("DOORKEEP_PROXY", words, "Set it to 1.")
    if settings.BEHIND_PROXY and not settings.PUBLIC_URL:
        yield Finding(
            "DOORKEEP_URL", "It is unset behind a proxy.", "Set it to the address that players type."
        )
    if public.scheme == "http" and not _is_at_home(public.hostname or ""):
        fix = "Put a proxy with TLS in front, and begin it with https://."
        yield Finding("DOORKEEP_URL", "Passwords cross the internet unencrypted.", fix)


def _is_at_home(host: str) -> bool:
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".local", ".lan", ".home.arpa", ".internal", ".localhost"))
