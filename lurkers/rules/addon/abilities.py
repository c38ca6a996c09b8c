"""What the ships of each slot do to planets. Every such ship acts, so two do twice as much."""

from collections.abc import Iterator

from lurkers.rules.addon.bearings import Heading, passes_within
from lurkers.rules.addon.conquests import kills
from lurkers.rules.addon.horde import Horde
from lurkers.rules.formulas.wording import listed
from lurkers.rules.host.sieges import LEAST_HAPPINESS
from lurkers.rules.model.goods import MINERALS
from lurkers.rules.model.knowledge import Topic
from lurkers.rules.model.menace import Blow, Fleet, Slot
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.space import is_within
from portal.kit.text import counted

MOST_HAPPINESS = 100


def crewed(horde: Horde, slot: Slot) -> Iterator[tuple[Fleet, int]]:
    """Each fleet that has ships of that slot, and how many."""
    counts = ((fleet, list(fleet.ships.values()).count(slot)) for fleet in horde.menace.fleets)
    return ((fleet, count) for fleet, count in counts if count)


def spread_fear(horde: Horde) -> None:
    """Along the whole of the jump that they have just made."""
    settings = horde.settings
    ways = [(_start(horde, fleet), fleet.at, count) for fleet, count in crewed(horde, Slot.FEAR_MONGER)]
    for planet in filter(horde.is_exposed, horde.galaxy.colonies if ways else ()):
        ships = sum(
            count for start, end, count in ways if passes_within(settings.fear_range, planet, start, end)
        )
        if planet.owner and (points := ships * settings.fear):
            _shift_happiness(planet, -points)
            words = f"Something passed by {planet.name}, and nobody can sleep. Happiness fell by {points}."
            horde.galaxy.report(planet.owner, Topic.LURKERS, words, planet)
            horde.strike(planet.owner, planet, Blow.FEAR)


def _start(horde: Horde, fleet: Fleet) -> Heading:
    across, down = horde.ships(fleet)[0].last_move
    return Heading(fleet.at.x - across, fleet.at.y - down)


def fire_mass_drivers(horde: Horde, fleet: Fleet) -> bool:
    """At its target, if that is in range. Returns whether it did."""
    settings, ships = horde.settings, list(fleet.ships.values()).count(Slot.MASS_DRIVER)
    planet = horde.planets.get(fleet.target or 0)
    if not (ships and settings.driver_damage and planet and planet.owner):
        return False
    if is_in_range := is_within(settings.driver_range, fleet.at, planet):
        _bombard(horde, planet, planet.owner, ships)
    return is_in_range


def _bombard(horde: Horde, planet: Planet, owner: str, ships: int) -> None:
    percent, before = horde.settings.driver_damage, _census(planet)
    for _ in range(ships):
        _wreck(planet, percent)
        planet.goods.clans -= planet.goods.clans * percent // 100
        if natives := planet.natives:
            natives.clans -= natives.clans * percent // 100
    after = _census(planet)
    losses = listed(
        [counted(count - after[what], what) for what, count in before.items() if count > after[what]]
    )
    words = f"Lurker mass drivers have struck {planet.name}. We lost {losses or 'nothing'}."
    horde.galaxy.report(owner, Topic.LURKERS, words, planet, is_urgent=True)
    horde.strike(owner, planet, Blow.MASS_DRIVERS)


def _census(planet: Planet) -> dict[str, int]:
    return {
        "structure": planet.mines + planet.factories + planet.posts,
        "clan": planet.goods.clans,
        "native clan": planet.natives.clans if planet.natives else 0,
    }


def sink_before_leaving(horde: Horde) -> None:
    for fleet, ships in crewed(horde, Slot.SINKER):
        _sink(horde, fleet, ships)


def sink_on_arriving(horde: Horde) -> None:
    """A fleet that has lain all turn at an empty planet has sunk it once already."""
    killed = kills(horde)
    for fleet, ships in crewed(horde, Slot.SINKER):
        if any(horde.ships(fleet)[0].last_move) or horde.galaxy.planet_at(fleet.at) in killed:
            _sink(horde, fleet, ships)


def _sink(horde: Horde, fleet: Fleet, ships: int) -> None:
    if not (planet := horde.galaxy.planet_at(fleet.at)) or planet.owner:
        return
    settings = horde.settings
    for _ in range(ships):
        for mineral in MINERALS:
            sunk = planet.goods[mineral] * settings.sink_minerals // 100
            planet.goods[mineral] -= sunk
            planet.ground[mineral] += sunk
        _wreck(planet, settings.sink_structures)
    if natives := planet.natives:
        natives.clans -= ships * settings.sink_natives
        planet.natives = natives if natives.clans > 0 else None


def comfort(horde: Horde, ally: str) -> None:
    for fleet, ships in crewed(horde, Slot.COMFORTER):
        if (planet := horde.galaxy.planet_at(fleet.at)) and planet.owner == ally:
            _shift_happiness(planet, ships * horde.settings.cheer)


def _wreck(planet: Planet, percent: int) -> None:
    planet.mines, planet.factories, planet.posts = (
        count - count * percent // 100 for count in (planet.mines, planet.factories, planet.posts)
    )


def _shift_happiness(planet: Planet, points: int) -> None:
    for people in (planet, planet.natives):
        if people:
            people.happiness = max(LEAST_HAPPINESS, min(MOST_HAPPINESS, people.happiness + points))
