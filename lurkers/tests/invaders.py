"""Hand-made galaxies with the Lurkers in them. Every setting that a test does not name does nothing.

state = invaded("team", colony(1), colony(2, "blue"), fear=5)
fleet_in(state, Slot.FEAR_MONGER, x=1900)
host(state)
"""

from lurkers.rules.addon.hooks import first_hook
from lurkers.rules.host.scoring import keep_score
from lurkers.rules.model.empire import Empire
from lurkers.rules.model.menace import LURKER, Code, Fleet, Menace, Slot
from lurkers.rules.model.settings import Settings
from lurkers.rules.model.ship import Mission
from lurkers.rules.model.space import Point
from lurkers.rules.model.state import Mode
from lurkers.tests.cast import CONTENT, ENGINE, base, colony, design, galaxy_of, state_of, view_of
from portal.kit.dice import Dice

QUIET = {f"hull_{slot}": "battleship" for slot in range(1, 6)} | {
    "split_at": 60,
    "kills_per_ship": 100,
    "torpedoes": 100,
    "most_torpedoes": 100,
    "target_range": 1000,
    "station_races": 2,
    "offer_range": 60,
    "delivery_turns": 50,
    "growth_turns": 50,
    "patience": 100,
}


def invaded(mode, *things, have_come=True, allies=(), turns=100, **settings):
    state = state_of(*things, empires=(), allies=allies, mode=Mode(mode), turns=turns)
    for empire in state.empires.values():
        empire.homeworld = next(
            (each.id for each in state.planets.values() if each.owner == empire.race), None
        )
    state.empires[LURKER] = Empire(race=LURKER, number=12)
    state.menace = Menace(settings=Settings(**QUIET | settings), have_come=have_come)
    state.scores = []
    keep_score(galaxy_of(state))
    return state


def fleet_in(state, *slots, x=2000, y=2000, hull="battleship", ammo=100, **fields):
    """One ship for each slot, or else a single one of slot 5, at planet 1."""
    fleet = Fleet(at=Point(x, y), ships={}, **fields)
    built = design(hull, beam_type=10, torp_type=9 if CONTENT.hulls[hull].tubes else 0)
    for slot in slots or [Slot.COMFORTER]:
        ship = galaxy_of(state).launch(LURKER, built, fleet.at)
        ship.is_elusive, ship.ammo, ship.goods.fuel, ship.mission = True, ammo, 100, Mission.KILL
        fleet.ships[ship.id] = slot
    state.menace.fleets.append(fleet)
    return fleet


def fortress(number, owner="red", **fields):
    """No lone ship can take it."""
    return colony(number, owner, 50_000, posts=250, base=base(beams=10, defence=200, fighters=60), **fields)


def host(state, turns=1, seed=0):
    for _ in range(turns):
        ENGINE.resolve(state, Dice.seeded(f"{seed}/{state.turn}"))
        assert not list(ENGINE.check(state))
    return state


def move(state, seed=0):
    """The first hook alone."""
    first_hook(galaxy := galaxy_of(state, dice=Dice.seeded(seed)))
    return galaxy


def pact(*things, **settings):
    """Red accepted in turn 2 on planet 2, where they lie. It is turn 3, and their happiness is 100."""
    usual = [colony(1), colony(2), colony(9, "blue")]
    planets = {each.id for each in things if hasattr(each, "temp")}
    state = invaded("ally", *things, *(each for each in usual if each.id not in planets), **settings)
    state.menace.asked = [race for race in state.empires if race not in ("red", LURKER)]
    host(state).planets[2].code = Code.ACCEPT
    host(state).menace.happiness = 100
    return state


def lurkers(state):
    return [ship for ship in state.ships.values() if ship.owner == LURKER]


def tidings(state, seat="red"):
    return view_of(state, seat).tidings


def heard(state, seat="red"):
    """What they said in the last turn."""
    return " ".join(each.words for each in tidings(state, seat).messages if each.turn == state.turn)


def said(state, cue, seat="red"):
    """Whether that holds one of the cue's lines."""
    words = heard(state, seat)
    pieces = ([piece.rpartition("}")[2] for piece in line.split("{")] for line in CONTENT.voice[cue].lines)
    return any(all(piece in words for piece in line) for line in pieces)
