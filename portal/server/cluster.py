from django.conf import settings
from django.db import connection

from portal.doors.registry import open_realm
from portal.kit.refusal import Refusal
from portal.server.routing import move_computers_at_once, send_packets_at_once


def run_celery(*arguments: str) -> None:
    from portal.celery import app

    if settings.EMBEDDED:
        raise Refusal("Without REDIS_URL, `doorkeep serve` runs the worker and the beat itself.")
    open_realm()
    send_packets_at_once()
    move_computers_at_once()
    connection.close()
    app.start(["--quiet", *arguments])
