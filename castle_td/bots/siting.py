"""Where the careful bot puts things."""

from castle_td.bots.survey import Survey
from castle_td.rules.measures import Square, kings_moves
from castle_td.rules.tricks import Blasts, Blocks, Leaps, Nets

GATE_WORTH = 4  # in squares of the road, while few can reach those who batter the gates
GATE_GUARD = 35  # the percent of the army that should


class Sites:
    def __init__(self, survey: Survey) -> None:
        self.survey, self.terrain = survey, survey.terrain
        self.hazards = _hazards(survey)
        self.last = len(self.terrain.road) - 1
        guards = sum(self.last in survey.steps_of(each) for each in survey.view.defenders)
        self.gate_worth = GATE_WORTH if guards * 100 < GATE_GUARD * len(survey.view.defenders) else 0

    def best(self, kind: str, reach: int) -> Square | None:
        survey, entry = self.survey, self.survey.content.defenders[kind]
        free = [square for square in survey.vacant(kind) if square not in self.hazards]
        if entry.on_road:
            before = 1 if isinstance(entry.trick, Blocks) else 0  # where they will stand
            return max(free, key=lambda it: survey.heat()[self.terrain.steps[it] - before], default=None)
        if isinstance(entry.trick, Nets):
            return max(free, key=lambda it: self._netting_worth(it, reach), default=None)
        return max(free, key=lambda it: self._worth(survey.steps_from(kind, it, reach)), default=None)

    def covering(self, kind: str, reach: int, step: int) -> Square | None:
        """In range of that step, and of most of the road after it."""
        reaches = {it: self.survey.steps_from(kind, it, reach) for it in self.survey.vacant(kind)}
        near = [square for square, steps in reaches.items() if step in steps]
        return max(near, key=lambda it: (sum(s >= step for s in reaches[it]), len(reaches[it])), default=None)

    def _worth(self, steps: tuple[int, ...]) -> int:
        return len(steps) + self.gate_worth * (self.last in steps)

    def _netting_worth(self, square: Square, reach: int) -> tuple[int, int]:
        """All the fighting in reach, from a square that nobody else needs."""
        heat = sum(self.survey.heat()[step] for step in self.terrain.steps_near(square, reach))
        return heat, -len(self.terrain.steps_near(square, 2))


def _hazards(survey: Survey) -> set[Square]:
    """Where a defender would be eaten or blasted before the game is out."""
    campaign, terrain, hazards = survey.campaign, survey.terrain, set[Square]()
    numbers = range(1, campaign.difficulty.last_wave + 1)
    waves = [campaign.wave(n) for n in numbers if n >= survey.view.wave.number or campaign.difficulty.loop]
    for trick in [survey.content.enemies[troop.kind].trick for wave in waves for troop in wave.troops]:
        if isinstance(trick, Leaps):
            hazards.update(square for leap in terrain.leaps.values() for square in leap.over)
        elif isinstance(trick, Blasts):
            stones, radius = terrain.storm_stones, trick.radius
            hazards.update(it for stone in stones for it in terrain.grass if kings_moves(it, stone) <= radius)
    return hazards
