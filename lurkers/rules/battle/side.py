"""One unit while it fights, and what a hit does to it."""

from dataclasses import dataclass
from typing import Self

from lurkers.rules.battle.rolls import D20, D100, run_of
from lurkers.rules.formulas.rounding import half_even
from lurkers.rules.model.fight import Condition, Unit

FULL_SHIELD = 100
FULL_BEAM = 100
READY_TUBE = 30
MOST_DAMAGE = 9999
FIGHTER_SLOTS = 19


@dataclass(slots=True, eq=False)
class Fighter:
    slot: int
    x: int
    is_outbound: bool = True


class Side:
    def __init__(self, unit: Unit, x: int, heading: int) -> None:
        self.unit = unit
        self.x = x
        self.heading = heading  # 1 for the left side, which faces right, and -1 for the right
        self.shield = _opening_shield(unit)
        self.damage, self.crew = unit.damage, unit.crew
        self.beam_type = unit.beam_type
        self.torps, self.stock = unit.torps, unit.fighters
        is_fresh = self.shield == FULL_SHIELD
        self.beam_charges = [FULL_BEAM if is_fresh else 0] * unit.beams
        self.tube_charges = [READY_TUBE if is_fresh else 0] * unit.tubes
        self.airborne: list[Fighter] = []  # in the order of their slots
        self.firing = run_of(unit.beams, D20, range(7))
        self.flak = run_of(unit.beams, D20, range(5))
        self.charging = run_of(unit.beams, D100, range(51, 101))

    @property
    def can_launch(self) -> bool:
        return bool(self.unit.bays and self.stock)

    @property
    def can_torpedo(self) -> bool:
        return bool(self.unit.tubes and self.torps)

    @property
    def condition(self) -> Condition:
        return Condition(self.shield, self.damage, self.crew, self.torps, self.stock + len(self.airborne))

    def launch(self) -> None:
        """Into the lowest free slot."""
        if self.stock and (flying := len(self.airborne)) < FIGHTER_SLOTS:
            slot = next((at for at, fighter in enumerate(self.airborne) if fighter.slot != at), flying)
            self.airborne.insert(slot, Fighter(slot, self.x))
            self.stock -= 1

    def land(self, fighter: Fighter) -> None:
        self.airborne.remove(fighter)
        self.stock += 1

    def take_hit(self, blast: int, kill: int, attacker: Self) -> None:
        mass = self.unit.mass + 1
        shield = half_even((self.shield - 1) * mass - 80 * blast, mass)
        if shield >= 0:
            self.shield = shield
            return
        self.shield = 0
        self.damage = min(MOST_DAMAGE, half_even((self.damage + 1) * mass - 80 * shield, mass))
        if not self.unit.planet:
            self.crew = max(0, half_even(self.crew * mass - 80 * kill, mass))
        elif blast > 1:
            cap = 10 - self.damage // 10
            self.beam_type = min(self.beam_type, cap) if cap > 0 else attacker.beam_type or self.beam_type


def _opening_shield(unit: Unit) -> int:
    has_shield = unit.fighters if unit.planet else unit.beams or unit.tubes or unit.bays
    return max(0, min(unit.shield, FULL_SHIELD - unit.damage)) if has_shield else 0
