"""The Mutual Defense Space Station, which the empires of a team game build together."""

from lurkers.rules.addon.horde import Horde
from lurkers.rules.addon.voice import proclaim
from lurkers.rules.battle.aggression import UNSET
from lurkers.rules.model.goods import Good, Goods
from lurkers.rules.model.knowledge import Topic
from lurkers.rules.model.menace import STATION_RADIUS, Code, Pledge, Station
from lurkers.rules.model.settings import Settings
from lurkers.rules.model.ship import Ship
from lurkers.rules.model.space import Point, point_of
from lurkers.rules.model.state import State
from lurkers.rules.model.voice import Cue


def races_needed(state: State, settings: Settings) -> int:
    """Never more than began the game."""
    return min(settings.station_races, len(state.scores[0]))


def build(horde: Horde) -> None:
    """It is tried before ships move and again afterwards."""
    price, needed = horde.settings.station_price, races_needed(horde.galaxy.state, horde.settings)
    for place, ships in _gatherings(horde).items():
        is_ready = len({ship.owner for ship in ships}) >= needed and _cargo(ships).covers(price)
        if is_ready and not horde.menace.station:
            _pay(ships, price)
            _raise(horde, place)


def decay(horde: Horde) -> None:
    station = horde.menace.station
    if station and horde.turn > station.stable_until and horde.dice.chance(horde.settings.station_risk):
        horde.menace.station = None
        horde.galaxy.tally("stations lost")
        _announce(horde, "The station has vanished, and left no wreck. Another can be built.", station.at)
        if horde.menace.fleets:
            proclaim(horde, Cue.STATION_GONE)


def note_pledges(horde: Horde) -> None:
    horde.menace.pledges = [
        Pledge(owner, place, _cargo([ship for ship in ships if ship.owner == owner]))
        for place, ships in _gatherings(horde).items()
        for owner in dict.fromkeys(ship.owner for ship in ships)
    ]


def _gatherings(horde: Horde) -> dict[Point, list[Ship]]:
    """The ships with the code that carry something that the station needs, by where they are."""
    price, places = horde.settings.station_price, dict[Point, list[Ship]]()
    for ship in horde.galaxy.ships:
        if ship.code == Code.DEFEND and (not price or any(price[good] and ship.goods[good] for good in Good)):
            places.setdefault(point_of(ship), []).append(ship)
    return places


def _cargo(ships: list[Ship]) -> Goods:
    cargo = sum((ship.goods for ship in ships), Goods())
    cargo.fuel = 0
    return cargo


def _pay(ships: list[Ship], price: Goods) -> None:
    """The ships give equally, as far as each can, and keep the rest. Their codes are spent."""
    for good in Good:
        owed = price[good]
        for paid, ship in enumerate(sorted(ships, key=lambda ship: ship.goods[good])):
            share = min(ship.goods[good], owed // (len(ships) - paid))
            ship.goods[good] -= share
            owed -= share
    for ship in ships:
        ship.code = UNSET


def _raise(horde: Horde, place: Point) -> None:
    horde.menace.station = Station(place, until := horde.turn + horde.settings.station_turns)
    horde.galaxy.tally("stations built")
    words = (
        f"The station stands at ({place.x}, {place.y}). The Lurkers will avoid every colony within "
        f"{STATION_RADIUS} ly of it. It is stable until the end of turn {until}."
    )
    _announce(horde, words, place)
    if horde.menace.fleets:
        proclaim(horde, Cue.STATION)


def _announce(horde: Horde, words: str, place: Point) -> None:
    for empire in horde.galaxy.powers:
        horde.galaxy.report(empire.race, Topic.LURKERS, words, place, is_urgent=True)
