"""Real processes, on a database that is older or newer than the code."""

import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

from portal.tests.processes.watching import complaint


def run_sql(database, statement):
    with closing(sqlite3.connect(database)) as connection, connection:
        return connection.execute(statement).fetchall()


def test_an_upgrade_is_backed_up_first_and_a_newer_database_can_only_be_restored_over(scratch_realm):
    realm, data = scratch_realm, scratch_realm.folder / "data"
    for member in ("realm.sqlite3", "secret-key"):
        with ZipFile(Path(__file__).with_name("format-1.zip")) as first_release:
            first_release.extract(member, data)
    database, applied = data / "realm.sqlite3", "SELECT app, name FROM django_migrations"
    before = run_sql(database, applied)

    (data / "backups").touch()  # in the folder's way
    assert "not upgraded, for want of a backup" in complaint(realm, "migrate")
    assert run_sql(database, applied) == before
    (data / "backups").unlink()

    realm.command("audit")
    [backup] = data.glob("backups/upgrade-*.zip")
    with ZipFile(backup) as saved:
        assert run_sql(saved.extract("realm.sqlite3", realm.folder), applied) == before
    assert len(run_sql(database, applied)) > len(before)

    run_sql(database, "INSERT INTO django_migrations VALUES (998, 'chess', '0001_initial', '2040-01-01')")
    realm.command("migrate")  # a door that has been removed is no obstacle, and there is nothing to save for
    assert list(data.glob("backups/*")) == [backup]

    run_sql(database, "INSERT INTO django_migrations VALUES (999, 'portal_core', '0099_later', '2040-01-01')")
    assert "newer Doorkeep: portal_core.0099_later" in complaint(realm, "serve", "--port", "0")
    realm.command("restore", str(backup), "--overwrite")
    assert ("portal_core", "0099_later") not in run_sql(database, applied)
