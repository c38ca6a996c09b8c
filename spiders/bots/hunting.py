"""The careful spiders: what to grow, and where to go."""

from collections.abc import Iterator

from spiders.bots.deployment import Deployment, Quarry, Strike
from spiders.bots.sketch import Sketch
from spiders.bots.worth import SPIDER_WORTH, added, dice_to_kill, harm, person_worth
from spiders.rules.entries import BONFIRE, Kind, Role
from spiders.rules.growth import GROWS_INTO
from spiders.rules.odds import Tally
from spiders.rules.state import PEOPLE

STEP = 0.3  # what it is worth to be a room nearer to the prey
STEPS_PER_DIE = 0.5  # how much farther a spider will go for prey that takes one die fewer
DREAD = 2.0  # of a bonfire, beyond the harm that it does


def best_growth(growing: dict[Kind, int]) -> Kind:
    def gain(kind: Kind) -> float:
        into = GROWS_INTO.get(kind)
        return growing[kind] * (SPIDER_WORTH[into] - SPIDER_WORTH[kind] if into else SPIDER_WORTH[Kind.EGG])

    return max(growing, key=gain)


def plan_hunt(sketch: Sketch) -> None:
    hunt = _Hunt(sketch)
    hunt.decide(sorted(sketch.free_movers(), key=lambda who: -sketch.stats(who).attack))
    hunt.carry_out()


def _prey(sketch: Sketch, people: list[str]) -> Quarry:
    exposed = [who for who in people if sketch.has_role(who, Role.CHAMPION)] or people
    needs = [dice_to_kill(sketch.stats(who).tough) for who in exposed]
    return Quarry(added(person_worth(sketch, who) for who in exposed), added(needs), min(needs))


class _Hunt(Deployment):
    def __init__(self, sketch: Sketch) -> None:
        super().__init__(sketch, {room: _prey(sketch, each) for room, each in sketch.by_room(PEOPLE).items()})
        effect = sketch.effect_of(BONFIRE)
        self.burns = {kind: harm(sketch, kind, Tally().plus(effect)) if effect else 0 for kind in Kind}
        odds = len(sketch.state.people) / len(sketch.state.spiders)
        self.dread = DREAD * sketch.caution * min(1.0, odds)  # a great swarm can spare a few
        self.remoteness: dict[int, float] = {}

    def strikes(self, who: str, room: int) -> Iterator[Strike]:
        return ([(quarry, self.sketch.stats(who).attack)] for quarry in self.at_hand(room))

    def appeal(self, who: str, room: int) -> float:
        spider = self.sketch.state.spiders[who]
        burn = self.burns[spider.kind] if room in self.sketch.state.fires and room != spider.room else 0
        return -STEP * self._remoteness(room) - self.dread * max(0.0, burn)

    def _remoteness(self, room: int) -> float:
        if room not in self.remoteness:
            steps = self.sketch.plan.distances[room]
            costs = (
                steps[at] + STEPS_PER_DIE * each.least for at, each in self.quarries.items() if at in steps
            )
            self.remoteness[room] = min(costs, default=0)
        return self.remoteness[room]
