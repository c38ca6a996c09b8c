"""What a match game declares to have a daily challenge."""

from dataclasses import dataclass

from portal.kit.engine import Rulebook
from portal.kit.simultaneous import SimultaneousEngine


@dataclass(frozen=True)
class Challenge:
    """A game on stock content and default options, with the player in the first seat.

    Other realms play the usual bot's part again, so `rules_version` must also rise when that bot changes.
    A real-time game must have one seat, since its bots act by the clock.
    """

    title: str
    blurb: str  # what to do, and what scores
    rulebook: Rulebook  # the game's own, or one whose engine extends it with a shorter game or a finer score

    def __post_init__(self) -> None:
        if issubclass(self.rulebook.engine, SimultaneousEngine):
            raise TypeError("A game with a host cannot have a daily challenge.")
