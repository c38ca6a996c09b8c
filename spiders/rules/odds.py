"""The exact chance that a set of blows kills its target."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from spiders.rules.board import Board
from spiders.rules.combat import FACES, dice_of
from spiders.rules.entries import Does, Effect, Kind
from spiders.rules.events import Blow
from spiders.rules.growth import GROWS_INTO, SHRINKS_INTO
from spiders.rules.view import Odds

Deck: TypeAlias = tuple[tuple[Effect, int], ...]


class Tally(NamedTuple):
    """What several blows add up to."""

    grows: int = 0
    shrinks: int = 0
    dice: int = 0
    webs: bool = False

    def plus(self, effect: Effect, times: int = 1) -> "Tally":
        return Tally(
            self.grows + times * (effect.does is Does.GROW),
            self.shrinks + times * (effect.does is Does.SHRINK),
            self.dice + times * effect.dice,
            self.webs or effect.does is Does.WEBS,
        )

    def joined(self, other: "Tally") -> "Tally":
        grows, shrinks, dice, webs = other
        return Tally(self.grows + grows, self.shrinks + shrinks, self.dice + dice, self.webs or webs)


@cache
def _ways_below(dice: int, total: int) -> int:
    if total <= dice:
        return 0
    return sum(_ways_below(dice - 1, total - face) for face in range(1, FACES + 1)) if dice else 1


@cache
def chance_to_roll(dice: int, tough: int) -> Fraction:
    """At least this total."""
    return 1 - Fraction(_ways_below(dice, tough), FACES**dice)


class Oddsmaker:
    """Holds until the board changes."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.floor = board.floor()
        self.headroom = board.headroom()
        self.deck = tuple((board.content.effects[slug], left) for slug, left in board.deck().items())
        self._reckoned: dict[object, tuple[int, int]] = {}

    def odds(self, target: str, blows: Sequence[Blow]) -> Odds:
        known, unknown = self._tally(blows)
        attackers = [blow.who for blow in blows if blow.who]
        if not (spider := self.board.state.spiders.get(target)):
            chance = chance_to_roll(known.dice, self.board.stats(target).tough)
            return Odds(attackers, known.dice, kill=_percent(chance), burst=0)
        case = (spider.kind, self.floor[spider.room], known, unknown)
        if case not in self._reckoned:
            self._reckoned[case] = self._reckon(*case)
        return Odds(attackers, known.dice, *self._reckoned[case])

    def _tally(self, blows: Sequence[Blow]) -> tuple[Tally, tuple[int, ...]]:
        """What is known, and how many blows each unknown weapon strikes."""
        known = Tally(dice=sum(dice_of(self.board, blow) for blow in blows if not blow.weapon))
        unknown: Counter[str] = Counter()
        for weapon in (blow.weapon for blow in blows if blow.weapon):
            if effect := self.board.effect_of(weapon):
                known = known.plus(effect)
            else:
                unknown[weapon] += 1
        return known, tuple(sorted(unknown.values()))

    def _reckon(self, kind: Kind, floor: int, known: Tally, unknown: tuple[int, ...]) -> tuple[int, int]:
        draws = [(known.joined(drawn), ways) for drawn, ways in _draws(self.deck, unknown).items()]
        most_dice = max(tally.dice for tally, _ in draws)
        clean = burst = 0  # ways to draw the cards and then throw the most dice
        for tally, ways in draws:
            after, can_burst = self._transformed(kind, floor, tally)
            misses = _ways_below(tally.dice, self.board.content.spiders[after].tough) if after else 0
            misses *= FACES ** (most_dice - tally.dice)
            clean += ways * (FACES**most_dice - misses)
            burst += ways * misses * (tally.webs and can_burst)
        every = sum(ways for _, ways in draws) * FACES**most_dice
        return _percent(Fraction(clean + burst, every)), _percent(Fraction(burst, every))

    def _transformed(self, kind: Kind, floor: int, tally: Tally) -> tuple[Kind | None, bool]:
        """What meets the dice, if anything is left, and whether there may then be more webs."""
        headroom = self.headroom.copy()
        for into in [GROWS_INTO] * tally.grows + [SHRINKS_INTO] * tally.shrinks:
            if kind not in into and into is SHRINKS_INTO:
                return None, False
            if kind not in into:
                eggs = min(self.board.content.spiders[kind].lays, floor, headroom[Kind.EGG])
                floor, headroom[Kind.EGG] = floor - eggs, headroom[Kind.EGG] - eggs
            elif headroom[into[kind]]:
                headroom[kind] += 1
                kind = into[kind]
                headroom[kind] -= 1
        return kind, headroom[Kind.WEB] > 0


class Forecast:
    """The odds of the attacks that are set, and of any one more."""

    def __init__(self, board: Board, blows: Mapping[str, Sequence[Blow]]) -> None:
        self.oddsmaker = Oddsmaker(board)
        self.blows = blows

    def as_set(self) -> dict[str, Odds]:
        return {victim: self.oddsmaker.odds(victim, blows) for victim, blows in self.blows.items()}

    def kill_with(self, blow: Blow, target: str) -> int:
        """The blow takes the place of any that its striker has set."""
        others = [each for each in self.blows.get(target, ()) if each.who != blow.who]
        return self.oddsmaker.odds(target, [*others, blow]).kill


@lru_cache(maxsize=256)
def _draws(deck: Deck, unknown: tuple[int, ...]) -> Mapping[Tally, int]:
    """In how many ways the unknown weapons can draw their cards so as to come to each tally."""
    ways = Counter({(tuple(left for _, left in deck), Tally()): 1})
    for times in unknown:
        before, ways = ways, Counter()
        for (cards, tally), count in before.items():
            for nth, left in enumerate(cards):
                if left:
                    rest = (*cards[:nth], left - 1, *cards[nth + 1 :])
                    ways[rest, tally.plus(deck[nth][0], times)] += count * left
    tallies: Counter[Tally] = Counter()
    for (_, tally), count in ways.items():
        tallies[tally] += count
    return tallies


def _percent(chance: Fraction) -> int:
    ways, every = chance.as_integer_ratio()
    return 100 * ways if every == 1 else min(99, max(1, (200 * ways + every) // (2 * every)))
