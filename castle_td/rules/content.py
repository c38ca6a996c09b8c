"""The shape of seeds/castle_td/."""

from collections.abc import Iterator
from functools import cached_property

from castle_td.rules.content_faults import find_faults
from castle_td.rules.entries import Breed, Difficulty, Kind, Map, Party, Riddle, Track, Wave
from castle_td.rules.stats import Stats, stats_at
from castle_td.rules.terrain import Terrain
from portal.kit.content import Content, Fault


class CastleContent(Content, frozen=True):
    maps: dict[str, Map]
    difficulties: dict[str, Difficulty]
    parties: dict[str, Party]
    tracks: dict[str, Track]
    defenders: dict[str, Kind]
    enemies: dict[str, Breed]
    waves: dict[str, Wave]
    riddles: dict[str, Riddle]

    @cached_property
    def terrains(self) -> dict[str, Terrain]:
        return {slug: Terrain(each.plan) for slug, each in self.maps.items()}

    @cached_property
    def difficulty_named(self) -> dict[str, Difficulty]:
        """As the options spell them, such as very_hard."""
        return {slug.replace("-", "_"): each for slug, each in self.difficulties.items()}

    @cached_property
    def stats(self) -> dict[str, list[Stats]]:
        """By kind of defender, and then by level."""
        return {
            slug: [stats_at(kind, level) for level in range(self.tracks[kind.track].top + 1)]
            for slug, kind in self.defenders.items()
        }

    @cached_property
    def shares(self) -> dict[str, dict[str, int]]:
        """The percent that each breed suffers of what each kind of defender deals."""
        attacks = {slug: kind.attack for slug, kind in self.defenders.items() if kind.attack}
        return {
            slug: {kind: breed.share(attack.harm) for kind, attack in attacks.items()}
            for slug, breed in self.enemies.items()
        }

    def faults(self) -> Iterator[Fault]:
        return find_faults(self)
