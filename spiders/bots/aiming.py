"""Choosing targets, for either side. Each attacker in turn takes what adds most to the others' attacks."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from spiders.bots.sketch import Sketch
from spiders.bots.worth import chance, dice_to_kill, harm, person_worth
from spiders.rules.actions import Aim
from spiders.rules.entries import Does, Effect, Kind
from spiders.rules.odds import Tally
from spiders.rules.state import Attack
from spiders.rules.targets import Battlefield

# For each round of choosing, the credit for dice that cannot kill alone. Without it no gang would form.
HOPE = (0.7, 0.3, 0.01)
CURIOSITY = 4.0  # what it is worth to learn what a weapon does
THRIFT = 0.8  # what it costs to use up a good weapon


class Option(NamedTuple):
    attack: Attack
    victims: list[str]
    effect: Effect | None  # None for an unknown weapon
    cost: float


def plan_attacks(sketch: Sketch) -> None:
    """It leaves the attacks that are already set, and builds on them."""
    if attacks := _Council(sketch).decide():
        sketch.do(Aim(dict(attacks)))


class _Council:
    def __init__(self, sketch: Sketch) -> None:
        self.sketch = sketch
        self.field = Battlefield(sketch)
        self.deck = [(sketch.content.effects[slug], left) for slug, left in sketch.deck().items() if left]
        self.effects: defaultdict[str, list[Effect]] = defaultdict(list)  # the known ones, by victim
        self.chosen: dict[str, Option] = {}
        self.hope = 0.0
        self.harms: dict[tuple[Kind | str, Tally], float] = {}
        for who, attack in sketch.state.attacks.items():
            self._take(who, self._option(who, attack))

    def decide(self) -> dict[str, Attack]:
        options = {who: list(self._options(who)) for who in self.sketch.friends if who not in self.chosen}
        free = [who for who in options if options[who]]
        free.sort(key=lambda who: (-max(len(each.victims) for each in options[who]), len(options[who])))
        for self.hope in HOPE:
            self.harms.clear()
            for who in free:
                self._reconsider(who, options[who])
        return {who: self.chosen[who].attack for who in free if who in self.chosen}

    def _options(self, who: str) -> Iterator[Option]:
        for armed in (False, True):
            options = (self._option(who, Attack(each, armed)) for each in self.field.targets(who, armed))
            yield from {tuple(option.victims): option for option in options}.values()

    def _option(self, who: str, attack: Attack) -> Option:
        weapon = self.field.carried(who) if attack.armed else None
        effect = self.sketch.effect_of(weapon) if weapon else _bare_hands(self.sketch.stats(who).attack)
        cost = THRIFT * self.sketch.caution if effect and self.field.uses_up(who, attack) else 0
        return Option(attack, self.field.victims(who, attack), effect, cost)

    def _reconsider(self, who: str, options: list[Option]) -> None:
        if (former := self.chosen.pop(who, None)) and former.effect:
            for victim in former.victims:
                self.effects[victim].remove(former.effect)
        gain, best = max(((self._gain(who, each), each) for each in options), key=lambda pair: pair[0])
        if gain > 0 or not best.attack.armed:
            self._take(who, best)

    def _take(self, who: str, option: Option) -> None:
        self.chosen[who] = option
        if option.effect:
            for victim in option.victims:
                self.effects[victim].append(option.effect)

    def _gain(self, who: str, option: Option) -> float:
        draws = [(option.effect, 1)] if option.effect else self.deck
        gain = 0.0
        for victim in option.victims:
            tally = Tally()
            for effect in self.effects[victim]:
                tally = tally.plus(effect)
            before = self._harm(victim, tally)
            for effect, cards in draws:
                gain += cards * (self._harm(victim, tally.plus(effect)) - before)
        gain /= sum(cards for _, cards in draws)
        return gain - option.cost + CURIOSITY * (option.effect is None and not self._on_trial(who))

    def _on_trial(self, who: str) -> bool:
        """Whether somebody else is already trying this kind of weapon."""
        carried = self.field.carried
        return any(
            each.attack.armed and carried(other) == carried(who) for other, each in self.chosen.items()
        )

    def _harm(self, victim: str, tally: Tally) -> float:
        sketch, spider = self.sketch, self.sketch.state.spiders.get(victim)
        if (key := (spider.kind if spider else f"the {victim}", tally)) not in self.harms:
            tough = sketch.stats(victim).tough
            begun = min(1.0, tally.dice / dice_to_kill(tough))
            if spider:
                sure, whole = harm(sketch, spider.kind, tally), harm(sketch, spider.kind, Tally(dice=tough))
            else:
                whole = person_worth(sketch, victim)
                sure = whole * chance(tally.dice, tough)
            self.harms[key] = sure + self.hope * max(0.0, whole * begun - sure) * (sure >= 0)
        return self.harms[key]


def _bare_hands(dice: int) -> Effect:
    return Effect(name="Hands", symbol="H", does=Does.DICE, cards=0, dice=dice)
