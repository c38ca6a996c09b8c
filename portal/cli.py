"""`doorkeep` and `manage.py`: Django's management commands, with errors as one clear line."""

import os
import sys
from contextlib import nullcontext
from importlib.metadata import version
from tempfile import TemporaryDirectory
from typing import NoReturn

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandParser, execute_from_command_line, get_commands, load_command_class
from django.db import DatabaseError, OperationalError

from portal.core.environment import set_faults_aside
from portal.core.logs import without_secrets
from portal.core.outages import explained
from portal.kit.content import ContentError
from portal.kit.refusal import Refusal


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "portal.settings")
    try:
        _run(sys.argv[1:])
    except (ContentError, ImproperlyConfigured, Refusal) as error:
        sys.exit(str(error))
    except (DatabaseError, OSError) as error:
        if not (line := explained(error)) and not isinstance(error, OperationalError):
            raise
        sys.exit(without_secrets(line or f"The database cannot be used: {str(error).splitlines()[0]}"))
    except KeyboardInterrupt:
        sys.exit(130)


def _run(arguments: list[str]) -> None:
    if arguments == ["--version"]:
        print(f"Doorkeep {version('doorkeep')}")
        return
    if arguments[:1] == ["doctor"]:
        set_faults_aside()
    (_set_up_apart if arguments[:1] == ["demo"] else django.setup)()
    CommandParser.error = _one_line  # type: ignore[method-assign, assignment]
    if arguments in ([], ["--help"], ["-h"]):
        print(_overview())
    elif arguments[0] == "migrate":
        _migrate(arguments[1:])
    else:
        execute_from_command_line(["doorkeep", *arguments])


def _migrate(arguments: list[str]) -> None:
    """Django's own command, with the lock and the backup that every other migration has."""
    from portal.core.database import migrating

    parser = load_command_class("django.core", "migrate").create_parser("doorkeep", "migrate")
    asked = parser.parse_args(arguments)
    only_looks = asked.plan or asked.check_unapplied or asked.prune
    with nullcontext() if only_looks else migrating(in_any_case=bool(asked.migration_name)):
        execute_from_command_line(["doorkeep", "migrate", *arguments])


def _set_up_apart() -> None:
    """Loading the settings would make the user's data folder. Children inherit the bare environment."""
    for name in list(os.environ):
        if name.startswith(("DOORKEEP_", "DATABASE_URL", "REDIS_URL")):
            del os.environ[name]
    with TemporaryDirectory() as folder:
        os.environ.update(DJANGO_SETTINGS_MODULE="portal.settings", DOORKEEP_DATA=folder)
        django.setup()


def _one_line(parser: CommandParser, message: str) -> NoReturn:
    """In place of argparse's whole usage block."""
    sys.exit(f"{parser.prog}: {message}. See {parser.prog} --help.")


def _overview() -> str:
    ours = sorted((name, app) for name, app in get_commands().items() if not app.startswith("django"))
    lines = [f"  {name:<15} {load_command_class(app, name).help}" for name, app in ours]
    footer = "doorkeep COMMAND --help explains one; doorkeep help also lists Django's."
    return "\n".join(["Usage: doorkeep COMMAND", "", *lines, "", footer])
