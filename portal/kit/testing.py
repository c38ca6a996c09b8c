"""For the tests of a game's rules: dice that fall as a test says."""

from collections import deque
from collections.abc import Container, Iterable, Sequence
from typing import Any, TypeVar

from portal.kit.dice import Dice

T = TypeVar("T")


class ScriptedDice(Dice):
    """`ScriptedDice(True, 4)` passes one chance and then rolls a 4.

    A roll that is missing, or that real dice could not give, fails the test. A pick takes the next of `picks`
    if that is on offer and otherwise the first choice, so that a script need not spell out turns of phrase.
    """

    def __init__(self, *rolls: int | bool, picks: Iterable[Any] = ()) -> None:
        super().__init__(b"", "scripted")
        self.rolls = deque(rolls)
        self.picks = deque(picks)

    @property
    def spent(self) -> bool:
        return not self.rolls and not self.picks

    def below(self, bound: int) -> int:
        return self.between(0, bound - 1)

    def between(self, low: int, high: int) -> int:
        return self._next(int, range(low, high + 1), f"a number from {low} to {high}")

    def chance(self, percent: int) -> bool:
        possible = {percent >= 100, percent > 0}
        return self._next(bool, possible, f"a {percent}% chance")

    def pick(self, choices: Sequence[T]) -> T:
        picked: T = self.picks.popleft() if self.picks and self.picks[0] in choices else choices[0]
        return picked

    def _next(self, kind: type[T], possible: Container[int], wanted: str) -> T:
        assert self.rolls, f"The script has run out, and the rules want {wanted}."
        roll = self.rolls.popleft()
        assert type(roll) is kind, f"The script has {roll!r}, and the rules want {wanted}."
        assert roll in possible, f"{roll!r} cannot come of {wanted}."
        return roll
