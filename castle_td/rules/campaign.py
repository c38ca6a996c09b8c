"""The content as one match's options scale it: for the difficulty, the number of players and the loop."""

from functools import cache

from castle_td.rules.cards import defender_facts, harms_by_effect, level_gains
from castle_td.rules.content import CastleContent
from castle_td.rules.entries import SAME_AT_ANY_DIFFICULTY, Harm, Troop, Wave
from castle_td.rules.state import Options
from castle_td.rules.view import Offer, Shop, Study, TroopView, WaveView


class Campaign:
    def __init__(self, content: CastleContent, options: Options) -> None:
        self.content = content
        self.players = options.players
        self.difficulty = content.difficulty_named[options.difficulty]
        self.party = content.parties[str(options.players)]
        self.terrain = content.terrains[self.difficulty.map]
        self.most_upkeep = self.difficulty.upkeep // options.players
        self._finale = dict(enumerate(self.difficulty.finale, self.difficulty.finale_begins))
        self.preview = cache(self._preview)
        self._shop_at = cache(self._shop)

    def wave(self, number: int) -> Wave:
        return self.content.waves[str((number - 1) % self.difficulty.last_wave + 1)]

    def loop(self, number: int) -> int:
        return (number - 1) // self.difficulty.last_wave + 1

    def has_wave(self, number: int) -> bool:
        return number <= self.difficulty.last_wave or self.difficulty.loop is not None

    def life(self, kind: str, number: int) -> int:
        breed, wave, loop = self.content.enemies[kind], self.wave(number), self.loop(number)
        life = breed.life * (wave.life if loop == 1 else wave.again) // 100
        life = life * self._finale.get(number, 100) // 100
        for _ in range(2, loop):
            life = life * (self.difficulty.loop or 100) // 100
        return max(1, life * self.party.boss_life // 100 if breed.boss else life)

    def blow(self, kind: str, number: int) -> int:
        return self.content.enemies[kind].batters * self.loop(number)

    def headcount(self, troop: Troop) -> tuple[int, int]:
        """The fewest and the most. More players meet a longer line, but no more bosses."""
        length = 100 if self.content.enemies[troop.kind].boss else self.party.length
        return troop.count * length // 100, (troop.up_to or troop.count) * length // 100

    def share_of(self, gold: int) -> int:
        """What each player gets of a sum that a lone player would get whole."""
        return gold * self.party.gold // (100 * self.players)

    def dealt(self, damage: int, harm: Harm) -> int:
        return damage if harm in SAME_AT_ANY_DIFFICULTY else damage * self.difficulty.damage // 100

    def shop(self, levels: dict[str, int]) -> Shop:
        return self._shop_at(tuple(levels.items()))

    def _shop(self, pairs: tuple[tuple[str, int], ...]) -> Shop:
        levels, kinds = dict(pairs), self.content.defenders
        offers = {slug: self._offer(slug, levels[kind.track]) for slug, kind in kinds.items()}
        return Shop(offers, {track: self._study(track, level) for track, level in pairs})

    def _offer(self, slug: str, level: int) -> Offer:
        kind, stats = self.content.defenders[slug], self.content.stats[slug][level]
        locked = f"Needs {self.content.tracks[kind.track].name} {kind.level}." if level < kind.level else None
        damage = self.dealt(stats.damage, kind.attack.harm) if kind.attack else 0
        facts = tuple(defender_facts(kind, stats, damage))
        return Offer(kind.price, kind.upkeep, locked, stats.life, stats.range, stats.charges, facts)

    def _study(self, slug: str, level: int) -> Study:
        track = self.content.tracks[slug]
        if level == track.top:
            return Study(level, None, ())
        gains = tuple(level_gains(self.content, slug, level + 1))
        return Study(level, track.prices[level - track.start], gains)

    def _preview(self, number: int) -> WaveView:
        wave, loop = self.wave(number), self.loop(number)
        within = number - (loop - 1) * self.difficulty.last_wave
        title = f"Wave {number}" if loop == 1 else f"Loop {loop}, wave {within}"
        kinds = dict.fromkeys(troop.kind for troop in wave.troops)
        troops = tuple(self._troop(kind, number) for kind in kinds)
        return WaveView(number, loop, title, wave.name, wave.blurb, self.share_of(wave.reward), troops)

    def _troop(self, kind: str, number: int) -> TroopView:
        counts = [self.headcount(troop) for troop in self.wave(number).troops if troop.kind == kind]
        fewest, most = map(sum, zip(*counts, strict=True))
        effects = harms_by_effect(self.content.enemies[kind])
        return TroopView(kind, fewest, most, self.life(kind, number), self.blow(kind, number), *effects)
