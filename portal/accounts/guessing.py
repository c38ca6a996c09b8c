"""Throttles on guessing passwords and recovery codes, and on making accounts."""

import ipaddress
from collections.abc import Callable
from datetime import timedelta
from typing import TypeVar

from django.db import transaction
from django.http import HttpRequest

from portal.core.throttle import Throttle
from portal.kit.handles import spelling_of

T = TypeVar("T")

_WINDOW = timedelta(minutes=15)
_TOO_MANY = "Too many wrong tries."
# The tight limit is for one name from one address, so that a stranger cannot easily lock a player out.
BY_PAIR = Throttle("guesses at a name from an address", 10, _WINDOW, _TOO_MANY)
BY_ADDRESS = Throttle("guesses from an address", 100, _WINDOW, _TOO_MANY)
BY_NAME = Throttle("guesses at a name", 200, _WINDOW, _TOO_MANY)
SIGN_UPS = Throttle("sign-ups", 60, timedelta(hours=1), "Too many accounts have been made from your address.")


def address_of(request: HttpRequest) -> str:
    """Who is asking. One IPv6 household has a whole /64."""
    remote = str(request.META.get("REMOTE_ADDR", ""))
    try:
        address = ipaddress.IPv6Address(remote)
    except ValueError:
        return remote
    return str(address.ipv4_mapped or ipaddress.ip_network((address, 64), strict=False))


def guess(address: str, name: str, attempt: Callable[[], T]) -> T:
    """Runs an attempt at a secret. Only one that comes back empty-handed counts against the limits."""
    spelling = spelling_of(name)
    tallies = [(BY_ADDRESS, address), (BY_NAME, spelling), (BY_PAIR, f"{address} {spelling}")]
    with transaction.atomic():
        for throttle, who in tallies:
            throttle.spend(who)
    if found := attempt():
        for throttle, who in tallies:
            throttle.refund(who)
    return found
