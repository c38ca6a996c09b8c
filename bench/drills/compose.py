"""Plays on the services of docker-compose.yml through a real Caddy. It needs no container engine."""

import re
import shutil
import ssl
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import psutil
from websockets.sync.client import connect

from bench._report import Figure, report
from bench.drills._compose_stack import Stack, read_services
from testing import programs
from testing.programs import wait_until
from testing.sockets import Tab

PASSWORD = "turnips-by-moonlight"


def holds(claim: str, is_so: object) -> Figure:
    return Figure(claim, bool(is_so), at_least=1)


def needs_a_password() -> bool:
    try:
        read_services(DOORKEEP_URL="https://localhost")
    except ValueError as error:
        return "POSTGRES_PASSWORD" in str(error)
    return False


def submit(client: httpx.Client, path: str, **fields: str) -> httpx.Response:
    [token, *_] = re.findall(r'name="csrfmiddlewaretoken" value="([^"]+)"', client.get(path).text)
    return client.post(path, data={"csrfmiddlewaretoken": token, **fields})


def pages(stack: Stack, client: httpx.Client, setup_path: str) -> Iterator[Figure]:
    fields = {"name": "Avalon", "username": "Morgan", "password1": PASSWORD, "password2": PASSWORD}
    answer = submit(client, setup_path, time_zone="UTC", **fields)
    yield holds("The setup link works over TLS", answer.is_redirect and client.get("/sysop/").is_success)
    yield holds("Cookies are secure-only", all(cookie.secure for cookie in client.cookies.jar))
    yield holds("Pages send HSTS", "strict-transport-security" in client.get("/").headers)
    plain = client.get(f"http://localhost:{stack.http_port}/")
    yield holds("Plain HTTP is redirected", plain.headers.get("location", "").startswith("https://"))
    for command in ("check --deploy --fail-level WARNING", "doctor"):
        yield holds(f"{command} is clean", not stack.realm.command(*command.split(), check=False).returncode)


def sockets(stack: Stack, client: httpx.Client, trust: ssl.SSLContext) -> Iterator[Figure]:
    headers = {"Origin": stack.url, "Cookie": "; ".join(map("=".join, client.cookies.items()))}
    address = f"wss://localhost:{stack.https_port}/live/"
    with (
        connect(address, ssl=trust, additional_headers=headers, proxy=None) as one,
        connect(address, ssl=trust, additional_headers=headers, proxy=None) as other,
    ):
        speaker, hearer = Tab(one), Tab(other)  # Caddy gives each server one in turn
        hearer.watch({"wall": 0})
        speaker.say("wall", "Hello")
        yield holds("A line crosses between two WebSockets", hearer.hear(1) == ["Hello"])


def jobs(stack: Stack, client: httpx.Client) -> Iterator[Figure]:
    yield holds("Worker and beat pass their health checks", all(map(stack.is_healthy, ("worker", "beat"))))
    stack.realm.spawn("worker")
    stack.realm.command("nightly", "--advance")
    wait_until(lambda: "nightly backup is made" in stack.realm.log, "the night's backup")
    submit(client, "/sysop/backups/")
    wait_until(lambda: "manual backup is made" in stack.realm.log, "the sysop's backup")
    yield Figure("Backups of one night, with two workers", stack.realm.log.count("nightly backup"), "", 1, 1)
    yield holds("The panel lists them", client.get("/sysop/backups/").text.count(".zip") == 2)


def upgrade(stack: Stack) -> Iterator[Figure]:
    """All are started together on a database that is one migration behind."""
    stack.realm.command("migrate", "portal_backup", "zero")
    before = stack.realm.log.count("will now be upgraded")
    codes = [each.wait() for each in [stack.realm.spawn("audit") for _ in range(3)]]
    made = stack.realm.log.count("will now be upgraded") - before
    yield Figure("Backups of an upgrade that three begin", 0 if any(codes) else made, "", 1, 1)


def outages(stack: Stack, client: httpx.Client, setup_path: str) -> Iterator[Figure]:
    stack.running["web1"].kill()
    stack.running["web1"].wait()
    yield holds("It serves with one Daphne killed", all(client.get("/healthz").is_success for _ in range(6)))
    for process in stack.realm.processes:
        if process is not stack.running["caddy"]:
            process.kill()
    client.get(setup_path)
    wait_until(lambda: "http.log.error" in stack.realm.log, "Caddy to log the failure")
    logged = "".join(line for line in stack.realm.log.splitlines() if line != f"  {stack.url}{setup_path}")
    yield Figure("Secrets in the logs", sum(map(logged.count, (setup_path, stack.password))), at_most=0)
    yield Figure("Tracebacks", logged.count("Traceback"), at_most=0)


def drill(stack: Stack) -> Iterator[Figure]:
    yield holds("Compose wants a password", needs_a_password())
    stack.up()
    listening = {each.laddr[0] for each in psutil.Process(stack.running["caddy"].pid).net_connections()}
    assert listening == {"127.0.0.1"}, listening
    trust = ssl.create_default_context(cafile=stack.authority)
    [setup_path, *_] = re.findall(r"/sysop/setup/\S+", stack.realm.log)
    with httpx.Client(
        base_url=stack.url, verify=trust, headers={"Origin": stack.url}, trust_env=False, timeout=60
    ) as client:
        yield from pages(stack, client, setup_path)
        yield from sockets(stack, client, trust)
        yield from jobs(stack, client)
        yield from outages(stack, client, setup_path)
    yield from upgrade(stack)


def main() -> None:
    has_compose = shutil.which("docker-compose") or shutil.which("docker")
    if not (has_compose and shutil.which("caddy") and programs.find_postgres() and programs.find_redis()):
        sys.exit("This drill needs Caddy, PostgreSQL, Redis and Docker Compose 2 or later.")
    with TemporaryDirectory(prefix="doorkeep-compose-") as folder, Stack(Path(folder)) as stack:
        try:
            figures = list(drill(stack))
        except Exception:
            print(stack.realm.log, file=sys.stderr)
            raise
    report(*figures)


if __name__ == "__main__":
    main()
