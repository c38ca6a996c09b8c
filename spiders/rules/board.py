"""A state together with its content: the questions that every rule asks."""

from collections.abc import Mapping
from typing import TypeAlias

from portal.kit.dice import Dice
from portal.kit.engine import Event
from portal.kit.refusal import Refusal
from spiders.rules.content import SpidersContent
from spiders.rules.entries import BONFIRE, Breed, Effect, Inhabitant, Kind, Role
from spiders.rules.state import PEOPLE, SPIDERS, Person, Spider, State

Creature: TypeAlias = Person | Spider


def enemy_of(seat: str) -> str:
    return SPIDERS if seat == PEOPLE else PEOPLE


class Board:
    def __init__(self, content: SpidersContent, state: State) -> None:
        self.content = content
        self.state = state
        self.plan = content.plans[state.options.castle]

    def side(self, seat: str) -> Mapping[str, Creature]:
        return self.state.people if seat == PEOPLE else self.state.spiders

    @property
    def friends(self) -> Mapping[str, Creature]:
        """Of the seat whose phase it is."""
        return self.side(self.state.phase.seat)

    @property
    def enemies(self) -> Mapping[str, Creature]:
        return self.side(enemy_of(self.state.phase.seat))

    def friend(self, who: str) -> Creature:
        if who not in (friends := self.friends):
            raise Refusal(f"That is not one of the living {self.state.phase.seat}.")
        return friends[who]

    def creature(self, who: str) -> Creature:
        return self.state.people.get(who) or self.state.spiders[who]

    def stats(self, who: str) -> Inhabitant | Breed:
        spider = self.state.spiders.get(who)
        return self.content.spiders[spider.kind] if spider else self.content.people[who]

    def has_role(self, who: str, role: Role) -> bool:
        return who in self.state.people and self.content.people[who].role is role

    def called(self, who: str) -> str:
        """To begin a sentence."""
        name = self.stats(who).name
        return f"The {name}" if who in self.state.people else f"That {name.lower()}"

    def by_room(self, seat: str) -> dict[int, list[str]]:
        rooms: dict[int, list[str]] = {}
        for who, creature in self.side(seat).items():
            rooms.setdefault(creature.room, []).append(who)
        return rooms

    def floor(self) -> dict[int, int]:
        """The free places in each room. A bonfire takes one."""
        free = self.plan.capacity.copy()
        for side in (self.state.people, self.state.spiders):
            for creature in side.values():
                free[creature.room] -= 1
        for room in self.state.fires:
            free[room] -= 1
        return free

    def totals(self) -> dict[Kind, int]:
        kinds = [spider.kind for spider in self.state.spiders.values()]
        return {kind: kinds.count(kind) for kind in Kind}

    def headroom(self) -> dict[Kind, int]:
        """How many more of each kind there may be."""
        return {kind: self.content.spiders[kind].most - total for kind, total in self.totals().items()}

    def carriers(self, weapon: str) -> list[str]:
        return [who for who, person in self.state.people.items() if person.weapon == weapon]

    def stock(self, weapon: str) -> int:
        in_use = self.state.fires if weapon == BONFIRE else self.carriers(weapon)
        return self.content.weapons[weapon].total - len(in_use)

    def effect_of(self, weapon: str) -> Effect | None:
        effect = self.state.effects.get(weapon)
        return self.content.effects[effect] if effect else None

    def deck(self) -> dict[str, int]:
        drawn = list(self.state.effects.values())
        return {slug: effect.cards - drawn.count(slug) for slug, effect in self.content.effects.items()}


class Play(Board):
    """A board while an action changes it."""

    def __init__(self, content: SpidersContent, state: State, dice: Dice) -> None:
        super().__init__(content, state)
        self.dice = dice
        self.events: list[Event] = []

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def spawn(self, kind: Kind, room: int) -> str:
        self.state.spawned += 1
        who = f"s{self.state.spawned}"
        self.state.spiders[who] = Spider(kind, room)
        return who
