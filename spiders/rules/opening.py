"""Where everybody is when the potion explodes."""

from spiders.rules.board import Play
from spiders.rules.entries import Kind, Level
from spiders.rules.state import Person


def populate(play: Play) -> None:
    level = play.content.levels[str(play.state.options.level)]
    nest = play.plan.nest(level.nest)
    _place_spiders(play, _brood(play, level), nest)
    _place_people(play, nest)


def _brood(play: Play, level: Level) -> list[Kind]:
    """The dice choose which kinds a level doubles."""
    counts = {kind: play.content.spiders[kind].start for kind in Kind}
    single = [kind for kind in Kind if counts[kind]]
    for _ in range(level.doubled):
        counts[single.pop(play.dice.below(len(single)))] *= 2
    return [kind for kind, count in counts.items() for _ in range(count)]


def _place_spiders(play: Play, brood: list[Kind], nest: list[int]) -> None:
    """They are shuffled, and dealt round the nest like cards."""
    places = sorted((nth, room) for room in nest for nth in range(play.plan.capacity[room]))
    for _, room in places[: len(brood)]:
        play.spawn(brood.pop(play.dice.below(len(brood))), room)


def _place_people(play: Play, nest: list[int]) -> None:
    for who, person in play.content.members(play.state.options.group).items():
        vacant = [room for room, free in play.floor().items() if free and room not in nest]
        likely = play.plan.numbers_of(*person.rooms)
        play.state.people[who] = Person(play.dice.pick([room for room in likely if room in vacant] or vacant))
