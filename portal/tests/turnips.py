"""A made-up door, so that the portal's tests depend on no real game."""

from datetime import UTC, datetime
from typing import Annotated

from portal.api import Door, DoorData, Score
from portal.core.models import Tally
from portal.kit.content import Content
from portal.kit.settings import DoorSettings, setting

FIELDS = 3


class TurnipSettings(DoorSettings):
    seeds: Annotated[int, setting("Seeds a day", 1, 5000)] = 25
    crows: Annotated[int, setting("Crows", 0, 9)] = 2


def turnip_door(slug, folder, **changes):
    title = slug.title()
    usual = {
        "data": DoorData(slug, TurnipSettings, Content, folder),
        "title": title,
        "hotkey": title[0],
        "blurb": "Grow them, guard them.",
        "icon": "pitchfork",
        "accent": "green",
        "credits": f"After {title}, a folk game.",
        "route": slug,
        "urls": "",
        "guides": folder,
        "status": lambda realm, user: f"{user.username} has a field on day {realm.day}",
        "scores": lambda realm, most: [Score(f"^GFarmer {n}", "", 9000 - n) for n in range(1, most + 1)],
        "nightly": {"water": watering(slug)},
    }
    return Door(**usual | changes)


def watering(slug, after_each=lambda day, field: None):
    """A nightly step that waters one field in each batch. It counts in a row, which a failure rolls back."""

    def step(realm, day, field):
        tally, _ = Tally.objects.get_or_create(
            key=f"{slug} {day} {field}", defaults={"expires_at": datetime(2999, 1, 1, tzinfo=UTC)}
        )
        tally.used += 1
        tally.save()
        after_each(day, field)
        return field + 1 if field + 1 < FIELDS else None

    return step


def waterings(slug="turnips"):
    """{day: how often each field was watered}"""
    days = {}
    for tally in Tally.objects.filter(key__startswith=f"{slug} ").order_by("key"):
        days.setdefault(int(tally.key.split()[1]), []).append(tally.used)
    return days
