"""The shape of seeds/spiders/."""

from collections.abc import Iterator
from functools import cached_property

from portal.kit.content import Content, Fault
from spiders.rules.content_faults import find_faults
from spiders.rules.entries import Breed, Castle, Effect, Group, Inhabitant, Level, Room, Weapon
from spiders.rules.plan import Plan


class SpidersContent(Content, frozen=True):
    castles: dict[str, Castle]
    rooms: dict[str, Room]
    groups: dict[str, Group]
    people: dict[str, Inhabitant]
    spiders: dict[str, Breed]
    weapons: dict[str, Weapon]
    effects: dict[str, Effect]
    levels: dict[str, Level]

    @cached_property
    def plans(self) -> dict[str, Plan]:
        return {slug: Plan(castle.plan, self.rooms) for slug, castle in self.castles.items()}

    def members(self, group: str) -> dict[str, Inhabitant]:
        return {slug: person for slug, person in self.people.items() if person.group == group}

    def faults(self) -> Iterator[Fault]:
        return find_faults(self)
