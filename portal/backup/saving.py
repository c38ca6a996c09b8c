"""Makes a backup, while people play."""

import shutil
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.db import DatabaseError, OperationalError, connection

from portal.backup import archive, databases
from portal.backup.archive import DATABASE, SECRET_KEY, Manifest
from portal.core import clock
from portal.core.database import check_connection
from portal.core.files import written_whole
from portal.core.models import Realm
from portal.kit.refusal import Refusal

_DAMAGED = "The realm's database is damaged, so no backup was made. Restore an earlier one."


def back_up(path: Path) -> Manifest:
    """It changes nothing, and runs no migration. An earlier backup of that name is replaced."""
    if path.is_file() and path.stat().st_size and not archive.is_backup(path):
        raise Refusal(f"{path} exists and is not a backup, so it was left alone. Choose another name.")
    check_connection()
    with written_whole(path) as file, TemporaryDirectory(prefix=".backup-", dir=settings.DATA_FOLDER) as name:
        manifest = _gather(Path(name))
        archive.pack(manifest, Path(name), file)
    return manifest


def overrides_in(folder: Path) -> list[str]:
    found = (path for path in folder.glob("seeds/[!.]*/[!.]*") if path.suffix.lower() == ".toml")
    return sorted(path.relative_to(folder).as_posix() for path in found if path.is_file())


def stored_realm() -> tuple[str, str] | None:
    """Its id and name, from a database of any release."""
    if Realm._meta.db_table not in connection.introspection.table_names():
        return None
    return Realm.objects.values_list("public_id", "name").first()


def _gather(folder: Path) -> Manifest:
    made_at, (realm_id, realm_name) = clock.now(), _copy_database(folder / DATABASE)
    (folder / SECRET_KEY).write_text(settings.SECRET_KEY, encoding="utf-8")
    for name in (overrides := overrides_in(settings.DATA_FOLDER)):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(settings.DATA_FOLDER / name, folder / name)
    files = {name: archive.entry_for(folder / name) for name in (DATABASE, SECRET_KEY, *overrides)}
    return Manifest(
        doorkeep=version("doorkeep"), realm_id=realm_id, realm_name=realm_name, made_at=made_at, files=files
    )


def _copy_database(path: Path) -> tuple[str, str]:
    """A damaged realm must not take the place of its last good backup."""
    try:
        if not (realm := stored_realm()):
            raise Refusal(f"There is no realm to back up. The data folder is {settings.DATA_FOLDER}.")
        databases.save_to(path)
        with databases.sqlite_file(path):
            if databases.is_sound():
                return realm
    except OperationalError:
        raise
    except DatabaseError:
        raise Refusal(_DAMAGED) from None
    raise Refusal(_DAMAGED)
