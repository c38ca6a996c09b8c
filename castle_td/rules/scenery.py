"""What never changes in a match: the map, and the cards of all that may stand on it.

Mappings are in the order in which to show them. Prices and statistics that depend on a player's levels are
in the view's shops, and an enemy's life in this wave is in the view too.
"""

from msgspec import Struct

from castle_td.rules.cards import enemy_facts, enemy_notes, harms_by_effect
from castle_td.rules.content import CastleContent
from castle_td.rules.entries import Breed, Harm, Kind
from castle_td.rules.measures import Square
from castle_td.rules.nets import AIM
from castle_td.rules.state import SEATS, Options
from castle_td.rules.terrain import Terrain
from castle_td.rules.tricks import Blasts, Quakes, Trick

SEAT_COLOURS = dict(zip(SEATS, ("#4da3ff", "#ff6b5e", "#ffd24d", "#c58bff"), strict=True))


class Card(Struct):
    name: str
    blurb: str
    icon: str
    colour: str


class DefenderCard(Card):
    track: str
    on_road: bool  # built on the map's `roadworks`; otherwise on its `buildable`
    harm: Harm | None
    trick: str | None  # poisons, chills, snares, nets, quakes, blocks or explodes
    blind: int  # it cannot hit what is nearer than this
    quake: int  # how far its earthquake reaches; 0 if it makes none


class EnemyCard(Card):
    boss: bool
    flies: bool
    trick: str | None  # shoots, heals, raises, rages, leaps, blasts or riddles
    facts: tuple[tuple[str, str], ...]  # labels and values
    notes: tuple[str, ...]  # a sentence for each thing that it does
    immune: tuple[Harm, ...]
    resists: tuple[Harm, ...]
    weak: tuple[Harm, ...]
    ruins: int  # how far round each storm stone, if it blasts


class LeapView(Struct):
    start: Square
    end: Square
    over: tuple[Square, ...]  # where defenders are eaten


class MapView(Struct):
    """A defender needs a square of its own that has not been blasted."""

    name: str
    width: int
    height: int
    ground: list[list[str | None]]  # by row and column: grass, road, gates, castle, trees, water or rocks
    road: tuple[Square, ...]  # from where enemies appear to where they stand to batter the gates
    gates: Square
    buildable: tuple[Square, ...]
    roadworks: tuple[Square, ...]
    leaps: list[LeapView]
    storm_stones: list[Square]  # the middles of what an enemy that blasts will blast


class SeatView(Struct):
    name: str
    colour: str


class Scenery(Struct):
    map: MapView
    difficulty: str
    last_wave: int
    loops: bool
    gates_life: int
    aim: int  # how far from an enemy a net may be thrown, in thousandths of a square
    seats: dict[str, SeatView]
    harms: dict[Harm, str]  # their names
    tracks: dict[str, Card]
    top_levels: dict[str, int]  # by track
    defenders: dict[str, DefenderCard]
    enemies: dict[str, EnemyCard]


def scenery_of(content: CastleContent, options: Options) -> Scenery:
    difficulty = content.difficulty_named[options.difficulty]
    return Scenery(
        map=_map(content.maps[difficulty.map].name, content.terrains[difficulty.map]),
        difficulty=difficulty.name,
        last_wave=difficulty.last_wave,
        loops=difficulty.loop is not None,
        gates_life=difficulty.gates,
        aim=AIM,
        seats={seat: SeatView(seat.title(), SEAT_COLOURS[seat]) for seat in SEATS[: options.players]},
        harms={harm: "TNT" if harm is Harm.TNT else harm.title() for harm in Harm},
        tracks={slug: Card(it.name, it.blurb, it.icon, it.colour) for slug, it in content.tracks.items()},
        top_levels={slug: track.top for slug, track in content.tracks.items()},
        defenders={slug: _defender_card(kind) for slug, kind in content.defenders.items()},
        enemies={slug: _enemy_card(content, breed) for slug, breed in content.enemies.items()},
    )


def _map(name: str, terrain: Terrain) -> MapView:
    road = terrain.road
    return MapView(
        name=name,
        width=terrain.width,
        height=terrain.height,
        ground=[[terrain.ground((x, y)) for x in range(terrain.width)] for y in range(terrain.height)],
        road=road,
        gates=terrain.gates,
        buildable=terrain.grass,
        roadworks=road[1:],
        leaps=[LeapView(road[leap.start], road[leap.end], leap.over) for leap in terrain.leaps.values()],
        storm_stones=terrain.storm_stones,
    )


def _defender_card(kind: Kind) -> DefenderCard:
    harm = kind.attack.harm if kind.attack else None
    heading = kind.name, kind.blurb, kind.icon, kind.colour
    quake = kind.trick.range if isinstance(kind.trick, Quakes) else 0
    return DefenderCard(*heading, kind.track, kind.on_road, harm, _tag(kind.trick), kind.blind, quake)


def _enemy_card(content: CastleContent, breed: Breed) -> EnemyCard:
    heading = breed.name, breed.blurb, breed.icon, breed.colour
    words = enemy_facts(breed), enemy_notes(content, breed)
    ruins = breed.trick.radius if isinstance(breed.trick, Blasts) else 0
    nature = breed.boss, breed.flies, _tag(breed.trick)
    return EnemyCard(*heading, *nature, *words, *harms_by_effect(breed), ruins)


def _tag(trick: Trick | None) -> str | None:
    return str(trick.__struct_config__.tag) if trick else None
