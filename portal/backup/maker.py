"""A process that makes one backup at low priority, so that it takes no time from a server or a worker."""

import os
import sys
import threading

import django
from django.core.exceptions import ImproperlyConfigured
from django.db import DatabaseError

from portal.core.outages import explained
from portal.kit.refusal import Refusal


def _end_with_parent() -> None:
    """Another worker will take over its claim, so this must not go on."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def main(occasion: str) -> int:
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(10)
    try:
        django.setup()
        from portal.backup import shelf  # its models need Django to be set up

        shelf.add(shelf.Occasion(occasion))
    except (Refusal, ImproperlyConfigured, DatabaseError) as error:
        print((explained(error) or str(error))[:500])
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
