"""What a bot is shown, what it is like, and what it answers."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Self, TypeVarTuple

from kingdoms.rules.content import ComputerLord, Content
from kingdoms.rules.lord import Lord
from kingdoms.rules.rivalry import Rival
from kingdoms.rules.settings import Settings
from kingdoms.rules.turn import Turn

Arguments = TypeVarTuple("Arguments")

RIVAL_LEVELS = 3  # a bot looks for trouble only this far above and below itself


@dataclass(frozen=True)
class View:
    lord: Lord
    day: int
    settings: Settings
    content: Content  # its public part
    rivals: Callable[[], list[Rival]]
    rooms_taken: Callable[[], set[int]] = set  # the doors with a guard on them
    password: str = "turnip"  # one that it has thought of


@dataclass(frozen=True)
class Style:
    studies: bool = True
    fights: int | None = None  # a day; None for all that are allowed
    hunts_every: int = 1  # days between going after other lords; 0 for never
    attacks: int | None = None  # duels, and raids, on such a day
    drinks_every: int = 0  # days between evenings at the tavern; 0 for never
    prime: int | None = None  # the level at which it starts anew

    @classmethod
    def of(cls, profile: ComputerLord) -> Self:
        return cls(
            fights=profile.fights,
            hunts_every=profile.hunts_every,
            attacks=1,
            drinks_every=profile.drinks_every,
            prime=profile.prime,
        )


@dataclass(frozen=True)
class Move:
    rule: Callable[..., None]
    arguments: tuple[Any, ...]
    rival: str = ""
    room: int = 0  # the door that it stands at

    def against(self, rival: Rival) -> Self:
        return replace(self, rival=rival.public_id)


def make(rule: Callable[[Turn, *Arguments], None], *arguments: *Arguments) -> Move:
    return Move(rule, arguments)
