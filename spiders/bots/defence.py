"""The careful people's moves: gang up, shelter behind the champion or a bonfire, and keep the weak back."""

from collections.abc import Iterator
from functools import cache

from spiders.bots.arming import arm
from spiders.bots.deployment import Deployment, Quarry, Strike
from spiders.bots.sketch import Sketch
from spiders.bots.worth import SPIDER_WORTH, as_dice, chance, dice_to_kill, person_worth
from spiders.rules.actions import Fire
from spiders.rules.bonfires import why_no_fire
from spiders.rules.entries import BONFIRE, Affects, Range, Role
from spiders.rules.growth import GROWS_INTO
from spiders.rules.state import SPIDERS

STEP = 0.35  # what it is worth to be a room nearer to the spiders
ERRAND_STEP = 0.8  # or to a weapon
FEAR = 0.6  # how much of the expected loss counts against a room
ATTENTION = 0.5  # the share of the spiders in reach of a room that will choose it
SHELTER = 0.4  # the share of the danger that is left in a bonfire's room, if the fire hurts
IDLE = 0.6  # an attack worth less is given up to tend a bonfire
FAR_FROM_THE_FIGHT = 4  # steps, beyond which a bonfire is better built again elsewhere


def plan_defence(sketch: Sketch) -> None:
    defence = _Defence(sketch, arm(sketch))
    movers = sketch.free_movers()
    movers.sort(key=lambda who: (not sketch.has_role(who, Role.CHAMPION), -sketch.stats(who).tough))
    defence.decide(movers)
    defence.tend_fires(movers[::-1])
    defence.carry_out()


def _swarm(sketch: Sketch, spiders: list[str]) -> Quarry:
    needs = [dice_to_kill(sketch.stats(who).tough) for who in spiders]
    return Quarry(
        sum(SPIDER_WORTH[sketch.state.spiders[who].kind] for who in spiders), sum(needs), min(needs)
    )


class _Defence(Deployment):
    def __init__(self, sketch: Sketch, errands: dict[str, int]) -> None:
        self.spiders = sketch.by_room(SPIDERS)
        super().__init__(sketch, {room: _swarm(sketch, each) for room, each in self.spiders.items()})
        self.errands = errands
        self.worths = {who: person_worth(sketch, who) for who in sketch.state.people}
        self.champion = next((who for who in self.worths if sketch.has_role(who, Role.CHAMPION)), None)
        self.fire_hurts = bool(as_dice(sketch.effect_of(BONFIRE)))  # or may yet
        self.front = {
            room: min(steps.get(at, 0) for at in self.spiders)
            for room, steps in sketch.plan.distances.items()
        }
        self.menaces = self._menaces()
        self.sweep = cache(self._sweep)

    def strikes(self, who: str, room: int) -> Iterator[Strike]:
        sketch = self.sketch
        yield from ([(quarry, sketch.stats(who).attack)] for quarry in self.at_hand(room))
        if not (slug := sketch.state.people[who].weapon):
            return
        weapon, dice = sketch.content.weapons[slug], as_dice(sketch.effect_of(slug))
        for aim in sketch.plan.ranges[weapon.range][room]:
            if aim in self.quarries and weapon.affects is Affects.ONE:
                yield [(self.quarries[aim], dice)]
            elif aim in self.quarries:
                yield self.sweep(aim, weapon.range, dice if slug in sketch.state.effects else 1)

    def appeal(self, who: str, room: int) -> float:
        if goal := self.errands.get(who):
            progress = -ERRAND_STEP * self.sketch.plan.distances[goal][room]
        else:
            progress = -STEP * self.front[room]
        return progress - FEAR * self.sketch.caution * self.worths[who] * self._peril(who, room)

    def tend_fires(self, movers: list[str]) -> None:
        """It takes a whole move, so it falls to those who would do little else."""
        sketch = self.sketch
        for who in movers:
            room = sketch.creature(who).room
            idle = self.contribution(who) < IDLE and who not in self.errands
            if idle and self._fire_should_change(who, room) and not why_no_fire(sketch, sketch.floor(), who):
                sketch.do(Fire(who))
                self._leave(who)
                self.floor[room] += -1 if room in sketch.state.fires else 1
                self._enter(who, room)

    def _fire_should_change(self, who: str, room: int) -> bool:
        if room in self.sketch.state.fires:
            return not self.fire_hurts or self.front[room] > FAR_FROM_THE_FIGHT
        coming = self._dice_against(room) > self.sketch.stats(who).attack and room not in self.spiders
        return self.fire_hurts and coming and self.floor[room] > 2

    def _sweep(self, aim: int, reach: Range, dice: float) -> Strike:
        """A weapon that affects all, as the dice that would do as much to one at a time."""
        rooms = self.sketch.plan.areas[aim] if reach is Range.AREA else [aim]
        return [
            (
                self.quarries[room],
                sum(min(dice, dice_to_kill(self.sketch.stats(who).tough)) for who in spiders),
            )
            for room in rooms
            if (spiders := self.spiders.get(room))
        ]

    def _menaces(self) -> dict[int, list[tuple[Quarry, float]]]:
        """For each room, the dice that each swarm might bring to it."""
        menaces: dict[int, list[tuple[Quarry, float]]] = {room: [] for room in self.floor}
        for lair, spiders in self.spiders.items():
            for room, steps in self.sketch.plan.distances[lair].items():
                if not (dice := sum(self._bite(who, steps) for who in spiders)):
                    break
                menaces[room].append((self.quarries[lair], dice * (ATTENTION if steps else 1)))
        return menaces

    def _bite(self, who: str, steps: int) -> float:
        """From so far off. It may grow first."""
        kind, breeds = self.sketch.state.spiders[who].kind, self.sketch.content.spiders
        now, grown = breeds[kind], breeds[GROWS_INTO.get(kind, kind)]
        return (2 * now.attack * (steps <= now.move) + grown.attack * (steps <= grown.move)) / 3

    def _dice_against(self, room: int) -> float:
        return sum(dice * quarry.surviving for quarry, dice in self.menaces[room])

    def _peril(self, who: str, room: int) -> float:
        """The chance of being devoured there."""
        company = self.company[room]
        if not self.menaces[room] or self.champion in company:
            return 0
        dice = self._dice_against(room) / (1 if who == self.champion else 1 + len(company))
        whole, tough = int(dice), self.sketch.stats(who).tough
        peril = chance(whole, tough) + (dice - whole) * (chance(whole + 1, tough) - chance(whole, tough))
        return peril * (SHELTER if self.fire_hurts and room in self.sketch.state.fires else 1)
