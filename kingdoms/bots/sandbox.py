"""A realm in memory, where bots play by the real rules without a database."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from kingdoms.bots.player import next_move
from kingdoms.bots.view import RIVAL_LEVELS, Move, Style, View
from kingdoms.rules import lifetime
from kingdoms.rules.content import Content, Sex
from kingdoms.rules.lord import Lord, Record, Standing, Today
from kingdoms.rules.rivalry import Rival, size_up
from kingdoms.rules.settings import Settings
from kingdoms.rules.turn import Turn
from portal.kit.dice import Dice

MOST_MOVES_A_DAY = 10_000
LONGEST_UPBRINGING = 90


@dataclass
class Sandbox:
    settings: Settings
    content: Content
    dice: Dice
    day: int = 1
    lords: dict[str, Lord] = field(default_factory=dict)

    def admit(self, handle: str, sex: Sex, public_id: str) -> Lord:
        lord = self.lords[public_id] = lifetime.newcomer(public_id, handle, sex, self.settings, self.day)
        lifetime.arrive(self._turn(lord))
        return lord

    def moves(self, lord: Lord, style: Style) -> Iterator[Move]:
        """Plays the lord's day, yielding each move once it is made."""
        view = View(
            lord, self.day, self.settings, self.content.public, lambda: self._rivals(lord), self._rooms_taken
        )
        for _ in range(MOST_MOVES_A_DAY):
            if not (move := next_move(view, style)):
                return
            move.rule(self._turn(lord, move.rival or lord.foe), *move.arguments)
            yield move

    def play_day(self, lord: Lord, style: Style) -> int:
        return sum(1 for _ in self.moves(lord, style))

    def night(self) -> None:
        """In the realm's own order: the computer lords play, and then everyone wakes."""
        self.day += 1
        for lord in self.lords.values():
            if lord.computer:
                lifetime.dawn(self._turn(lord))
                self.play_day(lord, Style.of(self.content.lords[lord.computer]))
        for lord in self.lords.values():
            if not lord.computer:
                lifetime.dawn(self._turn(lord))

    def _turn(self, lord: Lord, rival: str = "") -> Turn:
        return Turn(lord, self.day, self.settings, self.content, self.dice, self.lords.get(rival))

    def _rooms_taken(self) -> set[int]:
        return {lord.room for lord in self.lords.values() if lord.room}

    def _rivals(self, lord: Lord) -> list[Rival]:
        near = (other for other in self.lords.values() if abs(other.level - lord.level) <= RIVAL_LEVELS)
        return [
            size_up(other, self.settings, self.content) for other in near if other.standing is Standing.ACTIVE
        ]


def raise_computer_lord(key: str, settings: Settings, content: Content, dice: Dice, day: int) -> Lord:
    """Has a bot play alone up to the lord's level, so that it starts as such a player would have."""
    profile = content.lords[key]
    nursery = Sandbox(settings, content, dice)
    lord = nursery.admit(profile.handle, profile.sex, key)
    style = Style(hunts_every=0)
    while lord.level < profile.level and nursery.day < LONGEST_UPBRINGING:
        for _ in nursery.moves(lord, style):
            if lord.level >= profile.level:
                break
        nursery.play_day(lord, replace(style, fights=0))
        nursery.night()
    lord.potions = 0  # so that the weakest is within a newcomer's reach
    lord.computer, lord.born_on, lord.played_on = key, day, day
    lord.today, lord.fight, lord.record = Today(), None, Record(best_monster=lord.record.best_monster)
    return lord
