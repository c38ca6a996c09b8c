"""Mistakes in seeds/spiders/, or in a sysop's overrides, that show only across entries."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from portal.kit.content import Fault
from spiders.rules.drawing import BadDrawing
from spiders.rules.entries import BONFIRE, LABORATORY, Affects, Does, Kind, Range, Role, Use
from spiders.rules.plan import Plan

if TYPE_CHECKING:
    from spiders.rules.content import SpidersContent

CASTLE_SIDE = 8
GROUP_SIZE = 31
LONGEST_ID = 60
_SPIDER_ID = re.compile(r"s\d+")


def find_faults(content: "SpidersContent") -> Iterator[Fault]:
    """Each check relies on those before it, so the first to find anything is the last."""
    for check in (_spiders, _weapons, _effects, _rooms, _people, _groups, _levels, _castles, _openings):
        if faults := list(check(content)):
            yield from faults
            return


def _spiders(content: "SpidersContent") -> Iterator[Fault]:
    for slug, breed in content.spiders.items():
        if slug not in tuple(Kind):
            yield Fault("spiders", slug, "name", f"the only kinds are {', '.join(Kind)}")
        if 2 * breed.start > breed.most:
            yield Fault("spiders", slug, "start", f"a level may double it, to more than {breed.most}")
        if breed.lays and slug != Kind.ADULT:
            yield Fault("spiders", slug, "lays", "only adults lay eggs")
    if not any(breed.start for breed in content.spiders.values()):
        yield Fault("spiders", Kind.ADULT, "start", "a game must start with some spiders")


def _weapons(content: "SpidersContent") -> Iterator[Fault]:
    for slug, weapon in content.weapons.items():
        if (weapon.use is Use.PERM) != (slug == BONFIRE):
            yield Fault("weapons", slug, "use", "the bonfire is perm, and nothing else is")
        if weapon.range is Range.AREA and weapon.affects is Affects.ONE:
            yield Fault("weapons", slug, "affects", "an area weapon affects all")
        if slug == BONFIRE and weapon.range is not Range.SAME:
            yield Fault("weapons", slug, "range", "a bonfire burns only in the same room")


def _effects(content: "SpidersContent") -> Iterator[Fault]:
    for slug, effect in content.effects.items():
        if bool(effect.dice) != (effect.does is Does.DICE):
            yield Fault("effects", slug, "dice", "an effect that does dice has some, and no other has")
    if (cards := sum(effect.cards for effect in content.effects.values())) < len(content.weapons):
        problem = f"the deck has {cards} cards for {len(content.weapons)} weapons"
        yield Fault("effects", next(iter(content.effects)), "cards", problem)


def _rooms(content: "SpidersContent") -> Iterator[Fault]:
    marked: dict[str, str] = {}
    for slug, room in content.rooms.items():
        if marked.setdefault(room.mark, slug) != slug:
            yield Fault("rooms", slug, "mark", f"[{marked[room.mark]}] has the same mark")
        if room.weapon is not None and room.weapon not in content.weapons.keys() - {BONFIRE}:
            yield Fault("rooms", slug, "weapon", f"there is no weapon to carry called {room.weapon!r}")


def _people(content: "SpidersContent") -> Iterator[Fault]:
    for slug, person in content.people.items():
        if _SPIDER_ID.fullmatch(slug) or len(slug) > LONGEST_ID:
            problem = f"an id has {LONGEST_ID} characters at most, and s with a number is a spider's"
            yield Fault("people", slug, "name", problem)
        if person.group not in content.groups:
            yield Fault("people", slug, "group", f"there is no group called {person.group!r}")
        for room in person.rooms:
            if room not in content.rooms:
                yield Fault("people", slug, "rooms", f"there is no room called {room!r}")


def _groups(content: "SpidersContent") -> Iterator[Fault]:
    for slug in content.groups:
        roles = [person.role for person in content.members(slug).values()]
        if len(roles) != GROUP_SIZE:
            yield Fault("groups", slug, "people", f"people.toml gives it {len(roles)}, not {GROUP_SIZE}")
        for role in (Role.CHAMPION, Role.WEAPONLESS):
            if roles.count(role) != 1:
                yield Fault("groups", slug, "people", f"{roles.count(role)} have the role {role}; one must")


def _levels(content: "SpidersContent") -> Iterator[Fault]:
    kinds = sum(breed.start > 0 for breed in content.spiders.values())
    for number, (slug, level) in enumerate(content.levels.items(), start=1):
        if slug != str(number):
            yield Fault("levels", slug, "name", f"levels are numbered in order, so this must be [{number}]")
        if level.doubled > kinds:
            yield Fault("levels", slug, "doubled", f"only {kinds} kinds of spider start the game")


def _castles(content: "SpidersContent") -> Iterator[Fault]:
    for slug, castle in content.castles.items():
        try:
            problems = list(_plan_problems(content, Plan(castle.plan, content.rooms)))
        except BadDrawing as error:
            problems = [str(error)]
        yield from (Fault("castles", slug, "plan", problem) for problem in problems)


def _plan_problems(content: "SpidersContent", plan: Plan) -> Iterator[str]:
    if (size := (plan.drawing.columns, plan.drawing.rows)) != (CASTLE_SIDE, CASTLE_SIDE):
        yield f"it is {size[0]} spaces by {size[1]}, and must be {CASTLE_SIDE} by {CASTLE_SIDE}"
    if cut_off := plan.rooms.keys() - plan.distances_from(1).keys():
        yield f"there is no way from space 1 to space {min(cut_off)}"
    if len(plan.numbers_of(LABORATORY)) != 1:
        yield "it must have exactly one laboratory"
    if missing := content.weapons.keys() - {BONFIRE} - {room.weapon for room in plan.rooms.values()}:
        yield f"none of its rooms holds the weapon {min(missing)}"


def _openings(content: "SpidersContent") -> Iterator[Fault]:
    starts = sorted((breed.start for breed in content.spiders.values()), reverse=True)
    for castle, plan in content.plans.items():
        for slug, level in content.levels.items():
            nest, spiders = plan.nest(level.nest), sum(starts) + sum(starts[: level.doubled])
            if (places := sum(plan.capacity[room] for room in nest)) < spiders:
                yield Fault("levels", slug, "nest", f"in [{castle}] it holds {places} of {spiders} spiders")
            for who, person in content.people.items():
                if all(room in nest for room in plan.numbers_of(*person.rooms)):
                    yield Fault(
                        "people", who, "rooms", f"[{castle}] has none of them outside the spiders' nest"
                    )
