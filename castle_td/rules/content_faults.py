"""Mistakes in the content that show only across fields or entries."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from castle_td.rules.entries import Breed, Harm, Kind
from castle_td.rules.measures import SECOND
from castle_td.rules.state import SEATS, Options
from castle_td.rules.terrain import BadPlan, Terrain
from castle_td.rules.tricks import Blocks, Nets, Poisons, Raises, Riddles, Snares, Splits
from portal.kit.content import Fault

if TYPE_CHECKING:
    from castle_td.rules.content import CastleContent

Problems = Iterator[tuple[str, str]]  # a field, and what is wrong with it


def find_faults(content: "CastleContent") -> Iterator[Fault]:
    yield from _map_faults(content)
    yield from _difficulty_faults(content)
    yield from _wave_faults(content)
    for size in map(str, range(1, len(SEATS) + 1)):
        if size not in content.parties:
            yield Fault("parties", size, "length", "missing")
    for slug, kind in content.defenders.items():
        for problem in (*_track_problems(content, kind), *_trick_problems(kind)):
            yield Fault("defenders", slug, *problem)
    for slug, breed in content.enemies.items():
        yield from (Fault("enemies", slug, *problem) for problem in _breed_problems(content, breed))
    for slug, riddle in content.riddles.items():
        if riddle.answer not in content.defenders or not content.defenders[riddle.answer].attack:
            yield Fault("riddles", slug, "answer", "must be a defender that has an attack")


def _map_faults(content: "CastleContent") -> Iterator[Fault]:
    for slug, each in content.maps.items():
        try:
            Terrain(each.plan)
        except BadPlan as error:
            yield Fault("maps", slug, "plan", str(error))


def _difficulty_faults(content: "CastleContent") -> Iterator[Fault]:
    if (usual := Options().difficulty) not in content.difficulties:
        yield Fault("difficulties", usual, "name", "missing")
    for slug, each in content.difficulties.items():
        if each.map not in content.maps:
            yield Fault("difficulties", slug, "map", f"there is no map called {each.map!r}")
        if each.last_wave > len(content.waves):
            yield Fault("difficulties", slug, "last_wave", f"there are only {len(content.waves)} waves")
        if len(each.finale) > each.last_wave:
            yield Fault("difficulties", slug, "finale", f"the game has only {each.last_wave} waves")


def _wave_faults(content: "CastleContent") -> Iterator[Fault]:
    numbers = [str(number) for number in range(1, len(content.waves) + 1)]
    for slug, wave in content.waves.items():
        if slug not in numbers:
            yield Fault("waves", slug, "name", "waves are numbered from 1, without gaps")
        for place, troop in enumerate(wave.troops):
            if troop.kind not in content.enemies:
                yield Fault(
                    "waves", slug, f"troops[{place}].kind", f"there is no enemy called {troop.kind!r}"
                )
            if troop.up_to is not None and troop.up_to < troop.count:
                yield Fault("waves", slug, f"troops[{place}].up_to", "must be no less than the count")


def _track_problems(content: "CastleContent", kind: Kind) -> Problems:
    if kind.track not in content.tracks:
        yield "track", f"there is no track called {kind.track!r}"
    elif kind.level > (top := content.tracks[kind.track].top):
        yield "level", f"its track ends at level {top}"


def _trick_problems(kind: Kind) -> Problems:
    trick, attack = kind.trick, kind.attack
    if not attack and not isinstance(trick, Nets | Blocks):
        yield "attack", "missing; only a defender that nets or blocks can do without"
    if isinstance(trick, Blocks) and not kind.on_road:
        yield "on_road", "must be true of a defender that blocks"
    if isinstance(trick, Snares) and attack and trick.lasts >= attack.reload:
        yield "trick.lasts", "must be less than the reload, or it would hold an enemy for ever"
    if isinstance(trick, Poisons) != bool(attack and attack.harm is Harm.POISON):
        yield "trick", "the harm poison and the trick poisons go together"
    if isinstance(trick, Poisons) and trick.lasts < SECOND:
        yield "trick.lasts", f"must be at least {SECOND}, since poison bites once a second"


def _breed_problems(content: "CastleContent", breed: Breed) -> Problems:
    if not any(breed.share(harm) for harm in Harm):
        yield "takes", "something must be able to hurt it"
    if isinstance(breed.trick, Riddles) and not content.riddles:
        yield "trick", "riddles.toml has no riddles"
    for field, slug in _offspring(breed):
        if slug not in content.enemies:
            yield field, f"there is no enemy called {slug!r}"
        elif _offspring(content.enemies[slug]):
            yield field, f"{slug} makes more enemies itself, so the wave might never end"


def _offspring(breed: Breed) -> list[tuple[str, str]]:
    raised = breed.trick.kinds if isinstance(breed.trick, Raises) else ()
    split = [breed.last_act.kind] if isinstance(breed.last_act, Splits) else []
    return [("trick.kinds", each) for each in raised] + [("last_act.kind", each) for each in split]
