"""Backups that are damaged, or whole with something odd inside."""

import hashlib
import io
import json
from contextlib import suppress
from zipfile import ZipFile

from django.conf import settings
from django.core.management import call_command
from django.db import connection

from bench.drills._inputs import aftermath
from bench.drills._inputs.callers import Caller
from bench.drills._inputs.odd import Mutant, brief
from bench.drills._inputs.trials import Group
from portal.backup.archive import DATABASE, MANIFEST, SECRET_KEY
from portal.backup.saving import back_up
from portal.core.folders import stored_secret
from portal.kit.refusal import Refusal

TRIES = 6


def drill(group: Group) -> None:
    back_up(path := settings.DATA_FOLDER / "drill.zip")
    whole = path.read_bytes()
    with ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    for _ in group.times(TRIES):
        for file in (
            group.damaged(whole),
            _with_odd_manifest(group, members),
            _with_odd_file(group, members),
        ):
            path.write_bytes(file.value)
            with group.trial(f"the sysop restores a backup {file.change}") as trial, suppress(Refusal):
                _restore(str(path))
                trial.is_accepted = True
                stored_secret(settings.DATA_FOLDER)
                Caller.of("Morgan").get("/sysop/")
                aftermath.audit()


def _restore(path: str) -> None:
    connection.close()
    if connection.vendor == "postgresql":  # it wants the database to itself
        connection.close_pool()  # type: ignore[attr-defined]
    call_command("restore", path, "--overwrite", stdout=io.StringIO())


def _with_odd_manifest(group: Group, members: dict[str, bytes]) -> Mutant:
    mutant = group.mutant(json.loads(members[MANIFEST]))
    return Mutant(_zipped(members | {MANIFEST: mutant.json}), f"whose manifest is {mutant.change}")


def _with_odd_file(group: Group, members: dict[str, bytes]) -> Mutant:
    """Its checksum is right, as if it had been odd before it was saved."""
    name = group.pick(
        DATABASE,
        SECRET_KEY,
        f"seeds/{group.text('kingdoms')}/monsters.toml"[:300],
        "seeds/kingdoms/gear.toml",
    )
    name, manifest = name.encode(errors="replace").decode(), json.loads(members[MANIFEST])
    file = group.damaged(members.get(name, b"[club]\nprice = 5\n"))
    if name == DATABASE:  # noise within a sound page is beyond any restore, and is for the audit to find
        file = group.pick(Mutant(members[name][:-5000], "cut short"), group.damaged(members[name][:4096]))
    manifest["files"][name] = {"size": len(file.value), "sha256": hashlib.sha256(file.value).hexdigest()}
    changed = members | {name: file.value, MANIFEST: json.dumps(manifest).encode()}
    return Mutant(_zipped(changed), f"whose {brief(name)} is {file.change}")


def _zipped(members: dict[str, bytes]) -> bytes:
    with ZipFile(file := io.BytesIO(), "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()
