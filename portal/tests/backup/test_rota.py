import threading
from datetime import timedelta

import pytest

from portal.backup import rota, shelf, tasks
from portal.backup.models import Rota
from portal.backup.shelf import Occasion
from portal.core.models import Realm
from portal.nightly.calendar import begin_day_early
from portal.sysop.dashboard import health
from portal.sysop.models import Deed
from portal.tests.visits import browser_of, text_of
from testing.parallel import race
from testing.programs import PATIENCE, wait_until

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def quiet_realm(settings, tmp_path, turnips):
    settings.DATA_FOLDER = tmp_path


def finding():
    return next(each for each in health.findings(Realm.current()) if each.part == "Backups")


def test_each_new_day_has_one_backup():
    assert rota.claim() is None
    begin_day_early()
    claim = rota.claim()
    assert (claim.occasion, rota.claim()) == (Occasion.NIGHTLY, None)
    rota.finish(claim, "")
    assert rota.claim() is None
    begin_day_early()
    assert rota.claim().day == 3


@pytest.mark.django_db(transaction=True)
def test_of_racing_workers_one_makes_it():
    begin_day_early()
    assert sum(map(bool, race(*[rota.claim] * 4))) == 1


@pytest.mark.django_db(transaction=True)
def test_the_worker_is_free_while_the_backup_is_made(monkeypatch):
    may_end = threading.Event()
    monkeypatch.setattr(tasks, "_run_maker", lambda occasion: "" if may_end.wait(PATIENCE) else "Held up.")
    begin_day_early()
    tasks.back_up_if_due()
    assert rota.is_busy(Rota.current())
    may_end.set()
    wait_until(lambda: "backup" not in {each.name for each in threading.enumerate()}, "the backup")
    assert (Rota.current().day, Rota.current().error) == (2, "")


def test_a_dead_workers_backup_is_taken_over_but_not_a_slow_ones(clock):
    begin_day_early()
    rota.claim()
    clock.shift(timedelta(seconds=90))
    rota.renew()
    clock.shift(timedelta(seconds=90))
    assert rota.claim() is None
    clock.shift(timedelta(seconds=30))
    assert rota.claim().day == 2


def test_a_failure_is_shown_and_tried_again_in_half_an_hour(clock, sysop):
    begin_day_early()
    rota.finish(rota.claim(), "The disk is full.")
    assert finding()[1:3] == ("The last one failed. The disk is full.", "Mend that, then back up now.")
    assert "failed just now. The disk is full." in text_of(browser_of(sysop).get("/sysop/backups/"))
    clock.shift(timedelta(minutes=29))
    assert rota.claim() is None
    clock.shift(timedelta(minutes=1))
    assert rota.claim().occasion is Occasion.NIGHTLY


def test_only_the_sysop_can_ask_for_one_and_that_is_logged(sysop, alice):
    assert browser_of(alice).post("/sysop/backups/").status_code == 403
    assert rota.claim() is None
    assert "on its way" in text_of(browser_of(sysop).post("/sysop/backups/", follow=True))
    assert Deed.objects.get().words == "Asked for a backup."
    rota.finish(claim := rota.claim(), "")
    assert (claim.occasion, rota.claim()) == (Occasion.MANUAL, None)


def test_a_request_made_during_a_backup_gets_its_own():
    begin_day_early()
    nightly = rota.claim()
    rota.ask()
    rota.finish(nightly, "")
    assert rota.claim().occasion is Occasion.MANUAL


def test_the_dashboard_minds_a_missing_or_stale_backup(clock, sysop):
    assert finding()[1:3] == ("The first is made as day 2 begins.", "")
    begin_day_early()
    clock.shift(timedelta(days=1))
    assert finding()[1:3] == ("There is none in the data folder.", "Back up now, and check the worker.")
    shelf.folder().mkdir()
    (shelf.folder() / "nightly-20300602-090000.zip").write_bytes(b"z" * 2048)
    assert finding()[1:3] == ("1 backup kept. The newest was made 3\xa0hours ago.", "")
    assert "nightly-20300602-090000.zip 2.0 KB" in text_of(browser_of(sysop).get("/sysop/backups/"))
    clock.shift(timedelta(days=2))
    assert finding().fix
