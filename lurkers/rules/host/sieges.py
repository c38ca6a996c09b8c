"""A planet's battles in one turn, and what becomes of it."""

from msgspec.structs import replace

from lurkers.rules.battle.units import planet_unit
from lurkers.rules.host.engagements import carry_over, combatant, engage, foreign, toll
from lurkers.rules.host.galaxy import Galaxy
from lurkers.rules.host.ownership import hand_over_planet
from lurkers.rules.model.fight import Battle, Combatant, Fate, Unit
from lurkers.rules.model.knowledge import Topic
from lurkers.rules.model.planet import Base, Planet
from lurkers.rules.model.ship import Ship

GARRISON = 1
BASE_BREAKS_AT = 100
NATIVE_GRIEF = 20
LEAST_HAPPINESS = -300

# For the ship's owner and for the planet's, by whether the ship was lost and whether the planet fell
_WORDS = {
    (False, False): ("{ours} fought {theirs} to a standstill.", "{ours} held off {theirs}."),
    (False, True): ("{ours} has taken {theirs}.", "{ours} has fallen to {theirs}."),
    (True, False): ("{ours} was destroyed by {theirs}.", "{ours} destroyed {theirs}."),
    (True, True): (
        "{ours} was destroyed as it wiped out {theirs}, which nobody holds now.",
        "{ours} destroyed {theirs}, but no colonist there survived.",
    ),
}


class Siege:
    """The planet carries its shield, damage and fighters from ship to ship, and counts its losses once."""

    _unit: Unit

    def __init__(self, galaxy: Galaxy, planet: Planet) -> None:
        self.galaxy = galaxy
        self.planet = planet
        self._muster()

    @property
    def is_armed(self) -> bool:
        return bool(self._unit.beams or self._unit.bays)

    def assault(self, ship: Ship) -> None:
        galaxy, planet = self.galaxy, self.planet
        assert planet.owner
        defender = Combatant(planet.id, planet.name, planet.owner, None, self._unit, planet.base is not None)
        battle, verdict = engage(galaxy, combatant(galaxy, ship), defender)
        carry_over(galaxy, ship, battle.left.unit, verdict.left)
        after = verdict.right
        self._unit = replace(self._unit, shield=after.shield, damage=after.damage, fighters=after.fighters)
        is_lost, has_fallen = Fate.LEFT_DESTROYED in battle.result, Fate.RIGHT_DESTROYED in battle.result
        self._tell(battle, ship, is_lost, has_fallen)
        if is_lost:
            del galaxy.state.ships[ship.id]
        if has_fallen:
            self._fall(None if is_lost else ship.owner)

    def lift(self) -> None:
        planet, damage = self.planet, self._unit.damage
        lost = self._fighters - self._unit.fighters
        if base := planet.base:
            base.defence = _shrunk(base.defence, damage)
            base.tech = {kind: max(1, _shrunk(level, damage)) for kind, level in base.tech.items()}
            from_base = min(lost, base.fighters)
            base.fighters -= from_base
            lost -= from_base
            self._batter(base, damage)
        planet.posts = max(0, _shrunk(planet.posts, damage) - lost)

    def _batter(self, base: Base, damage: int) -> None:
        """A base's damage adds up from turn to turn, unless its duty is to repair it."""
        base.damage += damage
        if base.damage >= BASE_BREAKS_AT:
            self.planet.base = None
            words = f"The battered starbase of {self.planet.name} has broken up."
            self.galaxy.report(self.planet.owner, Topic.BATTLE, words, self.planet, is_urgent=True)

    def _muster(self) -> None:
        planet = self.planet
        self._unit = planet_unit(planet.posts, planet.base, self.galaxy.traits(planet.owner))
        self._fighters = self._unit.fighters

    def _fall(self, victor: str | None) -> None:
        planet = self.planet
        planet.base, planet.posts = None, 0
        hand_over_planet(planet, victor, GARRISON if victor else 0)
        if natives := planet.natives:
            natives.clans = max(1, natives.clans * 3 // 4)
            natives.happiness = max(LEAST_HAPPINESS, natives.happiness - NATIVE_GRIEF)
        if victor:
            self.galaxy.tally("planets taken")
        self._muster()

    def _tell(self, battle: Battle, ship: Ship, is_lost: bool, has_fallen: bool) -> None:
        galaxy, planet = self.galaxy, self.planet
        attack, defence = _WORDS[is_lost, has_fallen]
        attack = attack.format(ours=ship.name, theirs=foreign(galaxy, battle.right))
        defence = defence.format(ours=planet.name, theirs=foreign(galaxy, battle.left))
        if not is_lost:
            attack += toll(ship)
        if self._unit.damage and not has_fallen:
            defence += f" Our defences are {self._unit.damage}% damaged."
        galaxy.report(ship.owner, Topic.BATTLE, attack, ship, battle=battle, is_urgent=is_lost)
        galaxy.report(planet.owner, Topic.BATTLE, defence, planet, battle=battle, is_urgent=has_fallen)


def _shrunk(count: int, damage: int) -> int:
    return count * (100 - damage) // 100
