"""What a match game declares, beyond being a door."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from portal.doors.door import Door, DoorData
from portal.doors.registry import door_named
from portal.kit.challenge import Challenge
from portal.kit.engine import Rulebook
from portal.kit.playout import AnyEngine


@dataclass(frozen=True, kw_only=True, eq=False)
class Game:
    """Its screen is the template `<slug>/table.html`, which extends `matches/table.html`."""

    data: DoorData[Any, Any]
    rulebook: Rulebook
    pitch: str  # a few sentences for a newcomer
    is_cooperative: bool = False  # its seats are allies, and an option says how many there are
    best_title: str = "Best scores"
    # For a player's profile, by the ranked wins that earn each
    titles: Mapping[int, str] = field(default_factory=lambda: {1: "Victor", 10: "Veteran", 50: "Master"})
    save_slots: int = 0
    exports: bool = False  # only for a game whose state holds nothing that its player may not know
    challenge: Challenge | None = None

    @property
    def slug(self) -> str:
        return self.data.slug

    @property
    def door(self) -> Door:
        return door_named(self.slug)

    def fresh_engine(self) -> AnyEngine:
        """On this realm's content as it is now. A match has its own."""
        return self.rulebook.engine(self.data.content)


_games: dict[str, Game] = {}


def register_game(game: Game) -> None:
    _games[game.slug] = game


def all_games() -> list[Game]:
    return list(_games.values())


def find_game(slug: str) -> Game | None:
    return _games.get(slug)


def installed() -> list[str]:
    """The slugs. Matches of other games wait untouched, in case those come back."""
    return list(_games)
