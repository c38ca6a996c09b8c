import os
import re
import signal
import subprocess
import sys
from urllib.parse import urlsplit

import httpx
import psutil
import pytest

from testing.programs import PATIENCE, is_listening, wait_until
from testing.realm import ScratchRealm


class Demo:
    """Its user has a realm of their own, on servers that are not running."""

    def __init__(self, folder):
        self.own_data, self.temporary = folder / "own", folder / "temporary"
        self.temporary.mkdir()
        environment = os.environ | {
            "DOORKEEP_DATA": str(self.own_data),
            "DATABASE_URL": "not an address",
            "REDIS_URL": "not an address",
            "TMPDIR": str(self.temporary),
        }
        command = [sys.executable, "-m", "portal", "demo", "--no-browser"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        self.process = subprocess.Popen(command, env=environment, encoding="utf-8", **pipes)

    def read_to(self, words):
        said = ""
        while words not in said:
            line = self.process.stdout.readline()
            assert line, said
            said += line
        return said

    def press_enter(self):
        print(file=self.process.stdin, flush=True)
        return self.read_to("It is day")


@pytest.fixture
def demo(tmp_path):
    started = Demo(tmp_path)
    with started.process:
        yield started
        started.process.kill()


def test_the_demo_signs_a_rich_lord_into_a_war_and_leaves_nothing_behind(demo, tmp_path):
    greeting = demo.read_to("Ctrl-C")
    *realms, link = re.findall(r"http://\S+", greeting)
    assert (len(realms), "Traceback" in greeting) == (3, False)

    with httpx.Client(
        base_url=realms[0], follow_redirects=True, trust_env=False, timeout=PATIENCE
    ) as browser:
        assert browser.get(f"{link}x").status_code == 410
        assert "Wayfarer" in browser.get(link).text
        assert browser.get(link).status_code == 410
        assert "The Three Crowns" in browser.get("sysop/net/").text
        assert "Corvin Ashlock" in browser.get("kingdoms/realms/agents/").text
        assert re.search("rm(y of|ies from)", browser.get("kingdoms/news/").text)
        wait_until(lambda: "Bram" in browser.get("challenge/").text, "another realm's challenger")
        assert "It is day 4." in demo.press_enter()
        assert all("Day 4 " in browser.get(realm).text for realm in realms)

    names = []
    for folder in demo.temporary.iterdir():
        realm = ScratchRealm(tmp_path, DOORKEEP_DATA=str(folder))
        names += realm.python(AUDIT_AND_LIST).splitlines()
    assert names.count("forwarded by Corvin Ashlock") >= 1
    computer_lords = [name for name in names if not name.startswith("forwarded")]
    assert len(computer_lords) == len(set(computer_lords)) == 24

    demo.process.send_signal(signal.SIGINT)
    assert demo.process.wait(PATIENCE) == 0
    assert not any(is_listening(urlsplit(realm).port) for realm in realms)
    assert (list(demo.temporary.iterdir()), demo.own_data.exists()) == ([], False)


def test_killing_the_demo_stops_its_servers_and_removes_their_data(demo):
    demo.read_to("Linking")
    children = psutil.Process(demo.process.pid).children(recursive=True)
    assert sum("serve" in child.cmdline() for child in children) == 3
    demo.process.kill()
    assert "Traceback" not in demo.process.stdout.read()  # which ends when the last of them has
    wait_until(lambda: not any(demo.temporary.iterdir()), "the data to go")


AUDIT_AND_LIST = """
from django.core.management import call_command
import io
call_command("audit", stdout=io.StringIO())
print(*Character.objects.exclude(computer="").values_list("computer", flat=True), sep="\\n")
for missive in Missive.objects.filter(origin_name="Coldharrow").exclude(via=""):
    print("forwarded by", missive.agent_name)
"""
