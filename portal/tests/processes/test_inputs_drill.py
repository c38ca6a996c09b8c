"""A slice of the inputs drill passes, and the drill notices each kind of fault."""

import json
import logging
import subprocess
import sys

import pytest
from django.http import HttpResponse
from django.urls import path

from bench.drills._inputs import trials
from bench.drills._inputs.callers import Caller
from bench.drills._inputs.findings import Findings, Plan
from bench.drills._inputs.odd import MARKUP
from portal.core.folders import FILES


def swallows(request):
    logging.getLogger("portal.test").error("Something went wrong.")
    return HttpResponse("All is well.")


urlpatterns = [
    path("sound/", lambda request: HttpResponse("All is well.")),
    path("raises/", lambda request: int(request.POST["text"])),
    path("swallows/", swallows),
    path("repeats/", lambda request: HttpResponse(request.POST["text"])),
]


@pytest.fixture
def found(db, settings, monkeypatch):
    settings.ROOT_URLCONF = __name__
    monkeypatch.setattr(trials, "FOUND", Findings())
    monkeypatch.setattr(logging.getLogger(), "handlers", [])
    trials.begin()
    return trials.FOUND


@pytest.mark.parametrize(("page", "faults"), [("sound", 0), ("raises", 1), ("swallows", 1), ("repeats", 1)])
def test_a_fault_is_noticed_and_printed_with_its_input(found, capsys, page, faults):
    with trials.Group("forms", Plan(7, 1, ())).trial("Ann posts markup"):
        Caller("Ann").post(f"/{page}/", {"text": MARKUP})
    assert len(found.faults) == capsys.readouterr().err.count("FAULT. Ann posts markup") == faults


def test_a_slice_finds_no_fault():
    groups = ("engines", "wire", "frames")
    arguments = ("--json", "--database", "sqlite", "--size", "0.05", "--only", *groups)
    command = [sys.executable, "-m", "bench.drills.inputs", *arguments]
    done = subprocess.run(command, cwd=FILES, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["SQLite: frames accepted"] > 0
