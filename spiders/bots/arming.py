"""The careful people's weapons: drop the bad, pass on the good, and fetch more."""

from collections.abc import Iterator
from typing import NamedTuple

from spiders.bots.sketch import Sketch
from spiders.bots.worth import weapon_power
from spiders.rules.actions import Drop, Grab, Trade, Walk
from spiders.rules.carrying import why_no_grab, why_no_trade
from spiders.rules.entries import Role
from spiders.rules.state import PEOPLE

STEP_COST = 0.45  # in dice of power, for each step out of the way
LONGEST_ERRAND = 5  # steps


class Errand(NamedTuple):
    gain: float
    who: str
    room: int
    weapon: str


def arm(sketch: Sketch) -> dict[str, int]:
    """Gives the rooms that some are bound for, whose weapons they cannot grab until a later turn."""
    powers = {slug: weapon_power(sketch, slug) for slug in (None, *sketch.content.weapons)}
    for who in sketch.free_movers():
        if (weapon := sketch.state.people[who].weapon) and not powers[weapon]:
            sketch.do(Drop(who))
    _pass_on(sketch, powers)
    return {each.who: each.room for each in _errands(sketch, powers) if not _fetch_now(sketch, each)}


def _pass_on(sketch: Sketch, powers: dict[str | None, float]) -> None:
    """A weapon adds most in the weakest hands."""
    people, company = sketch.state.people, sketch.by_room(PEOPLE)

    def strength(who: str, giver: str) -> float:
        return max(sketch.stats(who).attack, powers[people[giver].weapon])

    for who in sketch.free_movers():
        for other in company[people[who].room]:
            gain = strength(who, other) + strength(other, who) - strength(who, who) - strength(other, other)
            if gain >= 1 and other not in sketch.state.orders and not why_no_trade(sketch, who, other):
                sketch.do(Trade(who, other))


def _errands(sketch: Sketch, powers: dict[str | None, float]) -> list[Errand]:
    """The best first, one to a person, and no more than there are weapons."""
    stock = {slug: sketch.stock(slug) for slug in sketch.content.weapons}
    taken: dict[str, Errand] = {}
    for errand in sorted(_possible_errands(sketch, powers), key=lambda each: -each.gain):
        if errand.who not in taken and stock[errand.weapon]:
            stock[errand.weapon] -= 1
            taken[errand.who] = errand
    return list(taken.values())


def _possible_errands(sketch: Sketch, powers: dict[str | None, float]) -> Iterator[Errand]:
    plan, infested = sketch.plan, {spider.room for spider in sketch.state.spiders.values()}
    front = {room: min(steps.get(at, 0) for at in infested) for room, steps in plan.distances.items()}
    racks = [(at, room.weapon) for at, room in plan.rooms.items() if room.weapon and powers[room.weapon]]
    for who in sketch.free_movers():
        person, steps = sketch.state.people[who], plan.distances[sketch.state.people[who].room]
        if sketch.has_role(who, Role.WEAPONLESS):
            continue
        held = max(sketch.stats(who).attack, powers[person.weapon])
        for at, weapon in racks:
            if steps.get(at, LONGEST_ERRAND + 1) <= LONGEST_ERRAND and (
                at == person.room or at not in infested
            ):
                detour = steps[at] + max(0, steps[at] + front[at] - front[person.room])
                if (gain := powers[weapon] - held - STEP_COST * detour) > 0:
                    yield Errand(gain, who, at, weapon)


def _fetch_now(sketch: Sketch, errand: Errand) -> bool:
    person = sketch.state.people[errand.who]
    if person.room != errand.room:
        path = sketch.paths(errand.who).get(errand.room)
        if not path or len(path) > person.moves or errand.room in sketch.state.fires:
            return False
        sketch.do(Walk(errand.who, errand.room))
    if not why_no_grab(sketch, errand.who):
        sketch.do(Grab(errand.who))
    return True
