"""The odds of a battle, found by fighting it from every seed that the host can draw."""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import astuple

from lurkers.rules.battle.fight import fight
from lurkers.rules.battle.rolls import SEEDS
from lurkers.rules.battle.units import BRACED_PERCENT, braced, may_brace
from lurkers.rules.formulas.rounding import half_up
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.fight import Condition, Fate, Unit, Verdict

MOST_WORK = 150_000  # ticks, after which no further seed is tried


class Sample(Struct, frozen=True):
    left: Unit
    right: Unit
    seed: int


class Prospect(Struct, frozen=True):
    """One way for the battle to end, and the average state in which it leaves each side."""

    result: tuple[Fate, ...]
    percent: float
    left: Condition
    right: Condition
    sample: Sample  # of middling length


class Odds(Struct, frozen=True):
    seeds: int  # all of them, unless the battles are very long
    prospects: list[Prospect]  # the likeliest first
    may_brace: bool


class _Trial(NamedTuple):
    sample: Sample
    verdict: Verdict
    weight: int  # of the hundred that its seed has


def odds_of(content: LurkersContent, left: Unit, right: Unit) -> Odds:
    trials = _trials(content, left, right)
    seeds = trials[-1].sample.seed
    by_result: dict[tuple[Fate, ...], list[_Trial]] = {}
    for trial in trials:
        by_result.setdefault(trial.verdict.result, []).append(trial)
    prospects = sorted((_prospect(each, seeds) for each in by_result.values()), key=lambda it: -it.percent)
    return Odds(seeds, prospects, may_brace(left, right))


def _trials(content: LurkersContent, left: Unit, right: Unit) -> list[_Trial]:
    chance = BRACED_PERCENT if may_brace(left, right) else 0
    rivals = [(right, 100 - chance), (braced(right), chance)] if chance else [(right, 100)]
    trials, work = [], 0
    for seed in SEEDS:
        for rival, weight in rivals:
            verdict = fight(content, left, rival, seed)
            trials.append(_Trial(Sample(left, rival, seed), verdict, weight))
            work += verdict.ticks
        if work >= MOST_WORK:
            break
    return trials


def _prospect(trials: list[_Trial], seeds: int) -> Prospect:
    weights = [each.weight for each in trials]
    middling = sorted(trials, key=lambda each: each.verdict.ticks)[len(trials) // 2]
    return Prospect(
        result=middling.verdict.result,
        percent=sum(weights) / seeds,
        left=_average([each.verdict.left for each in trials], weights),
        right=_average([each.verdict.right for each in trials], weights),
        sample=middling.sample,
    )


def _average(conditions: Sequence[Condition], weights: Sequence[int]) -> Condition:
    columns = zip(*map(astuple, conditions), strict=True)
    totals = (sum(map(mul, column, weights)) for column in columns)
    return Condition(*(half_up(total, sum(weights)) for total in totals))
