"""A real realm in processes of its own, on a scratch data folder."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

from testing.programs import PATIENCE, free_port, is_listening, wait_until


class ScratchRealm:
    def __init__(self, folder, **environment):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        ours = ("DJANGO_", "DOORKEEP_", "DATABASE_URL", "REDIS_URL")
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        self.environment |= {"DOORKEEP_DATA": str(self.folder / "data"), **environment}
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.processes = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.processes:
            process.kill()
            process.wait()

    @property
    def log(self):
        return (self.folder / "log").read_text(encoding="utf-8")

    @property
    def setup_link(self):
        return re.search(r"http://\S+/sysop/setup/\S+", self.log)[0]

    def command(self, *arguments, check=True):
        done = subprocess.run(
            [sys.executable, "-m", "portal", *arguments],
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
            timeout=2 * PATIENCE,
        )
        assert not (check and done.returncode), done.stderr
        return done

    def python(self, code):
        """Runs code beside the server, with every model imported, and gives what it printed."""
        return self.command("shell", "-v0", "-c", code).stdout.strip()

    def spawn(self, *arguments):
        with (self.folder / "log").open("a") as log:
            command = [sys.executable, "-m", "portal", *arguments]
            process = subprocess.Popen(command, env=self.environment, stdout=log, stderr=log)
        self.processes.append(process)
        return process

    def serve(self, port=None):
        port = port or self.port
        greetings = self.log.count("Ctrl-C") if (self.folder / "log").exists() else 0
        server = self.spawn("serve", "--port", str(port))

        def has_answered():
            return server.poll() is not None or (self.log.count("Ctrl-C") > greetings and is_listening(port))

        wait_until(has_answered, "the server")
        assert server.poll() is None, self.log
        return server


def interrupt(process):
    """Ctrl-C. Gives the exit code."""
    process.send_signal(signal.SIGINT)
    return process.wait(PATIENCE)
