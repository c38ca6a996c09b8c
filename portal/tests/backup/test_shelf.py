import os
from datetime import timedelta
from types import SimpleNamespace

import pytest

from portal.backup import shelf
from portal.backup.shelf import Occasion
from portal.kit.refusal import Refusal

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def empty_backups(settings, tmp_path, monkeypatch, clock):
    settings.DATA_FOLDER = tmp_path
    monkeypatch.setattr(shelf, "back_up", lambda path: path.touch())


def make(clock, occasion, count, **apart):
    for _ in range(count):
        shelf.add(occasion)
        clock.shift(timedelta(**apart))


def kept(layout):
    return [each.at.strftime(layout) for each in shelf.contents()]


def test_a_week_of_nights_is_kept_and_the_first_of_each_of_four_weeks(clock):
    make(clock, Occasion.NIGHTLY, 30, days=1)  # June 2030, whose Mondays are the 3rd, 10th, 17th and 24th
    assert kept("%d") == ["30", "29", "28", "27", "26", "25", "24", "17", "10", "03"]


def test_an_upgrade_that_keeps_failing_cannot_push_out_the_backup_before_it(clock):
    make(clock, Occasion.UPGRADE, 10, minutes=1)
    assert kept("%H:%M") == ["12:09", "12:00"]


def test_one_kind_never_pushes_out_another_or_the_sysops_own_files(clock):
    make(clock, Occasion.NIGHTLY, 1, minutes=1)
    own = [shelf.folder() / name for name in ("manual-keep.zip", "avalon.zip", "old-20200101-000000.zip")]
    for path in own:
        path.touch()
    make(clock, Occasion.MANUAL, 5, minutes=1)
    assert kept("%M") == ["05", "04", "03", "00"]
    assert all(path.exists() for path in own)


def test_a_clock_that_was_set_back_does_not_cost_the_new_backup(clock):
    make(clock, Occasion.MANUAL, 3, minutes=1)
    clock.shift(timedelta(days=-400))
    assert shelf.add(Occasion.MANUAL).exists()


def test_a_backup_that_would_fill_the_disk_is_not_begun_and_costs_no_old_one(clock, monkeypatch):
    make(clock, Occasion.MANUAL, 3, minutes=1)
    monkeypatch.setattr(shelf.shutil, "disk_usage", lambda path: SimpleNamespace(free=5 * 10**6))
    with pytest.raises(Refusal, match="5 MB are free"):
        shelf.add(Occasion.MANUAL)
    assert kept("%M") == ["02", "01", "00"]


def test_what_a_killed_backup_left_is_cleared_after_a_day(tmp_path):
    for name, hours in ((".backup-stale", 25), (".backup-fresh", 23)):
        (tmp_path / name).mkdir()
        os.utime(tmp_path / name, (shelf.clock.now().timestamp() - hours * 3600,) * 2)
    shelf.add(Occasion.NIGHTLY)
    assert [path.name for path in tmp_path.glob(".backup-*")] == [".backup-fresh"]
