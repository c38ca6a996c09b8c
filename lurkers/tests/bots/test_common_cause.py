"""The computer against the Lurkers."""

from lurkers.rules.model.orders import Rally
from lurkers.rules.model.space import Point
from lurkers.rules.model.state import Mode
from lurkers.tests.bots.regency import home, reign, rule, scene, warship
from lurkers.tests.cast import base, colony, give, ship

SITE = Point(2100, 2120)
PRICE = {"tri": 300, "dur": 200, "mol": 100, "supplies": 100, "clans": 100, "money": 1000}
STATION = {f"station_{good}": amount for good, amount in PRICE.items()} | {"station_races": 2}
FEEBLE = {f"hull_{slot}": "lurker-whisper" for slot in range(1, 6)} | {"ships": 2, "kills_per_ship": 100}


def realm(number, owner, **fields):
    world = home(number, owner=owner, tri=400, dur=400, mol=400, **fields)
    return world, ship(2 * number - 1, owner, at=world), ship(2 * number, owner, at=world)


def team(*things, **details):
    return scene(*things, mode=Mode.TEAM, details=STATION | FEEBLE | {"arrival": 200} | details)


def test_computer_empires_build_the_station_where_a_player_proposes():
    state = team(*realm(1, "red"), colony(2, "blue"), *realm(5, "green"))
    give(state, Rally(SITE), seat="blue")

    assert reign(state, 4, ["red", "green"]).menace.station.at == SITE


def test_it_waits_for_the_player_and_then_makes_up_what_the_player_did_not_bring():
    state = team(*realm(1, "red"), colony(2, "blue"), guest := ship(9, "blue", at=SITE, supplies=1))
    give(state, Rally(SITE), seat="blue")
    assert not reign(state, 6).menace.station
    assert [(each.owner, each.at) for each in state.menace.pledges] == [("red", SITE)]

    guest.code = "DEF"

    assert reign(state, 8).menace.station.at == SITE


def test_its_freighters_go_back_to_work_when_the_proposal_is_withdrawn():
    state = team(*realm(1, "red"), colony(2, "blue"))
    give(state, Rally(SITE), seat="blue")
    assert "DEF" in [each.code for each in reign(state, 1).ships.values()]

    give(state, Rally(None), seat="blue")

    assert "DEF" not in [each.code for each in rule(state).ships.values()]


def test_once_the_lurkers_have_come_computer_empires_agree_on_a_station_of_their_own():
    state = team(*realm(1, "red"), *realm(4, "blue"), arrival=2, distance=1000)

    reign(state, 11, ["red", "blue"])

    assert state.tallies["stations built"] == 1
    assert any("Let us build the station" in letter.text for letter in state.empires["red"].letters)


def test_its_fleet_crosses_the_cluster_to_destroy_the_lurkers_that_prey_on_an_ally():
    ours = home(x=2000), *(colony(number, x=1990 - 10 * number) for number in range(2, 9))
    theirs = (colony(10 + step, "blue", x=2350 + 30 * step, fuel=300) for step in range(6))
    fleet = (warship(number, hull="battleship", ammo=90) for number in (1, 2))

    state = team(*ours, *theirs, *fleet, arrival=2, distance=100, toast_planets=0, station_races=11)
    while not state.ending and state.turn < 20:
        reign(state, 1)

    assert state.ending.winners == ("red", "blue")


def harassed(*fleet):
    colonies = (colony(number, x=2000 + 30 * number) for number in range(2, 8))
    details = FEEBLE | {"arrival": 2, "distance": 200, "spared_below": 0}
    things = (
        home(base=base(defence=200, fighters=60), posts=100),
        *colonies,
        colony(9, "blue", x=3900),
        *fleet,
    )
    return reign(scene(*things, mode=Mode.HARASS, details=details), 8)


def test_it_destroys_harassers_that_it_outguns():
    assert harassed(warship(hull="battleship", ammo=90)).tallies["Lurker ships lost"] == 2


def test_it_keeps_a_weak_ship_from_chasing_them():
    state = harassed(warship(hull="cloak", beam_type=1, torp_type=1))

    assert 1 in state.ships
    assert state.tallies["planets killed"] > 0
