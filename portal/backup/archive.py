"""The backup file: a zip of a manifest, a SQLite database, the secret key and the overrides.

Released files must open for ever. A reader ignores fields that it does not know, and a change that an
older reader would get wrong takes a new format number.
"""

import hashlib
import lzma
import re
import shutil
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import IO, Annotated
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import msgspec
from msgspec import Meta, Struct

from portal.kit.refusal import Refusal
from portal.kit.text import clean_line

FORMAT = 1
MANIFEST = "manifest.json"
DATABASE = "realm.sqlite3"
SECRET_KEY = "secret-key"
MOST_FILES = 1000
LARGEST_SMALL_FILE = 5 * 2**20  # all but the database, which only the disk limits

_PART = r"[^./\\:\x00-\x1f][^/\\:\x00-\x1f]{0,199}"
_OVERRIDE = re.compile(f"seeds/{_PART}/{_PART}")
_DAMAGE = (BadZipFile, zlib.error, lzma.LZMAError, EOFError, KeyError, RuntimeError, ValueError)


class Entry(Struct, frozen=True):
    size: Annotated[int, Meta(ge=0)]
    sha256: str


class Manifest(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    doorkeep: str
    realm_id: str
    realm_name: str  # caret text
    made_at: Annotated[datetime, Meta(tz=True)]
    files: dict[str, Entry]


class _Versioned(Struct):
    format: int


def entry_for(path: Path) -> Entry:
    with path.open("rb") as file:
        return Entry(path.stat().st_size, hashlib.file_digest(file, "sha256").hexdigest())


def pack(manifest: Manifest, folder: Path, file: IO[bytes]) -> None:
    _check_entries(manifest.files)
    with ZipFile(file, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.writestr(MANIFEST, msgspec.json.format(msgspec.json.encode(manifest)))
        for name in manifest.files:
            archive.write(folder / name, name)


def unpack(path: Path, folder: Path) -> Manifest:
    """Fills an empty folder, checking every name, size and checksum."""
    with _opened(path) as archive:
        manifest = _manifest_in(archive)
        _check_entries(manifest.files)
        _check_contents(archive, manifest)
        _check_room(manifest, folder)
        for name, entry in manifest.files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with archive.open(name) as packed, (folder / name).open("xb") as unpacked:
                shutil.copyfileobj(packed, unpacked)
            if entry_for(folder / name) != entry:
                raise Refusal(f"That backup is damaged: the checksum of {name} is wrong.")
    _check_key(folder / SECRET_KEY)
    return manifest


def is_backup(path: Path) -> bool:
    with suppress(Refusal), _opened(path) as archive:
        return {MANIFEST, DATABASE} <= set(archive.namelist())
    return False


@contextmanager
def _opened(path: Path) -> Iterator[ZipFile]:
    try:
        with ZipFile(path) as archive:
            yield archive
    except _DAMAGE:
        raise Refusal(f"{path} is not a Doorkeep backup, or it has been damaged.") from None
    except OSError as error:
        raise Refusal(f"{path} cannot be unpacked: {error.strerror or 'it is damaged'}.") from None


def _manifest_in(archive: ZipFile) -> Manifest:
    with archive.open(MANIFEST) as file:
        data = file.read(LARGEST_SMALL_FILE)
    try:
        if (number := msgspec.json.decode(data, type=_Versioned).format) > FORMAT:
            raise Refusal(
                f"That backup is in format {number}, from a newer Doorkeep. Upgrade this one first."
            )
        return msgspec.json.decode(data, type=Manifest)
    except msgspec.DecodeError:
        raise Refusal("That backup is damaged: its manifest cannot be read.") from None


def _check_entries(files: Mapping[str, Entry]) -> None:
    if len(files) > MOST_FILES:
        raise Refusal(f"A backup can hold {MOST_FILES:,} files.")
    for name, entry in files.items():
        if name not in (DATABASE, SECRET_KEY) and not _OVERRIDE.fullmatch(name):
            raise Refusal(f"A backup cannot hold a file called {clean_line(name)[:200]}.")
        if name != DATABASE and entry.size > LARGEST_SMALL_FILE:
            raise Refusal(f"{name} is too large for a backup: the limit is {LARGEST_SMALL_FILE // 2**20} MB.")


def _check_contents(archive: ZipFile, manifest: Manifest) -> None:
    """A zip is never read past the size that it declares, so this bounds what is unpacked."""
    packed = [(each.filename, each.file_size) for each in archive.infolist() if each.filename != MANIFEST]
    listed = [(name, entry.size) for name, entry in manifest.files.items()]
    if sorted(packed) != sorted(listed) or not {DATABASE, SECRET_KEY} <= manifest.files.keys():
        raise Refusal("That backup is damaged: its files are not those that its manifest lists.")


def _check_key(file: Path) -> None:
    try:
        file.read_text(encoding="utf-8")
    except UnicodeError:
        raise Refusal("That backup is damaged: its secret key is not text.") from None


def _check_room(manifest: Manifest, folder: Path) -> None:
    needed = 3 * sum(entry.size for entry in manifest.files.values())  # the copy, the journal and the realm
    if needed > (free := shutil.disk_usage(folder).free):
        raise Refusal(f"That backup needs {needed // 2**20:,} MB of disk, and {free // 2**20:,} MB are free.")
