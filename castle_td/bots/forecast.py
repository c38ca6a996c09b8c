"""A rough reckoning of how hard the coming waves will press an army."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from castle_td.bots.survey import Survey
from castle_td.rules.entries import Breed, Harm, Kind, Troop
from castle_td.rules.measures import SECOND, SQUARE
from castle_td.rules.tricks import Blocks, Chills, Explodes, Nets, Quakes, Raises, Riddles, Snares, Splits

HEED = (1.0, 0.6, 0.4, 0.25, 0.15, 0.1)  # how much it minds this wave and each that follows
BUSY = 0.6  # how much of the time that a troop takes to file past is spent in shooting
PACKED = 1.6  # squares of the road that a splash covers, allowing for bunching
WORST = 3.0  # a strain beyond which things are no more hopeless
USEFUL_HELPERS = 3
HASTE = 2  # those who raise the dead must be killed in half the usual time


class Threat(NamedTuple):
    """One troop, or one part of the life of an enemy that riddles."""

    breed: Breed
    each: int  # life
    life: int  # of them all
    ticks: int  # that they take to file past
    crowding: float  # how many a splash can hope to hit
    only: tuple[str, int] | None = None  # the one kind that can hurt it, and the percent


class Assault(NamedTuple):
    """Threats that are on the road together."""

    ahead: int  # waves
    threats: list[Threat]


class Corps(NamedTuple):
    size: int = 0
    cover: int = 0  # squares of the road in range, added up


@dataclass(frozen=True)
class Army:
    corps: dict[tuple[str, str], Corps]  # by seat and kind
    levels: dict[tuple[str, str], int]  # by seat and track

    def plus(self, seat: str, kind: str, cover: int, count: int = 1) -> "Army":
        old = self.corps.get((seat, kind), Corps())
        corps = Corps(old.size + count, old.cover + count * cover)
        return replace(self, corps=self.corps | {(seat, kind): corps})

    def trained(self, seat: str, track: str, level: int) -> "Army":
        return replace(self, levels=self.levels | {(seat, track): level})


class Forecast:
    def __init__(self, survey: Survey) -> None:
        self.survey, self.content, self.campaign = survey, survey.content, survey.campaign
        first = survey.view.wave.number
        numbers = [number for number in range(first, first + len(HEED)) if self.campaign.has_wave(number)]
        self.assaults = [Assault(number - first, each) for number in numbers for each in self._stages(number)]

    def army(self) -> Army:
        view = self.survey.view
        shops = {seat: player.shop for seat, player in view.players.items()}
        levels = {(seat, track): it.level for seat in shops for track, it in shops[seat].tracks.items()}
        army = Army({}, levels)
        for each in view.defenders:
            army = army.plus(each.seat, each.kind, len(self.survey.steps_of(each)))
        return army

    def worry(self, army: Army) -> float:
        strains = ((assault.ahead, self._strain(army, assault)) for assault in self.assaults)
        return sum(HEED[ahead] * _dread(strain) for ahead, strain in strains)

    def present_strain(self, army: Army) -> float:
        """About 1 where the army could just kill the next wave in time."""
        return max(self._strain(army, assault) for assault in self.assaults if not assault.ahead)

    def _strain(self, army: Army, assault: Assault) -> float:
        return sum(it.life / (1 + self._power(army, it, assault.ahead)) for it in assault.threats)

    def _power(self, army: Army, threat: Threat, ahead: int) -> float:
        """The damage that it can do before they have all gone by."""
        power, helpers = 0.0, dict[str, int]()
        for (seat, slug), corps in army.corps.items():
            kind = self.content.defenders[slug]
            ticks = corps.cover * SQUARE / threat.breed.speed + corps.size * threat.ticks * BUSY
            power += ticks * self.rate(slug, army.levels[seat, kind.track], threat)
            helpers[slug] = helpers.get(slug, 0) + corps.size
        for slug, count in helpers.items():
            power *= 1 + min(count, USEFUL_HELPERS) * _help(self.content.defenders[slug], threat.breed, ahead)
        return power

    def rate(self, slug: str, level: int, threat: Threat) -> float:
        """Damage in a tick."""
        kind = self.content.defenders[slug]
        if not (attack := kind.attack) or isinstance(kind.trick, Explodes):
            return 0
        share = threat.breed.share(attack.harm)
        if threat.only:
            share = threat.only[1] if threat.only[0] == slug else 0
        armour = 0 if attack.harm is Harm.POISON else threat.breed.armour
        hit = max(1, self.campaign.dealt(self.content.stats[slug][level].damage, attack.harm) - armour)
        useful = 1 / (1 / (hit * share / 100) + 1 / (2 * threat.each)) if share else 0  # less the overkill
        return useful * min(attack.victims, threat.crowding) / attack.reload

    def _stages(self, number: int) -> Iterator[list[Threat]]:
        stages: list[list[Threat]] = [[]]
        for troop in self.campaign.wave(number).troops:
            threat = self._threat(troop, number)
            if isinstance(threat.breed.trick, Riddles):
                yield from ([each] for each in self._parts(threat))
            elif not self.survey.explosive_for(threat.breed):  # that is a matter of gold in hand
                stages += [[]] if troop.waits else []
                stages[-1].append(threat)
        yield from stages

    def _threat(self, troop: Troop, number: int) -> Threat:
        breed, count = self.content.enemies[troop.kind], sum(self.campaign.headcount(troop)) // 2
        each = life = self.campaign.life(troop.kind, number)
        if isinstance(split := breed.last_act, Splits):
            life += split.count * self.campaign.life(split.kind, number)
        if isinstance(breed.trick, Raises):
            life *= HASTE
        crowding = min(count, 1 + PACKED * SQUARE / (breed.speed * troop.gap))
        return Threat(breed, each, life * count, (count - 1) * troop.gap + SECOND, crowding)

    def _parts(self, threat: Threat) -> list[Threat]:
        answers = {riddle.answer: riddle.takes for riddle in self.content.riddles.values()}
        return [threat._replace(life=threat.life // 2, only=answer) for answer in answers.items()]


def _dread(strain: float) -> float:
    """Grows ever faster, and then only slowly, so that one hopeless wave does not hide all the others."""
    return strain * strain if strain < WORST else WORST * WORST * (3 - 2 * WORST / strain)


def _help(kind: Kind, breed: Breed, ahead: int) -> float:
    """What one that slows or stops the enemy adds to everybody's damage."""
    match kind.trick:
        case Nets():
            return 0.2 if isinstance(breed.trick, Raises) else 0.07
        case Chills() if kind.attack and breed.share(kind.attack.harm):
            return 0.08
        case Snares() | Quakes() if not breed.flies and not breed.boss:
            return 0.04
        case Blocks() if not ahead and not breed.flies:
            return 0.07
    return 0
