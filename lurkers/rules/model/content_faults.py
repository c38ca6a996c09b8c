"""Mistakes in seeds/lurkers/, or in a sysop's overrides, that show only across entries."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from lurkers.rules.model.entries import Part
from lurkers.rules.model.goods import MINERALS
from lurkers.rules.model.menace import LURKER
from lurkers.rules.model.menace_faults import faults_in_settings, faults_in_voice
from lurkers.rules.model.start import FirstShip
from lurkers.rules.model.state import MOST_EMPIRES, MOST_PLANETS
from portal.kit.content import Fault

if TYPE_CHECKING:
    from lurkers.rules.model.content import LurkersContent

ENGINE_TYPES = 9
WEAPON_TYPES = 10
_RANGES = ("surface", "ground", "lode", "density", "native_clans")


def find_faults(content: "LurkersContent") -> Iterator[Fault]:
    yield from _numbering("engines", content.engines, ENGINE_TYPES)
    yield from _numbering("beams", content.beams, WEAPON_TYPES)
    yield from _numbering("tubes", content.tubes, WEAPON_TYPES)
    for check in (_hulls, _races, _names, _starts, faults_in_settings, faults_in_voice):
        yield from check(content)


def _numbering(kind: str, parts: Mapping[str, Part], last: int) -> Iterator[Fault]:
    for slug in sorted(parts.keys() ^ {str(each + 1) for each in range(last)}):
        yield Fault(kind, slug, "name", f"the types are 1 to {last}, and each must be there")
    for slug, part in parts.items():
        if part.price.clans:
            yield Fault(kind, slug, "price", "nothing is paid for in clans")


def _hulls(content: "LurkersContent") -> Iterator[Fault]:
    for slug, hull in content.hulls.items():
        if hull.tubes and hull.bays:
            yield Fault("hulls", slug, "bays", "no hull has both tubes and bays")
        if hull.price.clans:
            yield Fault("hulls", slug, "price", "nothing is paid for in clans")


def _races(content: "LurkersContent") -> Iterator[Fault]:
    if LURKER not in content.races or content.races[LURKER].is_playable:
        yield Fault("races", LURKER, "is_playable", "the Lurkers must be there, and nobody can play them")
    for slug, race in content.races.items():
        for hull in race.hulls:
            if hull not in content.hulls:
                yield Fault("races", slug, "hulls", f"there is no hull called {hull!r}")
        if race.is_playable and not race.hulls:
            yield Fault("races", slug, "hulls", "a playable race needs a hull to build")
        if not race.is_playable and slug != LURKER and len(content.playable) < MOST_EMPIRES:
            yield Fault("races", slug, "is_playable", f"a game may need {MOST_EMPIRES} playable races")


def _names(content: "LurkersContent") -> Iterator[Fault]:
    uses = Counter(name.casefold() for name in content.planet_names)
    for slug, group in reversed(content.names.items()):  # a sysop's own come last
        for name in group.planets:
            if uses[name.casefold()] > 1:
                yield Fault("names", slug, "planets", f"{name!r} is there twice")
    if len(uses) < MOST_PLANETS:
        problem = f"the groups hold {len(uses)} names, and a cluster may need {MOST_PLANETS}"
        yield Fault("names", next(iter(content.names), "names"), "planets", problem)


def _starts(content: "LurkersContent") -> Iterator[Fault]:
    for slug, start in content.starts.items():
        if slug != "standard":
            yield Fault("starts", slug, "home", "only [standard] is used, so change that")
        if not start.home.goods.clans:
            yield Fault("starts", slug, "home.goods.clans", "a homeworld needs colonists")
        if any(start.home.density[each] > 100 for each in MINERALS):
            yield Fault("starts", slug, "home.density", "a density is at most 100")
        for name in _RANGES:
            least, most = getattr(start.wilds, name)
            if least > most:
                yield Fault("starts", slug, f"wilds.{name}", "the least comes first, and then the most")
        for index, ship in enumerate(start.ships):
            if problem := _misfit(content, ship):
                yield Fault("starts", slug, f"ships[{index}]", problem)


def _misfit(content: "LurkersContent", ship: FirstShip) -> str | None:
    design = ship.design
    if not (hull := content.hulls.get(design.hull)):
        return f"there is no hull called {design.hull!r}"
    if design.beams > hull.beams or design.tubes > hull.tubes:
        return f"that hull takes at most {hull.beams} beams and {hull.tubes} tubes"
    if bool(design.beams) != bool(design.beam_type) or bool(design.tubes) != bool(design.torp_type):
        return "a weapon needs both a type and a number"
    return f"that hull holds at most {hull.tank} fuel" if ship.fuel > hull.tank else None
