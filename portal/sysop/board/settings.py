"""The realm's own settings, for the panel and `doorkeep config` alike."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from django.db import transaction

from portal.accounts.models import User
from portal.core import clock
from portal.core.models import Realm
from portal.doors.door import Closure
from portal.doors.switches import open_doors
from portal.kit.refusal import Refusal
from portal.live.doorman import tell_every_tab
from portal.sysop.actions import configure_realm
from portal.sysop.board.forms import CallersForm, MaintenanceForm
from portal.sysop.forms import RealmForm
from portal.sysop.journal import record

_FORMS = {name: form for form in (RealmForm, CallersForm, MaintenanceForm) for name in form.base_fields}


def realm_settings(realm: Realm) -> dict[str, str]:
    """Each as it would be typed."""
    return {name: _typed(getattr(realm, name)) for name in _FORMS}


def parse_setting(name: str, typed: str) -> Any:
    if name not in _FORMS:
        raise Refusal(f"There is no setting called realm.{name}.")
    form = _FORMS[name]({name: typed})
    if errors := form.errors.get(name):
        raise Refusal(f"realm.{name}: {errors[0]}")
    return form.cleaned_data[name]


@transaction.atomic
def change_settings(doer: User | None, changes: Mapping[str, Any]) -> None:
    before = Realm.locked()
    configure_realm(changes)
    for name, value in changes.items():
        if value != (old := getattr(before, name)):
            record(doer, f"Changed realm.{name} from “{_typed(old)}” to “{_typed(value)}”.")
    if before.maintenance_began_at and not changes.get("maintenance", True):
        _give_back(clock.now() - before.maintenance_began_at)
    tell_every_tab()


def _give_back(span: timedelta) -> None:
    """Timers stood still, but the nights were run."""
    realm = Realm.current()
    for door in open_doors(realm):
        if door.reopen:
            door.reopen(realm, Closure(max(span, timedelta()), days=0))


def _typed(value: object) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)
