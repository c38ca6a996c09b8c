"""The cluster as the first turn begins."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from msgspec.structs import replace

from lurkers.rules.host.galaxy import Galaxy
from lurkers.rules.host.turn import take_stock
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.empire import Empire
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.space import Point
from lurkers.rules.model.state import BY_MODE, USUAL_TURNS, Mode, Options, State
from lurkers.rules.opening import worlds
from lurkers.rules.opening.layout import lay_out
from portal.kit.dice import Dice

T = TypeVar("T")


def races_in(content: LurkersContent, options: Options) -> list[str]:
    """The chosen race, and those that follow it in the content."""
    races = list(content.playable)
    first = races.index(options.race) if options.race in races else 0
    return [*races[first:], *races[:first]][: options.empires]


def set_up(
    content: LurkersContent, options: Options, dice: Dice, add_on: Callable[[LurkersContent, State], None]
) -> State:
    """`add_on` puts its own part in the state, before the empires first look around."""
    races = races_in(content, options)
    state = State(
        options=_with_limit(options),
        empires={race: Empire(race=race, number=number) for number, race in enumerate(races, 1)},
        planets=_charted(content, dict(_worlds(content, options.planets, races, dice)), dice),
    )
    galaxy = Galaxy(content, state, dice)
    homes = {planet.owner: planet for planet in galaxy.colonies}
    for race, empire in state.empires.items():
        empire.homeworld = homes[race].id
        for first in content.start.ships:
            galaxy.launch(race, first.design, homes[race]).goods.fuel = first.fuel
    add_on(content, state)
    take_stock(galaxy)
    return state


def _with_limit(options: Options) -> Options:
    usual = 0 if options.mode is Mode.TEAM else USUAL_TURNS
    return replace(options, turns=usual) if options.turns == BY_MODE else options


def _worlds(
    content: LurkersContent, planets: int, races: list[str], dice: Dice
) -> Iterator[tuple[Point, Planet]]:
    start, layout = content.start, lay_out(planets, len(races), dice)
    neighbours = worlds.neighbours(start.wilds, len(layout.neighbourhoods[0].others), dice)
    for race, (home, others) in zip(_shuffled(races, dice), layout.neighbourhoods, strict=True):
        for place, world in zip([home, *others], [worlds.homeworld(start, race), *neighbours], strict=True):
            yield place, worlds.copy_for(content.races[race], world)
    for places in (*layout.wilds, *([each] for each in layout.commons)):
        world = worlds.wild_world(start.wilds, dice)
        yield from ((place, worlds.variation(world, dice)) for place in places)


def _charted(content: LurkersContent, found: dict[Point, Planet], dice: Dice) -> dict[int, Planet]:
    """Ids run from west to east, and so tell nothing that the map does not."""
    places = sorted(found, key=lambda place: (place.x, place.y))
    names = _shuffled(content.planet_names, dice)
    return {
        number: replace(found[place], id=number, name=names.pop(), x=place.x, y=place.y)
        for number, place in enumerate(places, 1)
    }


def _shuffled(things: Iterable[T], dice: Dice) -> list[T]:
    left = list(things)
    return [left.pop(dice.below(len(left))) for _ in range(len(left))]
