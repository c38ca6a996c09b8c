from argparse import ArgumentParser
from contextlib import ExitStack
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand
from django.db import connection
from django.urls import reverse

from portal.core.database import data_folder_held
from portal.doors.registry import open_realm
from portal.kit import caret
from portal.live.models import Presence
from portal.server.routing import move_computers_at_once, never_wait_for_redis, send_packets_at_once
from portal.server.web import free_port, is_loopback, serve_until_stopped
from portal.sysop.actions import setup_token


class Command(BaseCommand):
    help = "Runs the realm."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other machines in")
        parser.add_argument("--port", type=int, default=8000, help="0 takes any free one")

    def handle(self, *args: Any, **options: Any) -> None:
        from portal.server.jobs import jobs_in_threads  # Celery is slow to import, and --help needs none

        host = options["host"]
        with ExitStack() as running:
            if settings.EMBEDDED:
                running.enter_context(data_folder_held())
            port = free_port(host, options["port"])
            if is_loopback(host):
                settings.ALLOWED_HOSTS.append(host)
            elif not settings.PUBLIC_URL:
                settings.ALLOWED_HOSTS.append("*")  # on a home network, any of this machine's names will do
            greeting = _greeting(caret.plain(open_realm().name), settings.PUBLIC_URL or _address(host, port))
            never_wait_for_redis()
            send_packets_at_once()
            move_computers_at_once()
            if settings.EMBEDDED:
                Presence.objects.all().delete()  # every socket was this process's, and none is open yet
                running.enter_context(jobs_in_threads())
            connection.close()
            serve_until_stopped(host, port, lambda: print(greeting, flush=True))
        self.stdout.write("\nThe realm is closed.")


def _address(host: str, port: int) -> str:
    shown = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    return f"http://{shown}:{port}"


def _greeting(realm_name: str, address: str) -> str:
    lines = [f"{realm_name} is open at {address}/", f"Its data is in {settings.DATA_FOLDER}"]
    if token := setup_token():
        link = address + reverse("sysop:setup", args=[token])
        lines += ["", "This link makes you the sysop and names the realm. It works once:", f"  {link}", ""]
    if not settings.EMBEDDED:
        lines.append("Cluster mode: the days turn only while `doorkeep worker` and `doorkeep beat` run too.")
    return "\n".join([*lines, "Ctrl-C stops it."])
