"""Loads a door's content: the stock TOML files, then the sysop's overrides, strictly.

A schema's field `monsters: dict[str, Monster]` is read from `monsters.toml`, a table for each entry.
An override changes the fields that it names in an entry, or adds an entry.
"""

import json
import re
import tomllib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, get_args

import msgspec

LARGEST_FILE = 5_000_000
_ENTRY_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_LEFTOVERS = re.compile(r"\..*|.*(~|\.bak|\.swp)|desktop\.ini|thumbs\.db", re.IGNORECASE)
_TYPE_NAMES = {
    "int": "a whole number",
    "float": "a decimal",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "a table",
}


class ContentError(Exception):
    """A mistake in a content file. The message names the file, the entry and the field."""


class Fault(NamedTuple):
    kind: str
    entry: str
    field: str
    problem: str


class Entry(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One table of a content file."""


class Content(msgspec.Struct, frozen=True, dict=True):
    def faults(self) -> Iterator[Fault]:
        """Mistakes that show only across entries."""
        yield from ()

    def kinds(self) -> dict[str, dict[str, Entry]]:
        return msgspec.structs.asdict(self)


C = TypeVar("C", bound=Content)


@dataclass(frozen=True)
class _Table:
    fields: dict[str, Any]
    file: Path  # the last one to touch it


def load_content(
    schema: type[C], stock: Path, overrides: Path | None = None, has_icon: Callable[[str], bool] = bool
) -> C:
    entry_types = {field.name: get_args(field.type)[1] for field in msgspec.structs.fields(schema)}
    folders = [stock, overrides] if overrides and overrides.is_dir() else [stock]
    for folder in folders:
        _refuse_strays(folder, [f"{kind}.toml" for kind in entry_types])
    tables = {kind: _merged([folder / f"{kind}.toml" for folder in folders]) for kind in entry_types}
    content = schema(**{kind: _entries(tables[kind], entry_types[kind]) for kind in entry_types})
    for fault in (*content.faults(), *_text_faults(content, has_icon)):
        table = tables[fault.kind].get(fault.entry)
        file = table.file if table else folders[-1] / f"{fault.kind}.toml"
        raise ContentError(f"{file}: [{fault.entry}] {fault.field}: {fault.problem}")
    return content


def read_toml(file: Path) -> dict[str, Any]:
    """UTF-8 or UTF-16, with or without a byte-order mark, and with any line ending."""
    try:
        if file.stat().st_size > LARGEST_FILE:
            raise ContentError(f"{file}: a content file can have {LARGEST_FILE:,} bytes at most")
        raw = file.read_bytes()
        return tomllib.loads(re.sub(r"\r+\n?", "\n", raw.decode(json.detect_encoding(raw))))
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise ContentError(f"{file}: line {line} is not UTF-8 or UTF-16; save the file as UTF-8") from error
    except tomllib.TOMLDecodeError as error:
        raise ContentError(f"{file}: {error}") from error
    except (ValueError, RecursionError) as error:  # tomllib lets these through
        raise ContentError(f"{file}: a number is far too long, or brackets go far too deep") from error
    except OSError as error:
        raise ContentError(f"{file}: {error.strerror}") from error


def _refuse_strays(folder: Path, expected: list[str]) -> None:
    """A misspelt file would otherwise be passed over in silence."""
    for file in sorted(folder.iterdir()):
        if file.name not in expected and not _LEFTOVERS.fullmatch(file.name):
            raise ContentError(f"{file}: not a content file; the names are {', '.join(expected)}")


def _merged(files: list[Path]) -> dict[str, _Table]:
    tables: dict[str, _Table] = {}
    for file in filter(Path.exists, files):
        for entry, fields in read_toml(file).items():
            if not isinstance(fields, dict):
                raise ContentError(f"{file}: {entry} must stand under an entry's [heading]")
            if not _ENTRY_ID.fullmatch(entry):
                raise ContentError(f"{file}: [{entry}] an id is lower-case letters, digits and hyphens")
            earlier = tables[entry].fields if entry in tables else {}
            tables[entry] = _Table(_overlaid(earlier, fields), file)
    return tables


def _overlaid(below: Any, above: Any) -> Any:
    if isinstance(below, dict) and isinstance(above, dict):
        return below | {name: _overlaid(below.get(name), value) for name, value in above.items()}
    return above


def _entries(tables: dict[str, _Table], entry_type: type[Entry]) -> dict[str, Entry]:
    entries = {}
    for entry, table in tables.items():
        try:
            entries[entry] = msgspec.convert(table.fields, entry_type)
        except msgspec.ValidationError as error:
            raise ContentError(f"{table.file}: [{entry}] {_explained(error, entry_type)}") from error
    return entries


def _explained(error: msgspec.ValidationError, entry_type: type[Entry]) -> str:
    """msgspec's message as `field: problem`, in a sysop's words."""
    problem, _, place = str(error).partition(" - at `$.")
    field = place.rstrip("`")
    if named := re.fullmatch(r"Object (contains unknown|missing required) field `(.*)`", problem):
        field = f"{field}.{named[2]}".lstrip(".")
        return f"{field}: {'no such field' if named[1] == 'contains unknown' else 'missing'}"
    declared = {each.name: each.type for each in msgspec.structs.fields(entry_type)}.get(field)
    if isinstance(declared, type) and issubclass(declared, Enum):
        return f"{field}: must be one of {', '.join(str(member.value) for member in declared)}"
    problem = re.sub(r"`(\w+)[^`]*`", lambda word: _TYPE_NAMES.get(word[1], word[0]), problem)
    return f"{field}: {problem[0].lower()}{problem[1:]}"


def _text_faults(content: Content, has_icon: Callable[[str], bool]) -> Iterator[Fault]:
    for kind, entries in content.kinds().items():
        for name, entry in entries.items():
            for field, value in msgspec.structs.asdict(entry).items():
                if b"\\u00" in msgspec.json.encode(value):  # JSON spells only control characters so
                    yield Fault(kind, name, field, "holds a control character")
                elif field == "icon" and value is not None and not has_icon(value):
                    yield Fault(
                        kind, name, field, f"there is no icon called {value!r}; /credits/ lists them all"
                    )
