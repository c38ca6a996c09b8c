import shutil
import sqlite3
from contextlib import closing

from testing.programs import wait_until
from testing.realm import ScratchRealm

SCORES = """
from portal.doors.registry import door_named
print(door_named("kingdoms").scores(Realm.current(), 10))
"""


def is_mid_step(realm):
    with closing(sqlite3.connect(realm.folder / "data" / "realm.sqlite3")) as database:
        query = "SELECT 1 FROM portal_nightly_nightlyrun WHERE cursor > 0 AND steps_done != '[]'"
        return bool(database.execute(query).fetchone())


def test_a_night_killed_half_way_ends_as_if_it_had_run_straight_through(scratch_realm, tmp_path):
    realm = scratch_realm
    realm.command("config", "kingdoms.computer_lords=2")
    with ScratchRealm(tmp_path / "twin") as twin:
        shutil.copytree(realm.folder / "data", twin.folder / "data")
        undisturbed = twin.spawn("nightly", "--advance")

        doomed = realm.spawn("nightly", "--advance")
        wait_until(lambda: is_mid_step(realm), "the middle of the night")
        doomed.kill()
        doomed.wait()

        assert "Day 2 of kingdoms is done.\nIt is day 2." in realm.command("nightly").stdout
        assert "Kingdoms: the books balance." in realm.command("audit").stdout
        assert undisturbed.wait() == 0
        assert realm.python(SCORES) == twin.python(SCORES) != "[]"
