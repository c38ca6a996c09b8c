"""Tries the disk, the database, Redis and the mail server, and reads the realm's own settings."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from zoneinfo import available_timezones

import msgspec
import redis
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.mail import get_connection
from django.db import DatabaseError, connection

from portal.backup.databases import is_sound
from portal.core.database import check_connection, has_unapplied_migrations, refuse_if_newer
from portal.core.folders import unusable
from portal.core.models import Realm
from portal.core.outages import DAMAGED, explained
from portal.doors.registry import all_doors
from portal.kit.content import ContentError
from portal.server.doctor.variables import is_set_aside
from portal.sysop.dashboard import health
from portal.sysop.dashboard.health import Finding

PATIENCE_SECONDS = 5
_ONLY_WHILE_RUNNING = ("Database", "Beat", "Worker")


def findings() -> Iterator[Finding]:
    if not is_set_aside("DOORKEEP_DATA"):
        yield _folder()
        yield from _overrides()
    if settings.REDIS_URL:
        yield _redis()
    if settings.SENDS_MAIL:
        yield _mail()
    if not (
        is_set_aside("DATABASE_URL") or (is_set_aside("DOORKEEP_DATA") and connection.vendor == "sqlite")
    ):
        try:
            yield from _database()
        except (DatabaseError, ImproperlyConfigured) as error:
            yield Finding("Database", "", explained(error) or str(error).partition("\n")[0])


def _folder() -> Finding:
    folder = settings.DATA_FOLDER
    try:
        with tempfile.TemporaryFile(dir=folder, buffering=0) as trial:
            trial.write(b"?")
    except OSError as error:
        return Finding("DOORKEEP_DATA", "", str(unusable(folder, error)))
    free = shutil.disk_usage(folder).free // 10**6
    words = f"{folder} has {free:,} MB free."
    if free < health.LEAST_FREE_MB:
        return Finding("DOORKEEP_DATA", words, "Free some space: a full disk stops all play.")
    if os.name == "posix" and folder.stat().st_mode & 0o007:
        return Finding(
            "DOORKEEP_DATA", "Other users can read the realm's keys.", f"Run `chmod 700 {folder}`."
        )
    return Finding("DOORKEEP_DATA", words)


def _overrides() -> Iterator[Finding]:
    for door in all_doors():
        try:
            _ = door.data.content
        except ContentError as error:
            yield Finding(door.title, f"{str(error).rstrip('.')}.", "Mend that file, or remove it.")


def _redis() -> Finding:
    patience = {"socket_timeout": PATIENCE_SECONDS, "socket_connect_timeout": PATIENCE_SECONDS}
    try:
        with redis.Redis.from_url(settings.REDIS_URL, **patience) as server:
            server.ping()
    except (redis.RedisError, ValueError, TypeError) as error:
        return Finding("REDIS_URL", f"{str(error).rstrip('.')}.", "Check it, and that Redis is running.")
    return Finding("REDIS_URL", "Redis answers.")


def _mail() -> Finding:
    try:
        with get_connection(timeout=PATIENCE_SECONDS):
            return Finding("EMAIL_URL", "The mail server answers.")
    except (OSError, ValueError) as error:
        fix = "Check its host, port, user and password."
        return Finding("EMAIL_URL", f"The mail server cannot be used: {error}.", fix)


def _database() -> Iterator[Finding]:
    if connection.vendor == "sqlite" and not Path(connection.settings_dict["NAME"]).exists():
        yield Finding("Database", "There is none yet. `doorkeep serve` will make it.")
        return
    check_connection()
    if connection.vendor == "sqlite" and not is_sound():
        raise ImproperlyConfigured(DAMAGED)
    refuse_if_newer()
    if has_unapplied_migrations():
        yield Finding("Database", "It answers. The next start will back it up and bring it up to date.")
        return
    yield Finding("Database", f"{connection.display_name} answers.")
    if realm := Realm.objects.first():
        yield from _realm(realm)


def _realm(realm: Realm) -> Iterator[Finding]:
    for door in all_doors():
        try:
            door.data.settings(realm)
        except msgspec.ValidationError as error:
            yield Finding(door.title, f"{error}.", f"Set it with `doorkeep config {door.slug}.NAME=VALUE`.")
    if realm.time_zone not in available_timezones():
        fix = "Set it with `doorkeep config realm.time_zone=Europe/London`, or the like."
        yield Finding("realm.time_zone", f"{realm.time_zone} is unknown here.", fix)
    else:
        yield from (each for each in health.findings(realm) if each.part not in _ONLY_WHILE_RUNNING)
