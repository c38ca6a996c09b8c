"""Both sides aim at the nearest by king's move. Ties go to the bottom left, and then to the oldest."""

from collections.abc import Iterator

from castle_td.rules.battle import Battle
from castle_td.rules.measures import Square, kings_moves, nearness
from castle_td.rules.state import Defender, Enemy


def enemies_near(battle: Battle, origin: Square, reach: int, blind: int = 0) -> Iterator[Enemy]:
    crowd = battle.crowd
    for step in battle.terrain.steps_near(origin, reach, blind):
        if step in crowd:
            for enemy in crowd[step]:
                if enemy.life:
                    yield enemy


def prey_near(battle: Battle, kind: str, origin: Square, reach: int, blind: int = 0) -> Iterator[Enemy]:
    """Nobody wastes a shot on what it cannot hurt."""
    return (enemy for enemy in enemies_near(battle, origin, reach, blind) if battle.share(enemy, kind))


def defenders_near(battle: Battle, enemy: Enemy, reach: int) -> list[Defender]:
    origin = battle.terrain.square_at(enemy.at)
    near = [each for each in battle.garrison() if kings_moves(origin, each.square) <= reach]
    return sorted(near, key=lambda each: nearness(origin, each.square))
