"""Daphne, listening on one address."""

import errno
import gc
import ipaddress
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

from channels.routing import get_default_application
from django.conf import settings

from portal.kit.refusal import Refusal

OPEN_FILES = 10_240
BACKLOG = 2048  # connections not yet accepted, as when every tab redials after a restart


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def free_port(host: str, port: int) -> int:
    """The port, or any free one for 0. Daphne would report a failure only after it had seemed to start."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as trial:
            return int(trial.getsockname()[1])
    except OverflowError:
        raise Refusal("A port is a number from 0 to 65535.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal(
                f"Port {port} is taken. Stop what is using it, or choose another with --port."
            ) from None
        raise Refusal(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None


def allow_many_connections() -> None:
    """Many systems start a process with room for only 1,024 open files, or 256, and let it ask for more."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(OPEN_FILES, most)
        if 0 <= now < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def serve_until_stopped(host: str, port: int, when_ready: Callable[[], None]) -> None:
    from daphne.endpoints import build_endpoint_description_strings
    from daphne.server import Server  # installs Twisted's reactor, which no other command wants

    from portal.server.bodies import bound_requests

    bound_requests()
    allow_many_connections()
    application, proxied = get_default_application(), settings.BEHIND_PROXY
    # Or a busy job or wave holds up each page for many milliseconds. A cluster's jobs are elsewhere.
    sys.setswitchinterval(0.0005 if settings.EMBEDDED else 0.002)
    gc.freeze()  # or each full collection stops everything while it walks through all of Django
    gc.set_threshold(10_000)  # a page makes that many objects, and nearly all die by themselves
    Server(
        application,
        [f"{each}:backlog={BACKLOG}" for each in build_endpoint_description_strings(host=host, port=port)],
        ready_callable=when_ready,
        proxy_forwarded_address_header="X-Forwarded-For" if proxied else None,
        proxy_forwarded_proto_header="X-Forwarded-Proto" if proxied else None,
    ).run()
