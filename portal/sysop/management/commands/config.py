from argparse import ArgumentParser
from typing import Any

import msgspec
from django.core.management import BaseCommand
from django.db import transaction

from portal.core.models import Realm
from portal.doors.registry import all_doors, door_named, open_realm
from portal.kit.refusal import Refusal
from portal.kit.settings import parse_settings
from portal.sysop.actions import configure_door
from portal.sysop.board.settings import change_settings, parse_setting, realm_settings
from portal.sysop.journal import record


class Command(BaseCommand):
    help = "Lists the sysop's settings, or changes them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "changes", nargs="*", metavar="NAME=VALUE", help="such as kingdoms.fights_per_day=30"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        open_realm()
        with transaction.atomic():
            changed = [_change(change) for change in options["changes"]]
        for name, value in _all_settings(Realm.current()).items():
            if name in changed or not changed:
                self.stdout.write(f"{name}={value}")


def _change(change: str) -> str:
    full_name, equals, value = change.partition("=")
    owner, dot, name = full_name.lower().partition(".")
    if not equals and full_name.lower() in _all_settings(Realm.current()):
        return full_name.lower()  # only asked for
    if not (equals and dot):
        raise Refusal(f"A change looks like realm.time_zone=Europe/London, not {change}.")
    if owner == "realm":
        change_settings(None, {name: parse_setting(name, value)})
    else:
        _change_door(owner, name, value)
    return f"{owner}.{name}"


def _change_door(slug: str, name: str, typed: str) -> None:
    door = door_named(slug)
    new = getattr(parse_settings(door.data.settings_schema, {name: typed}), name)
    old = getattr(door.data.settings(Realm.current()), name)
    configure_door(door, {name: new})
    if new != old:
        record(None, f"Changed {slug}.{name} from {old:,} to {new:,}.")


def _all_settings(realm: Realm) -> dict[str, Any]:
    owners = {"realm": realm_settings(realm)}
    owners |= {door.slug: msgspec.structs.asdict(door.data.settings(realm)) for door in all_doors()}
    return {f"{owner}.{name}": value for owner, values in owners.items() for name, value in values.items()}
