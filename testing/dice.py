"""Dice that fall as a test says."""

from collections import deque

from portal.kit.dice import Dice


class ScriptedDice(Dice):
    """`ScriptedDice(True, 4)` passes one chance and then rolls a 4.

    A roll that is missing, or that real dice could not give, fails the test. A pick takes the next of `picks`
    if that is on offer and otherwise the first choice, so that a script need not spell out turns of phrase.
    """

    def __init__(self, *rolls, picks=()):
        super().__init__(b"", "scripted")
        self.rolls = deque(rolls)
        self.picks = deque(picks)

    @property
    def spent(self):
        return not self.rolls and not self.picks

    def below(self, bound):
        return self.between(0, bound - 1)

    def between(self, low, high):
        return self._next(int, range(low, high + 1), f"a number from {low} to {high}")

    def chance(self, percent):
        possible = {percent >= 100, percent > 0}
        return self._next(bool, possible, f"a {percent}% chance")

    def pick(self, choices):
        return self.picks.popleft() if self.picks and self.picks[0] in choices else choices[0]

    def _next(self, kind, possible, wanted):
        assert self.rolls, f"The script has run out, and the rules want {wanted}."
        roll = self.rolls.popleft()
        assert type(roll) is kind, f"The script has {roll!r}, and the rules want {wanted}."
        assert roll in possible, f"{roll!r} cannot come of {wanted}."
        return roll
