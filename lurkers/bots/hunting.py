"""Running down Lurker fleets: anywhere in a team game, and otherwise only near the colonies.

They are out of sight over each planet that they kill, so hunters wait at the colony nearest to it.
"""

from lurkers.bots.bearings import distance, is_at, nearest
from lurkers.bots.desk import Desk
from lurkers.bots.flotillas import LONG_CHASE, Flotilla, gather
from lurkers.bots.intelligence import A_MOVE, Intelligence
from lurkers.bots.piloting import Helm
from lurkers.bots.strength import hull_strength, lurker_strength
from lurkers.bots.trails import Trail
from lurkers.rules.model.menace import JUMP
from lurkers.rules.model.space import Placed, is_within
from lurkers.rules.model.state import Mode

TEAM_MARGIN = 0.5  # the empires build faster than the Lurkers, so they can afford to trade ships
LEAST_KILLS = 3  # since the ships that it only damages are soon mended
LONE_MARGIN = 1.4
LONE_RANGE = 3 * A_MOVE
CHASE = 2 * A_MOVE
ALLY_SHARE = 0.7  # of what an ally's ships seem to be worth, since they may not follow


class Hunt:
    def __init__(self, desk: Desk, intelligence: Intelligence) -> None:
        self.desk, self.intelligence = desk, intelligence
        self.is_team = desk.view.options.mode is Mode.TEAM
        allied = [
            desk.view.chart[number]
            for number, owner in intelligence.owners.items()
            if self.is_team and not intelligence.is_foe(owner)
        ]
        tidings = desk.view.tidings
        self.telling_blow = LEAST_KILLS * lurker_strength(desk.content, tidings.settings) if tidings else 0
        self.havens: list[Placed] = [*desk.planets, *allied]

    def send(self, helms: list[Helm]) -> list[Helm]:
        """Returns the ships that stay behind, which include all that are slower than the Lurkers."""
        swift = [helm for helm in helms if helm.reach >= JUMP] if self.intelligence.trails else []
        hunters = [
            helm for pack in gather(swift, by_course=False) if self._hunts(pack) for helm in pack.helms
        ]
        return [helm for helm in helms if helm not in hunters]

    def _hunts(self, pack: Flotilla) -> bool:
        trail = nearest((each for each in self.intelligence.trails if self._is_game(pack, each)), pack)
        if not trail:
            return False
        way = distance(pack, trail)
        if trail.quarry and way <= CHASE and pack.can_go(max(way, JUMP)):
            pack.chase(trail.quarry)
            return True
        return self._closes_in(pack, nearest(self.havens, trail) or trail)

    def _closes_in(self, pack: Flotilla, goal: Placed) -> bool:
        """From haven to haven if fuel is short, since ships beam up more as they leave each."""
        if not pack.can_go(distance(pack, goal) + CHASE) and not is_at(pack, goal):
            nearer = (each for each in self.havens if distance(each, goal) < distance(pack, goal))
            stages = [each for each in nearer if is_within(CHASE, pack, each)] or [goal]
            reachable = [each for each in stages if pack.can_go(distance(pack, each))]
            if not (stage := nearest(reachable, goal)):
                return False
            goal = stage
        pack.sail(goal, LONG_CHASE)
        return True

    def _is_game(self, pack: Flotilla, trail: Trail) -> bool:
        if self.is_team:
            needed = min(trail.strength, max(trail.strength * TEAM_MARGIN, self.telling_blow))
            return pack.strength + self._allies_with(pack) * ALLY_SHARE >= needed
        return (
            pack.strength >= trail.strength * LONE_MARGIN
            and is_within(LONE_RANGE, pack, trail)
            and any(is_within(A_MOVE, each, trail) for each in self.havens)
        )

    def _allies_with(self, pack: Flotilla) -> int:
        return sum(
            hull_strength(self.desk.content, ship.hull, ship.owner)
            for ship in self.desk.empire.ships_seen.values()
            if is_at(ship, pack) and not self.intelligence.is_foe(ship.owner)
        )
