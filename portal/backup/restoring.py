"""Puts a realm back from a backup.

All the work is done on a copy, down to the new epoch. The copy then takes the realm's place in one step.
"""

import shutil
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, DataError, IntegrityError, OperationalError, connection

from portal.backup import archive, databases
from portal.backup.archive import DATABASE, SECRET_KEY, Manifest
from portal.backup.saving import overrides_in, stored_realm
from portal.core import clock
from portal.core.database import (
    check_connection,
    data_folder_held,
    newer_migrations,
    prepare_database,
    unknown_migrations,
)
from portal.core.files import written_whole
from portal.doors.registry import all_doors
from portal.federation import recovery
from portal.federation.models import Net
from portal.kit import caret
from portal.kit.content import ContentError
from portal.kit.refusal import Refusal
from portal.kit.text import clean_line

_PATIENCE_SECONDS = 2
_OTHER_CLIENTS = """SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid() AND backend_type = 'client backend'"""


@dataclass
class Restored:
    manifest: Manifest
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Present:
    """What is about to be overwritten."""

    keepsake: recovery.Keepsake | None = None
    is_damaged: bool = False


def restore(path: Path, overwrite: bool = False) -> Restored:
    with data_folder_held(), _workroom() as folder:
        done = Restored(archive.unpack(path, folder))
        with databases.sqlite_file(folder / DATABASE):
            _check_and_migrate(done.manifest)
        present = _look_at_present(overwrite)
        with databases.sqlite_file(folder / DATABASE):
            done.notes += _load_content(folder)
            recovery.recover(present.keepsake)
            done.notes += _notes_on_net(present)
        done.notes += _install_database(folder / DATABASE, present)
        _install_files(folder)
    return done


@contextmanager
def _workroom() -> Iterator[Path]:
    folder = settings.DATA_FOLDER / ".restoring"
    shutil.rmtree(folder, ignore_errors=True)  # left by a restore that was killed
    try:
        folder.mkdir(mode=0o700)
        yield folder
    except OSError as error:
        raise Refusal(f"The restore stopped at {error.filename or folder}: {error.strerror}.") from None
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _check_and_migrate(manifest: Manifest) -> None:
    try:
        is_sound = databases.is_sound() and stored_realm()
    except DatabaseError:
        is_sound = False
    if not is_sound:
        raise Refusal("That backup is damaged: its database cannot be read.")
    if unknown := unknown_migrations():
        raise Refusal(
            f"That backup, made by Doorkeep {clean_line(manifest.doorkeep)[:20]}, needs a newer release "
            f"or a door that is not installed here: {clean_line(unknown[0])[:100]} is unknown."
        )
    call_command("migrate", verbosity=0, interactive=False)


def _look_at_present(overwrite: bool) -> _Present:
    if connection.vendor == "postgresql":
        _refuse_if_in_use()
    is_damaged = connection.vendor == "sqlite" and _is_damaged()
    if not overwrite and is_damaged:
        raise Refusal("The database here is damaged. Add --overwrite to set it aside and restore.")
    if not overwrite and (realm := stored_realm()):
        raise Refusal(f"{clean_line(caret.plain(realm[1]))} is here already. Add --overwrite to replace it.")
    if connection.vendor == "postgresql" and unknown_migrations():
        raise Refusal("This database has tables of a newer release or another door. Restore into a new one.")
    if is_damaged or newer_migrations():
        with suppress(DatabaseError, ValueError, Refusal):
            return _Present(recovery.keepsake(), is_damaged)
        return _Present(is_damaged=is_damaged)
    prepare_database()
    return _Present(recovery.keepsake())


def _is_damaged() -> bool:
    try:
        return not databases.is_sound()
    except OperationalError:  # locked, or out of reach, which is no reason to set it aside
        raise
    except DatabaseError:
        return True


def _refuse_if_in_use() -> None:
    """A cluster's processes do not hold the data folder, and may not share one."""
    check_connection()
    give_up_at = time.monotonic() + _PATIENCE_SECONDS
    with closing(connection.Database.connect(**connection.get_connection_params(), autocommit=True)) as own:  # type: ignore[attr-defined]
        while own.execute(_OTHER_CLIENTS).fetchone()[0]:
            if time.monotonic() > give_up_at:
                raise Refusal(
                    "Something else is using the database. Stop every serve, worker and beat first."
                )
            time.sleep(0.1)


def _load_content(folder: Path) -> list[str]:
    """Recovery prepares the doors, which must see the backup's overrides. A bad one does not stop it."""
    notes, data_folder = [], settings.DATA_FOLDER
    try:
        for door in all_doors():
            try:
                settings.DATA_FOLDER = folder
                _ = door.data.content
            except ContentError as error:
                mistake = str(error).replace(str(folder), str(data_folder))
                notes.append(f"Mend this override before you start the realm: {mistake}")
                settings.DATA_FOLDER = folder / "stock"
                _ = door.data.content
    finally:
        settings.DATA_FOLDER = data_folder
    return notes


def _notes_on_net(present: _Present) -> list[str]:
    if Net.current():
        return ["Once started, it trades with each realm of its net as soon as that one has answered."]
    if present.keepsake and present.keepsake.papers:
        return ["It was in no net then. To go back to one, ask the coordinator to invite it by name."]
    return []


def _install_database(copy: Path, present: _Present) -> list[str]:
    if present.is_damaged:
        return [f"The damaged database was kept as {_replace_damaged(copy)}."]
    try:
        databases.load_from(copy)
    except (DataError, IntegrityError) as error:
        raise Refusal(f"Nothing was restored, for a row was refused: {str(error).splitlines()[0]}") from None
    return []


def _replace_damaged(copy: Path) -> Path:
    """Its journals go first, or SQLite would play them over the new file."""
    connection.close()
    database = Path(connection.settings_dict["NAME"])
    kept = database.with_name(f"damaged-{clock.now():%Y%m%d-%H%M%S}.sqlite3")
    shutil.copyfile(database, kept)
    for suffix in ("-wal", "-shm", "-journal"):
        with suppress(FileNotFoundError):
            Path(f"{database}{suffix}").replace(f"{kept}{suffix}")
    copy.replace(database)
    return kept


def _install_files(folder: Path) -> None:
    wanted = overrides_in(folder)
    for name in set(overrides_in(settings.DATA_FOLDER)) - set(wanted):
        (settings.DATA_FOLDER / name).unlink()
    for name in (*wanted, SECRET_KEY):
        (settings.DATA_FOLDER / name).parent.mkdir(parents=True, exist_ok=True)
        with written_whole(settings.DATA_FOLDER / name) as file:
            file.write((folder / name).read_bytes())
