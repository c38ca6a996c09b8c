"""Runs the services of docker-compose.yml as plain processes on loopback, each container name a port."""

import json
import os
import re
import secrets
import shutil
import subprocess
import sys
from contextlib import ExitStack
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Any

from testing import programs
from testing.programs import free_port, is_listening, wait_until
from testing.realm import ScratchRealm

ROOT = Path(__file__).resolve().parents[2]
# Caddy signs for itself, calls nobody, and keeps out of the system's trust store.
ON_ITS_OWN = """{{
    admin off
    local_certs
    skip_install_trust
    ocsp_stapling off
    default_bind 127.0.0.1
    http_port {http}
    https_port {https}
    storage file_system {folder}
"""


def read_services(**variables: str) -> dict[str, Any]:
    """As Compose itself reads them. It needs no engine for that."""
    compose = ["docker-compose"] if shutil.which("docker-compose") else ["docker", "compose"]
    command = [*compose, "--env-file", os.devnull, "config", "--format", "json"]
    bare = {name: os.environ[name] for name in ("PATH", "HOME") if name in os.environ}
    done = subprocess.run(command, cwd=ROOT, env=bare | variables, capture_output=True, text=True)
    if done.returncode:
        raise ValueError(done.stderr)
    return dict(json.loads(done.stdout)["services"])


class Stack(ExitStack):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.http_port, self.https_port, self.password = free_port(), free_port(), secrets.token_hex(16)
        self.url = f"https://localhost:{self.https_port}"
        self.services = read_services(DOORKEEP_URL=self.url, POSTGRES_PASSWORD=self.password)
        self.ports = {name: free_port() for name in self.services if name.startswith("web")}
        self.realm = ScratchRealm(folder)
        self.authority = folder / "caddy/pki/authorities/local/root.crt"
        self.running: dict[str, subprocess.Popen[bytes]] = {}

    def up(self) -> None:
        server, redis = self.enter_context(programs.postgres()), self.enter_context(programs.Redis())
        programs.new_database(server, "doorkeep")
        self.ports |= {"postgres": int(server.rsplit(":", 1)[1]), "redis": redis.port}
        self.enter_context(self.realm).environment |= self._environment("migrate")
        needs = {name: service.get("depends_on", {}) for name, service in self.services.items()}
        for name in TopologicalSorter(needs).static_order():
            if name == "caddy":
                self._start_caddy()
            elif self.services[name]["image"] == "doorkeep":
                self.start(name)
            if name != "caddy":
                self._await(name)

    def start(self, name: str) -> None:
        self.realm.environment |= self._environment(name)
        self.running[name] = self.realm.spawn(*self._moved(name, self.services[name]["command"]))

    def is_healthy(self, name: str) -> bool:
        _, program, *arguments = self.services[name]["healthcheck"]["test"]
        ours = {"doorkeep": [sys.executable, "-m", "portal"], "python": [sys.executable]}
        command = [*ours.get(program, [program]), *self._moved(name, arguments)]
        environment = self.realm.environment | {"no_proxy": "*"}
        return not subprocess.run(command, env=environment, capture_output=True).returncode

    def _await(self, name: str) -> None:
        if name == "migrate":
            assert self.running.pop(name).wait() == 0, self.realm.log
        elif name in self.ports:
            wait_until(lambda: self.is_healthy(name), name)

    def _moved(self, name: str, words: list[str]) -> list[str]:
        own = {"postgres": "5432", "redis": "6379"}.get(name, "8000")
        return [
            each.replace("0.0.0.0", "127.0.0.1").replace(own, str(self.ports.get(name))) for each in words
        ]

    def _environment(self, name: str) -> dict[str, str]:
        text = json.dumps(self.services[name]["environment"])
        for host, port in self.ports.items():
            text = re.sub(rf"\b{host}:\d+", f"127.0.0.1:{port}", text)
        return dict(json.loads(text))

    def _start_caddy(self) -> None:
        folder = self.realm.folder
        options = ON_ITS_OWN.format(http=self.http_port, https=self.https_port, folder=folder / "caddy")
        shipped = Path(self.services["caddy"]["volumes"][0]["source"]).read_text()
        (folder / "Caddyfile").write_text(shipped.replace("\n{\n", f"\n{options}", 1))
        assert "local_certs" in (folder / "Caddyfile").read_text()
        with (folder / "log").open("a") as log:
            self.running["caddy"] = subprocess.Popen(
                [str(shutil.which("caddy")), "run", "--config", "Caddyfile"],
                cwd=folder,
                env=self._environment("caddy") | {"HOME": str(folder)},
                stdout=log,
                stderr=log,
            )
        self.realm.processes.append(self.running["caddy"])
        wait_until(lambda: is_listening(self.https_port), "Caddy")
        wait_until(lambda: list(folder.glob("caddy/certificates/local/localhost/*.json")), "its certificate")
