"""The backups that the realm keeps by itself, in the data folder's backups/, and their rotation."""

import logging
import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from django.conf import settings

from portal.backup import databases
from portal.backup.saving import back_up, stored_realm
from portal.core import clock
from portal.kit.refusal import Refusal

log = logging.getLogger(__name__)

SPARE_BYTES = 20 * 10**6  # left for play while a backup is made
ABANDONED_AFTER = timedelta(days=1)
_STAMP = "%Y%m%d-%H%M%S"


class Occasion(StrEnum):
    NIGHTLY = "nightly"
    UPGRADE = "upgrade"
    MANUAL = "manual"


class Ration(NamedTuple):
    """Days and weeks count only if they have a backup, so that an outage costs none.

    Of each, the first is kept: an upgrade that fails again and again cannot push out the backup before it.
    """

    newest: int
    days: int = 0
    weeks: int = 0


RATIONS = {
    Occasion.NIGHTLY: Ration(newest=1, days=7, weeks=4),
    Occasion.UPGRADE: Ration(newest=1, days=3),
    Occasion.MANUAL: Ration(newest=3),
}


class Shelved(NamedTuple):
    at: datetime
    occasion: Occasion
    path: Path
    size: int


def folder() -> Path:
    return Path(settings.DATA_FOLDER) / "backups"


def contents() -> list[Shelved]:
    """Newest first. A file under any other name is the sysop's own, and is left alone."""
    found = []
    for path in folder().glob("*.zip"):
        with suppress(ValueError, FileNotFoundError):
            occasion, stamp = path.stem.split("-", 1)
            at = datetime.strptime(stamp, _STAMP).replace(tzinfo=UTC)
            found.append(Shelved(at, Occasion(occasion), path, path.stat().st_size))
    return sorted(found, reverse=True)


def add(occasion: Occasion) -> Path:
    """Old backups go only once the new one is whole."""
    path = folder() / f"{occasion}-{clock.now():{_STAMP}}.zip"
    try:
        folder().mkdir(mode=0o700, exist_ok=True)
        _clear_leftovers()
        _require_room()
        back_up(path)
        for old in _surplus([each for each in contents() if each.occasion == occasion], RATIONS[occasion]):
            if old.path != path:  # the clock may have been set back
                old.path.unlink(missing_ok=True)
    except OSError as error:
        raise Refusal(f"{error.filename or folder()} cannot be written: {error.strerror}.") from None
    return path


def back_up_before_migrating() -> None:
    if not stored_realm():
        return
    try:
        log.info("The realm is saved in %s, and will now be upgraded.", add(Occasion.UPGRADE))
    except Refusal as refusal:
        raise Refusal(f"The database was not upgraded, for want of a backup. {refusal.sentence}") from None


def _surplus(newest_first: Sequence[Shelved], ration: Ration) -> Iterator[Shelved]:
    kept = set(newest_first[: ration.newest])
    for period, count in (("%Y-%j", ration.days), ("%G-%V", ration.weeks)):
        firsts = {each.at.strftime(period): each for each in newest_first}
        kept.update(list(firsts.values())[:count])
    return (each for each in newest_first if each not in kept)


def _require_room() -> None:
    needed = 2 * databases.size() + SPARE_BYTES  # the copy and its zip
    free = min(shutil.disk_usage(each).free for each in (settings.DATA_FOLDER, folder()))
    if needed > free:
        raise Refusal(f"A backup needs {needed // 10**6:,} MB of disk, and {free // 10**6:,} MB are free.")


def _clear_leftovers() -> None:
    """Of backups that were killed."""
    for path in (*settings.DATA_FOLDER.glob(".backup-*"), *folder().glob(".doorkeep-*.part")):
        with suppress(FileNotFoundError):
            if path.stat().st_mtime < (clock.now() - ABANDONED_AFTER).timestamp():
                (shutil.rmtree if path.is_dir() else Path.unlink)(path)
