from argparse import ArgumentParser
from typing import Any

import msgspec
from django.core.management import BaseCommand
from django.db import transaction
from django.forms import model_to_dict

from portal.core.models import Realm
from portal.doors.registry import all_doors, door_named, open_realm
from portal.kit.refusal import Refusal
from portal.kit.settings import parse_settings
from portal.sysop.actions import configure_door, configure_realm
from portal.sysop.forms import RealmForm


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
        _change_realm(name, value)
    else:
        door = door_named(owner)
        configure_door(door, {name: getattr(parse_settings(door.data.settings_schema, {name: value}), name)})
    return f"{owner}.{name}"


def _change_realm(name: str, value: str) -> None:
    if name not in RealmForm.base_fields:
        raise Refusal(f"There is no setting called realm.{name}.")
    form = RealmForm(_realm_settings(Realm.current()) | {name: value})
    if not form.is_valid():
        raise Refusal(f"realm.{name}: {form.errors[name][0]}")
    configure_realm(form.cleaned_data)


def _realm_settings(realm: Realm) -> dict[str, Any]:
    return model_to_dict(realm, list(RealmForm.base_fields))


def _all_settings(realm: Realm) -> dict[str, Any]:
    owners = {"realm": _realm_settings(realm)}
    owners |= {door.slug: msgspec.structs.asdict(door.data.settings(realm)) for door in all_doors()}
    return {f"{owner}.{name}": value for owner, values in owners.items() for name, value in values.items()}
