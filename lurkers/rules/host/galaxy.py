"""The whole state while the host works on it."""

from dataclasses import dataclass, field
from functools import cached_property

from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.empire import Empire
from lurkers.rules.model.entries import Hull, Race, Trait
from lurkers.rules.model.fight import Battle
from lurkers.rules.model.knowledge import Report, Topic
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.ship import Design, Ship
from lurkers.rules.model.space import Placed, point_of
from lurkers.rules.model.state import State
from portal.kit.dice import Dice


@dataclass
class Galaxy:
    content: LurkersContent
    state: State
    dice: Dice
    # Of this turn alone
    tows: dict[int, int] = field(default_factory=dict)  # the towed ship, by its tower
    battles: list[Battle] = field(default_factory=list)
    shields: dict[int, int] = field(default_factory=dict)  # of the ships that have fought

    @property
    def ships(self) -> list[Ship]:
        """In id order. It is a copy, so that ships may come and go in a loop over it."""
        return list(self.state.ships.values())

    @property
    def colonies(self) -> list[Planet]:
        return [planet for planet in self.state.planets.values() if planet.owner]

    @property
    def powers(self) -> list[Empire]:
        """The players' empires that have not fallen."""
        empires = self.state.empires.values()
        return [each for each in empires if self.race(each.race).is_playable and not each.fell_in]

    def race(self, owner: str) -> Race:
        return self.content.races[owner]

    def traits(self, owner: str | None) -> tuple[Trait, ...]:
        return self.content.races[owner].traits if owner else ()

    def hull(self, ship: Ship) -> Hull:
        return self.content.hulls[ship.design.hull]

    def planet_at(self, place: Placed) -> Planet | None:
        return self._planets_by_place.get((place.x, place.y))

    def are_friends(self, one: str, other: str) -> bool:
        """The same empire, or allies."""
        empires = self.state.empires
        return one == other or (other in empires[one].trusts and one in empires[other].trusts)

    def launch(self, owner: str, design: Design, at: Placed) -> Ship:
        state, hull = self.state, self.content.hulls[design.hull]
        number = state.last_ship = state.last_ship + 1
        name = f"{hull.name} {number}"
        ship = Ship(id=number, name=name, owner=owner, design=design, x=at.x, y=at.y, crew=hull.crew)
        state.ships[number] = ship
        return ship

    def is_seen_by(self, owner: str, ship: Ship) -> bool:
        """It is that empire's own, or was in its sight as the turn began and has not cloaked since."""
        sighting = self.state.empires[owner].ships_seen.get(ship.id)
        is_hidden = ship.is_cloaked and not self.are_friends(owner, ship.owner)
        return ship.owner == owner or bool(sighting and sighting.turn == self.state.turn and not is_hidden)

    def report(
        self,
        owner: str | None,
        topic: Topic,
        words: str,
        about: Placed | None = None,
        *,
        battle: Battle | None = None,
        is_urgent: bool = False,
    ) -> None:
        """The words must hold nothing that this empire cannot know."""
        if owner:
            planet = about.id if isinstance(about, Planet) else None
            ship = about.id if isinstance(about, Ship) else None
            at = point_of(about) if about else None
            self.state.empires[owner].reports.append(
                Report(topic, words, at, planet, ship, battle, is_urgent)
            )

    def tally(self, what: str) -> None:
        self.state.tallies[what] = self.state.tallies.get(what, 0) + 1

    @cached_property
    def _planets_by_place(self) -> dict[tuple[int, int], Planet]:
        return {(planet.x, planet.y): planet for planet in self.state.planets.values()}
