"""Real processes, since a restore replaces the very database that a test would stand on."""

import shutil
import sqlite3
import stat
import uuid
from contextlib import closing
from pathlib import Path

import pytest

from portal.tests.processes.watching import complaint, override
from testing import programs
from testing.realm import ScratchRealm, interrupt

LOOPBACK = ("--allow-http", "--allow-private")
POPULATE = """
User.objects.create_user("^RÅsa")
User.objects.create_user("Gone").delete()
"""
EVERY_ROW = """
import hashlib, json
from django.apps import apps
plain = lambda value: bytes(value).hex() if isinstance(value, bytes | memoryview) else str(value)
for model in apps.get_models(include_auto_created=True):
    if model is Deed:  # backing up and restoring are logged
        continue
    rows = sorted(json.dumps(row, default=plain, sort_keys=True) for row in model.objects.values())
    print(model.__name__, len(rows), hashlib.sha256(str(rows).encode()).hexdigest())
"""
AWAIT = """
from portal.federation import pings
from testing.programs import wait_until
def ping():
    sent = Sent.objects.filter(packet_id=pings.ping(Peer.objects.get()), fate="answered")
    wait_until(sent.exists, "the pong")
    print(sent.get().packet_id)
"""


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """A stopped realm with a player, computer lords and an override, and its backup."""
    realm = ScratchRealm(tmp_path_factory.mktemp("original"))
    override(realm, "kingdoms/weapons.toml", "[eel-knife]\nprice = 61\n")
    realm.command("config", "realm.name=^YAvalon")
    realm.python(POPULATE)
    realm.backup, realm.rows = str(realm.folder / "backup.zip"), realm.python(EVERY_ROW)
    realm.command("backup", realm.backup)
    return realm


@pytest.fixture
def twin(original, scratch_realm):
    shutil.copytree(original.folder / "data", scratch_realm.folder / "data")
    return scratch_realm


def files_of(realm):
    data = realm.folder / "data"
    return {path.name: path.read_text() for path in [data / "secret-key", *data.glob("seeds/*/*")]}


def test_only_its_owner_can_read_a_backup(original):
    assert stat.S_IMODE((original.folder / "backup.zip").stat().st_mode) == 0o600


def test_a_backup_never_replaces_another_kind_of_file(twin):
    assert "left alone" in complaint(twin, "backup", str(twin.folder / "data" / "realm.sqlite3"))


def test_a_realm_goes_to_postgresql_and_back_unchanged(original, scratch_realm, postgres_server, tmp_path):
    database = programs.new_database(postgres_server, f"realm_{uuid.uuid4().hex}")
    grown, file = ScratchRealm(tmp_path / "grown", DATABASE_URL=database), str(tmp_path / "grown.zip")
    assert grown.command("restore", original.backup).stdout.startswith("Avalon is back")
    grown.command("backup", file)
    scratch_realm.command("restore", file)
    for realm in (grown, scratch_realm):
        # The second id was a deleted player's.
        assert realm.python(EVERY_ROW + "print(User.objects.create_user('New').pk)") == f"{original.rows}\n3"
        assert files_of(realm) == files_of(original)


def test_a_database_in_use_is_not_restored_over(original, postgres_server, tmp_path):
    import psycopg

    database = programs.new_database(postgres_server, f"realm_{uuid.uuid4().hex}")
    with psycopg.connect(database):
        realm = ScratchRealm(tmp_path, DATABASE_URL=database)
        assert "Stop every serve" in complaint(realm, "restore", original.backup, "--overwrite")


def test_a_realm_is_overwritten_only_when_told(original, twin):
    twin.python("User.objects.create_user('Later')")
    (twin.folder / "data/seeds/kingdoms/armour.toml").write_text("")
    assert "Avalon is here already. Add --overwrite" in complaint(twin, "restore", original.backup)
    twin.command("restore", original.backup, "--overwrite")
    rows, last_deed = twin.python(EVERY_ROW + "print(Deed.objects.last().words)").rsplit("\n", 1)
    assert (rows, files_of(twin)) == (original.rows, files_of(original))
    assert last_deed.startswith("Restored the backup of 20")


@pytest.mark.parametrize("start", [0, 8192])
def test_a_damaged_database_is_set_aside_and_never_backed_up(original, twin, start):
    database = twin.folder / "data" / "realm.sqlite3"
    database.write_bytes(damaged := database.read_bytes()[:start] + b"rot " * 9000)
    assert "damaged" in complaint(twin, "backup", str(twin.folder / "new.zip"))
    twin.command("restore", original.backup, "--overwrite")
    assert twin.python(EVERY_ROW) == original.rows
    assert [path.read_bytes() for path in database.parent.glob("damaged-*.sqlite3")] == [damaged]


def test_a_backup_of_the_first_release_still_opens(scratch_realm):
    """The stored file must never be made again."""
    scratch_realm.command("restore", str(Path(__file__).with_name("format-1.zip")))
    assert scratch_realm.python("print(Peer.objects.count(), User.objects.get().username)") == "0 Åsa"
    assert "the books balance" in scratch_realm.command("audit").stdout


def test_a_restore_that_dies_before_its_new_epoch_leaves_the_realm_as_it_was(original, twin):
    twin.python("User.objects.create_user('Later')")
    dying = "import os; from portal.backup.restoring import *; recovery.recover = lambda _: os._exit(0)"
    assert twin.python(f"{dying}; print(restore(Path({original.backup!r}), True))") == ""
    assert twin.python("print(User.objects.count())") == "2"


def test_a_backup_from_a_newer_release_is_refused(twin, tmp_path):
    with closing(sqlite3.connect(twin.folder / "data" / "realm.sqlite3")) as database, database:
        database.execute(
            "INSERT INTO django_migrations VALUES (999, 'portal_core', '0099_later', '2040-01-01')"
        )
    twin.command("backup", file := str(tmp_path / "new.zip"))
    assert "portal_core.0099_later is unknown" in complaint(twin, "restore", file, "--overwrite")


def test_a_mistake_in_an_override_does_not_stop_a_restore(twin, tmp_path):
    (twin.folder / "data/seeds/kingdoms/weapons.toml").write_text("[eel-knife]\nprice = 'dear'\n")
    twin.command("backup", file := str(tmp_path / "slip.zip"))
    assert "Mend this override" in twin.command("restore", file, "--overwrite").stdout


def test_a_restored_realm_keeps_its_newer_key_and_recovers_what_it_forgot(twin, tmp_path):
    with ScratchRealm(tmp_path / "hub") as hub:
        hub.serve()
        server, file = twin.serve(), str(tmp_path / "live.zip")
        hub.command("realm", "create", "Ring", "--address", hub.url, *LOOPBACK)
        twin.command("realm", "join", hub.command("realm", "invite").stdout, "--address", twin.url, *LOOPBACK)
        twin.command("backup", file)
        assert "Another Doorkeep is using" in complaint(twin, "restore", file, "--overwrite")
        twin.command("realm", "rotate-key", "--yes")
        forgotten, key = twin.python(AWAIT + "ping(); print(Realm.current().public_key.hex())").split()
        interrupt(server)

        twin.command("restore", file, "--overwrite")
        assert "): recovering" in twin.command("realm", "list").stdout
        twin.serve()
        facts = f"Sent.objects.get(packet_id='{forgotten}').debit, Realm.current().public_key.hex()"
        assert twin.python(AWAIT + f"ping(); print({facts})").split()[1:] == ["again", key]
        assert "Avalon answered" in hub.command("realm", "ping", "avalon", "--wait=60").stdout
