"""What a keeper does to its realm when the demo asks."""

import subprocess
import sys
from contextlib import ExitStack, suppress

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction
from django.http import HttpRequest

from portal.accounts.models import User
from portal.challenge import rivals
from portal.challenge import tasks as challenge_tasks
from portal.core.database import prepare_database
from portal.core.models import Realm
from portal.doors.door import Stage
from portal.doors.registry import all_doors, door_named, open_realm
from portal.federation import calls, exchange, invitations, membership
from portal.federation.addresses import Policy
from portal.federation.models import Net, Peer, Sent
from portal.kit.refusal import Refusal
from portal.nightly.calendar import begin_day_early
from portal.nightly.runner import run_due
from portal.server.web import free_port
from portal.sysop.actions import configure_realm

HOST = "127.0.0.1"
_ON_LOOPBACK = Policy(allow_http=True, allow_private=True)

servers = ExitStack()


def open_stage(number: int, name: str) -> tuple[str, str]:
    """Makes the realm and serves it. Gives its id and its address."""
    prepare_database()
    configure_realm({"name": name})
    for door in all_doors():
        if door.demo:
            door.demo.cast(number)
    return open_realm().public_id, _serve()


def found_net(name: str, address: str) -> None:
    membership.found(name, address, _ON_LOOPBACK)


def invite() -> str:
    return invitations.invite()


def join_net(code: str, address: str) -> None:
    membership.join(code, address, _ON_LOOPBACK)


def admit_visitor(handle: str, password: str) -> str:
    """Makes the sysop, and gives the cookie of a session in which they are signed in."""
    request = HttpRequest()
    request.session = SessionStore()
    auth.login(request, User.objects.create_superuser(handle, password))
    request.session.save()
    return f"{settings.SESSION_COOKIE_NAME}={request.session.session_key}"


@transaction.atomic
def play_scene(slug: str, scene: int, realm_ids: list[str], handle: str) -> None:
    if demo := door_named(slug).demo:
        demo.scenes[scene].play(Stage(Realm.current(), realm_ids, handle))


def keep_up_the_challenge() -> None:
    challenge_tasks.sweep()


def enter_a_rival(number: int) -> None:
    rivals.enter_a_rival(number)


def begin_day() -> int:
    begin_day_early()
    return Realm.current().day


def run_night() -> None:
    """In one transaction, which spares it a commit and a pause after every batch."""
    with transaction.atomic():
        failures = [run.error for run in run_due(retry_at_once=True, pausing=False) if run.failed_at]
    if failures:
        raise Refusal(f"The night failed: {failures[0]}")


def hurry_couriers() -> bool:
    """Calls each peer now, instead of at the server's next sweep. Says whether anything was under way."""
    was_busy = Sent.objects.filter(acknowledged=False).exists()
    for peer in Peer.objects.current():
        if exchange.has_news_for(net := Net.required(), peer):
            was_busy = True
            with suppress(Refusal):
                calls.call(net, peer)
    return was_busy


def _serve() -> str:
    port = free_port(HOST, 0)
    command = [sys.executable, "-m", "portal", "serve", "--host", HOST, "--port", str(port)]
    server = servers.enter_context(
        subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)
    )
    servers.callback(server.kill)  # its data is about to be removed, so there is nothing to finish
    if not (server.stdout and server.stdout.readline()):
        raise Refusal("One of the demo's servers did not start.")
    return f"http://{HOST}:{port}"
