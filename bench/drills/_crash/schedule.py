"""Which faults come in which order. The seed decides that, and the machine decides where each one lands."""

from collections.abc import Iterator
from enum import StrEnum
from random import Random
from typing import NamedTuple

GAMES = ("Kingdoms", "Spiders", "Dungeon", "Lurkers", "Castle", "notes")
LONGEST_DELAY = 0.025  # seconds, in which most actions are committed
LONGEST_OUTAGE = 1.5
ROUND = 10


class Blow(StrEnum):
    WEB = "web killed"
    WORKER = "worker killed"
    BEAT = "beat killed"
    REDIS = "Redis killed"
    REDIS_CLEANLY = "Redis stopped cleanly"
    POSTGRES = "PostgreSQL killed"
    POSTGRES_CLEANLY = "PostgreSQL stopped cleanly"


TO_OURS = (Blow.WEB, Blow.WEB, Blow.WEB, Blow.WORKER, Blow.WORKER, Blow.BEAT)
TO_THEIRS = (Blow.REDIS, Blow.REDIS_CLEANLY, Blow.POSTGRES, Blow.POSTGRES_CLEANLY)


class Fault(NamedTuple):
    blow: Blow
    game: str  # it falls just after an action of this game is sent
    delay: float  # by so many seconds
    outage: float  # for which Redis or PostgreSQL stays down


def rounds(count: int, seed: str, is_embedded: bool) -> Iterator[list[Fault]]:
    """Redis and PostgreSQL come last in a round, or a kill could cure what they had left stuck."""
    lots = Random(seed)
    for done in range(0, count, ROUND):
        mix = [Blow.WEB] * ROUND if is_embedded else [*TO_OURS, *TO_THEIRS]
        blows = sorted(lots.sample(mix, min(ROUND, count - done)), key=lambda blow: blow in TO_THEIRS)
        yield [
            Fault(blow, lots.choice(GAMES), lots.uniform(0, LONGEST_DELAY), lots.uniform(0, LONGEST_OUTAGE))
            for blow in blows
        ]
