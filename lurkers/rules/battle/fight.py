"""A battle, tick by tick. Every roll is made even when it cannot matter, since each one moves the cursor."""

from lurkers.rules.battle.rolls import D17, D20, D100, Rolls
from lurkers.rules.battle.side import FULL_BEAM, Fighter, Side
from lurkers.rules.formulas.rounding import half_even
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.fight import Fate, Shot, Unit, Verdict, Weapon

MOST_TICKS = 2000
LEFT_START, RIGHT_START, PLANET_START = 30, 610, 570
CLOSEST = 30
BEAM_RANGE = 200
FLAK_RANGE = 600  # of a beam against fighters
TORPEDO_RANGE = 300
STRAFING_RANGE = 20
OVERSHOOT = 10  # how far past the enemy a fighter flies
FIGHTER_SPEED = 4
FIGHTER_BLAST = FIGHTER_KILL = 2
RUIN = 100  # the damage that loses a battle with a planet, whatever a unit's limit


def fight(content: LurkersContent, left: Unit, right: Unit, seed: int) -> Verdict:
    """A planet is always on the right."""
    battle = Fight(content, left, right, seed)
    battle.skip_lull()
    while not battle.is_over():
        battle.tick()
    return battle.verdict()


class Fight:
    def __init__(self, content: LurkersContent, left: Unit, right: Unit, seed: int) -> None:
        self.content = content
        self.rolls = Rolls(seed)
        self.left = Side(left, LEFT_START, 1)
        self.right = Side(right, PLANET_START if right.planet else RIGHT_START, -1)
        self.ticks = 0
        self.shots: list[Shot] | None = None  # a list, for those who want them recorded
        self._beams = left.beams + right.beams
        self._has_bays = bool(left.bays or right.bays)

    def is_over(self) -> bool:
        left, right = self.left, self.right
        return (
            left.damage >= left.unit.damage_limit
            or right.damage >= right.unit.damage_limit
            or self.ticks >= MOST_TICKS
            or not (right.unit.planet or (left.crew and right.crew))
        )

    def skip_lull(self) -> None:
        """Passes over the opening ticks in which nothing can change but the gap and the cursor."""
        sides = left, right = self.left, self.right
        if self.is_over() or left.can_launch or right.can_launch:
            return
        has_torpedoes = left.can_torpedo or right.can_torpedo
        if not (has_torpedoes or self._beams):
            self.ticks = MOST_TICKS
        elif all(charge == FULL_BEAM for side in sides for charge in side.beam_charges):
            pace = 0 if right.unit.planet else 1
            self.ticks = (right.x - left.x - (TORPEDO_RANGE if has_torpedoes else BEAM_RANGE)) // (1 + pace)
            left.x += self.ticks
            right.x -= self.ticks * pace
            self.rolls.skip(self.ticks * (2 * self._beams + bool(left.unit.bays) + bool(right.unit.bays)))

    def tick(self) -> None:
        left, right = self.left, self.right
        self.ticks += 1
        gap = self._close()
        if gap < BEAM_RANGE:
            self._fire_beams(left, right)
        if left.airborne or right.airborne:
            self._fire_at_fighters(left, right)
            self._fire_at_fighters(right, left)
        else:
            self.rolls.skip(self._beams)
        if gap < BEAM_RANGE:
            self._fire_beams(right, left)
        if gap < TORPEDO_RANGE and (left.torps or right.torps):
            self._fire_torpedoes(left, right)
            self._fire_torpedoes(right, left)
        if self._has_bays:
            self._launch(left)
            self._launch(right)
            self._fly(left, right)
            self._fly(right, left)
            self._dogfight()
        self._recharge(left)
        self._recharge(right)

    def verdict(self) -> Verdict:
        left, right = self.left, self.right
        if right.unit.planet:
            fates = {
                Fate.LEFT_DESTROYED: left.damage >= RUIN or not left.crew,
                Fate.RIGHT_DESTROYED: right.damage >= RUIN,
            }
        else:
            fates = {
                Fate.LEFT_DESTROYED: (is_left_lost := _is_wrecked(left, right)),
                Fate.LEFT_CAPTURED: not (is_left_lost or left.crew),
                Fate.RIGHT_DESTROYED: (is_right_lost := _is_wrecked(right, left)),
                Fate.RIGHT_CAPTURED: not (is_right_lost or right.crew),
            }
        result = tuple(fate for fate, befell in fates.items() if befell)
        return Verdict(self.ticks, result, left.condition, right.condition)

    def _close(self) -> int:
        left, right = self.left, self.right
        if right.x - left.x > CLOSEST:
            left.x += 1
            if not right.unit.planet:
                right.x -= 1
        return right.x - left.x

    def _fire_beams(self, side: Side, enemy: Side) -> None:
        charges = side.beam_charges
        for mount in self.rolls.passing(side.firing):
            if (charge := charges[mount]) > 50:
                charges[mount] = 0
                beam = self.content.beam(side.beam_type)
                kill = half_even(charge * beam.kill, 100) * side.unit.kill_factor
                enemy.take_hit(half_even(charge * beam.blast, 100), kill, side)
                self._record(side, Weapon.BEAM, mount)

    def _fire_at_fighters(self, side: Side, enemy: Side) -> None:
        charges = side.beam_charges
        for mount in self.rolls.passing(side.flak):
            if charges[mount] > 40 and (target := _nearest(enemy.airborne, side.x)):
                charges[mount] = 0
                enemy.airborne.remove(target)
                self._record(side, Weapon.FLAK, mount, target)

    def _fire_torpedoes(self, side: Side, enemy: Side) -> None:
        charges, kind = side.tube_charges, side.unit.torp_type
        for mount, charge in enumerate(charges):
            if not side.torps:
                return
            roll = self.rolls.one(D17)
            if charge > 40 or (charge > 30 and roll < kind):
                side.torps -= 1
                charges[mount] = 0
                if hits := self.rolls.one(D100) >= 35:
                    torpedo = self.content.tube(kind)
                    enemy.take_hit(2 * torpedo.blast, 2 * torpedo.kill, side)
                self._record(side, Weapon.TORPEDO if hits else Weapon.MISS, mount)
            charges[mount] += 1

    def _launch(self, side: Side) -> None:
        if side.unit.bays and self.rolls.one(D20) <= side.unit.bays:
            side.launch()

    def _fly(self, side: Side, enemy: Side) -> None:
        if not side.airborne:
            return
        heading, home, goal = side.heading, side.x, enemy.x
        step = FIGHTER_SPEED * heading
        for fighter in side.airborne.copy():
            x = fighter.x
            if not fighter.is_outbound:
                if (x - home) * heading < 0:
                    side.land(fighter)
                else:
                    fighter.x = x - step
            elif (x - goal) * heading > OVERSHOOT:
                fighter.is_outbound, fighter.x = False, x - step
            else:
                fighter.x = x = x + step
                if abs(x - goal) < STRAFING_RANGE:
                    enemy.take_hit(FIGHTER_BLAST, FIGHTER_KILL, side)
                    self._record(side, Weapon.STRAFE, fighter.slot, fighter)

    def _dogfight(self) -> None:
        left, right = self.left, self.right
        if not (left.airborne and right.airborne):
            return
        places = {rival.x for rival in right.airborne}
        for fighter in [each for each in left.airborne if each.x in places]:
            # One that dies still completes its meetings.
            for rival in [each for each in right.airborne if each.x == fighter.x]:
                if self.rolls.one(D100) >= 50:
                    right.airborne.remove(rival)
                    self._record(left, Weapon.DOGFIGHT, fighter.slot, rival)
                elif fighter in left.airborne:
                    left.airborne.remove(fighter)
                    self._record(right, Weapon.DOGFIGHT, rival.slot, fighter)

    def _recharge(self, side: Side) -> None:
        charges = side.beam_charges
        for mount in self.rolls.passing(side.charging):
            if charges[mount] < FULL_BEAM:
                charges[mount] += 1

    def _record(self, side: Side, weapon: Weapon, mount: int, fighter: Fighter | None = None) -> None:
        if self.shots is not None:
            slot, x = (fighter.slot, fighter.x) if fighter else (None, None)
            self.shots.append(Shot(self.ticks, side is self.right, weapon, mount, slot, x))


def _nearest(fighters: list[Fighter], x: int) -> Fighter | None:
    nearest = min(fighters, key=lambda fighter: abs(fighter.x - x), default=None)
    return nearest if nearest and abs(nearest.x - x) < FLAK_RANGE else None


def _is_wrecked(ship: Side, enemy: Side) -> bool:
    """A prize breaks up if it is damaged beyond what its captor's crews can fly."""
    return ship.damage >= ship.unit.damage_limit or (not ship.crew and ship.damage >= enemy.unit.damage_limit)
