"""The public score, and the fall of empires."""

from collections import Counter

from msgspec.structs import replace

from lurkers.rules.formulas.outfit import is_armed
from lurkers.rules.host.galaxy import Galaxy
from lurkers.rules.model.empire import Empire, Score
from lurkers.rules.model.knowledge import Topic

_POINTS = (10, 30, 1, 3)  # for a planet, a base, a freighter and a warship


def keep_score(galaxy: Galaxy) -> None:
    seats = [each for each in galaxy.state.empires.values() if galaxy.race(each.race).is_playable]
    alive = {each.owner for each in galaxy.colonies} | {
        each.owner for each in galaxy.ships if each.goods.fuel
    }
    for empire in seats:
        if empire.race not in alive and not empire.fell_in:
            _fall(galaxy, empire)
    counts = _counts(galaxy)
    galaxy.state.scores.append({each.race: _score([count[each.race] for count in counts]) for each in seats})


def _counts(galaxy: Galaxy) -> list[Counter[str | None]]:
    colonies, ships, content = galaxy.colonies, galaxy.ships, galaxy.content
    return [
        Counter(each.owner for each in colonies),
        Counter(each.owner for each in colonies if each.base),
        Counter(each.owner for each in ships if not is_armed(content, each.design)),
        Counter(each.owner for each in ships if is_armed(content, each.design)),
    ]


def _score(held: list[int]) -> Score:
    planets, bases, freighters, warships = held
    points = sum(count * worth for count, worth in zip(held, _POINTS, strict=True))
    return Score(planets, bases, freighters, warships, points)


def _fall(galaxy: Galaxy, fallen: Empire) -> None:
    """With no planet, and no ship that can move, nothing of it remains."""
    state, race = galaxy.state, fallen.race
    fallen.fell_in, fallen.rally, fallen.trusts, fallen.trusted_by = max(1, state.turn - 1), None, [], []
    state.ships = {each.id: each for each in state.ships.values() if each.owner != race}
    state.fields = {each.id: each for each in state.fields.values() if each.owner != race}
    for empire in state.empires.values():
        _forget(empire, race)
        words = (
            "Your empire has fallen." if empire is fallen else f"The {galaxy.race(race).name} have fallen."
        )
        galaxy.report(empire.race, Topic.DIPLOMACY, words, is_urgent=True)


def _forget(empire: Empire, race: str) -> None:
    empire.trusts = [each for each in empire.trusts if each != race]
    empire.trusted_by = [each for each in empire.trusted_by if each != race]
    empire.ships_seen = {key: each for key, each in empire.ships_seen.items() if each.owner != race}
    empire.fields_seen = {key: each for key, each in empire.fields_seen.items() if each.owner != race}
    for key, seen in empire.planets_seen.items():
        if seen.owner == race:
            empire.planets_seen[key] = replace(seen, owner=None)
