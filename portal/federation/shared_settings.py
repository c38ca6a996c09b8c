"""The door settings that shape the economy. In a net, the coordinator's hold for everyone."""

from portal.core.models import Realm
from portal.doors.door import Door
from portal.doors.registry import all_doors
from portal.federation.models import Net
from portal.federation.protocol.wire import Roster
from portal.kit.settings import describe


def shared_settings(realm: Realm) -> dict[str, dict[str, int]]:
    return {
        door.slug: {name: getattr(door.data.settings(realm), name) for name in door.shared_settings}
        for door in all_doors()
        if door.shared_settings
    }


def settings_held_by_net(door: Door) -> set[str]:
    """The names of those that this realm's sysop may not change."""
    if not (net := Net.current()) or not net.is_member or net.is_coordinator:
        return set()
    return set(door.shared_settings) & net.roster.settings.get(door.slug, {}).keys()


def impose_settings(realm: Realm, roster: Roster) -> None:
    """Passes over what this release does not know, or does not allow."""
    for door in all_doors():
        known = describe(door.data.settings_schema)
        imposed = {
            name: value
            for name, value in roster.settings.get(door.slug, {}).items()
            if name in door.shared_settings and known[name].low <= value <= known[name].high
        }
        if imposed:
            door.data.store_settings(realm, imposed)
