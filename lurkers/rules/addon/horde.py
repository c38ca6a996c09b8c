"""The Lurkers while the host works on them."""

from dataclasses import dataclass

from lurkers.rules.host.galaxy import Galaxy
from lurkers.rules.model.menace import LURKER, Blow, Fleet, Menace, Strike
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.settings import Settings
from lurkers.rules.model.ship import Ship
from lurkers.rules.model.space import is_within
from lurkers.rules.model.state import Mode
from portal.kit.dice import Dice

STRIKES_REMEMBERED = 4  # turns


@dataclass
class Horde:
    galaxy: Galaxy
    menace: Menace

    @property
    def settings(self) -> Settings:
        return self.menace.settings

    @property
    def dice(self) -> Dice:
        return self.galaxy.dice

    @property
    def mode(self) -> Mode:
        return self.galaxy.state.options.mode

    @property
    def turn(self) -> int:
        """The one that is being run. Players read of it in the next."""
        return self.galaxy.state.turn

    @property
    def is_due(self) -> bool:
        """Whether players will next see the turn of the Lurkers' arrival, or a later one."""
        return self.turn + 1 >= self.settings.arrival

    @property
    def planets(self) -> dict[int, Planet]:
        return self.galaxy.state.planets

    def ships(self, fleet: Fleet) -> list[Ship]:
        return [self.galaxy.state.ships[number] for number in fleet.ships]

    def colonies(self, race: str | None) -> list[Planet]:
        return [planet for planet in self.galaxy.colonies if planet.owner == race]

    def is_enemy(self, owner: str | None) -> bool:
        return owner is not None and not self.galaxy.are_friends(LURKER, owner)

    def is_sheltered(self, planet: Planet) -> bool:
        station = self.menace.station
        return station is not None and is_within(station.radius, station.at, planet)

    def is_exposed(self, planet: Planet) -> bool:
        return self.is_enemy(planet.owner) and not self.is_sheltered(planet)

    def exposed(self, race: str | None) -> list[Planet]:
        return [planet for planet in self.colonies(race) if self.is_exposed(planet)]

    def strike(self, owner: str, planet: Planet, blow: Blow) -> None:
        """Its owner's allies hear of it too."""
        strike = Strike(self.turn + 1, planet.id, blow)
        for empire in self.galaxy.powers:
            if self.galaxy.are_friends(owner, empire.race):
                known = self.menace.strikes.setdefault(empire.race, [])
                if strike not in known:
                    known.append(strike)

    def forget_old_strikes(self) -> None:
        for known in self.menace.strikes.values():
            known[:] = [each for each in known if self.turn + 1 - each.turn < STRIKES_REMEMBERED]
