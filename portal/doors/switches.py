"""Which doors are off. It is kept with the doors' settings, so that a page costs no query to find out."""

from datetime import timedelta

from portal.core import clock
from portal.core.models import Realm
from portal.doors.door import Closure, Door
from portal.doors.registry import all_doors, find_door
from portal.kit.refusal import Refusal

_OFF = "off:"  # before a slug, it keys {"at": milliseconds, "day": game day}


def is_off(realm: Realm, slug: str) -> bool:
    return _OFF + slug in realm.door_settings


def open_doors(realm: Realm) -> list[Door]:
    return [door for door in all_doors() if not is_off(realm, door.slug)]


def closed_sign(slug: str, realm: Realm | None = None) -> str | None:
    """What to tell a player of a door that is off."""
    if (door := find_door(slug)) and is_off(realm or Realm.current(), slug):
        return sign_on(door)
    return None


def sign_on(door: Door) -> str:
    return f"The sysop has closed {door.title} for now. Your games are kept, and no timer runs against you."


def turn_off(realm: Realm, door: Door) -> None:
    """The caller holds the realm's lock, here and below."""
    if is_off(realm, door.slug):
        raise Refusal(f"{door.title} is already off.")
    realm.door_settings[_OFF + door.slug] = {"at": clock.milliseconds(), "day": realm.day}
    realm.save(update_fields=["door_settings"])


def turn_on(realm: Realm, door: Door) -> Closure:
    if not (since := realm.door_settings.pop(_OFF + door.slug, None)):
        raise Refusal(f"{door.title} is already on.")
    realm.save(update_fields=["door_settings"])
    span = timedelta(milliseconds=max(0, clock.milliseconds() - since["at"]))
    closure = Closure(span, realm.day - since["day"])
    if door.reopen:
        door.reopen(realm, closure)
    return closure
