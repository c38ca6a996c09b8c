"""What a screen is told when it asks for a battle's replay or its odds."""

import msgspec
import pytest
from msgspec.structs import replace

from lurkers.rules.battle import odds
from lurkers.rules.battle.fight import fight
from lurkers.rules.model.fight import Fate, Unit, Weapon
from lurkers.rules.model.questions import BasePlan, PlanetPlan, Question, Replay, ShipPlan, Simulate
from lurkers.rules.model.ship import Design, Mission
from lurkers.tests.cast import CONTENT, ENGINE, design, planet, ship, state_of, view_of
from portal.kit.dice import Dice
from portal.kit.refusal import Refusal

RAIDER = Unit(mass=200, crew=400, beam_type=5, beams=4, torp_type=5, tubes=4, torps=12)
CARRIER = Unit(mass=300, crew=500, beam_type=3, beams=4, bays=5, fighters=25)


def ask(question, **options):
    return ENGINE.answer(view_of(state_of(planet(), **options)), question)


def plan(hull, race="red", ammo=0, **parts):
    return ShipPlan(race, design(hull, **parts), ammo)


def test_a_film_opens_before_the_first_tick_and_the_ships_close_a_step_each():
    frames = ask(Replay(RAIDER, CARRIER, 1)).frames

    assert [(left.x, right.x) for left, right in frames[:3]] == [(30, 610), (31, 609), (32, 608)]
    left, right = frames[0]
    assert (left.shield, left.damage, left.crew, left.torps) == (100, 0, 400, 12)
    assert (right.stock, right.fighters) == (25, [])


def test_a_planet_stands_still():
    frames = ask(Replay(RAIDER, Unit(planet=True, mass=100), 1)).frames

    assert {right.x for _, right in frames} == {570}


@pytest.mark.parametrize("seed", [1, 37, 110])
@pytest.mark.parametrize("rival", [RAIDER, CARRIER])
def test_a_film_ends_as_the_hosts_battle_does(rival, seed):
    film = ask(Replay(RAIDER, rival, seed))

    assert film.verdict == fight(CONTENT, RAIDER, rival, seed)
    assert len(film.frames) == film.verdict.ticks + 1
    assert [each.damage for each in film.frames[-1]] == [film.verdict.left.damage, film.verdict.right.damage]


def test_every_torpedo_spent_and_fighter_lost_is_a_shot_in_the_film():
    film = ask(Replay(RAIDER, CARRIER, 5))

    fired = [shot.weapon for shot in film.shots if not shot.by_right]
    assert fired.count(Weapon.TORPEDO) + fired.count(Weapon.MISS) == 12 - film.verdict.left.torps > 0
    assert fired.count(Weapon.FLAK) == 25 - film.verdict.right.fighters > 0


def test_a_reported_battle_replays_to_the_damage_that_the_ship_has():
    hunter = ship(1, hull="battleship", x=2500, mission=Mission.KILL, beam_type=7)
    state = state_of(planet(), hunter, ship(2, "blue", hull="cruiser", x=2500, torp_type=9, ammo=20))
    ENGINE.resolve(state, Dice.seeded(0))
    [battle] = [report.battle for report in state.empires["red"].reports if report.battle]

    verdict = ask(Replay(battle.left.unit, battle.right.unit, battle.seed)).verdict

    sides = {battle.left.id: verdict.left, battle.right.id: verdict.right}
    [survivor] = state.ships.values()
    assert verdict.result == battle.result
    assert (sides[survivor.id].damage, sides[survivor.id].crew) == (survivor.damage, survivor.crew)


def test_a_battleship_always_destroys_a_freighter_and_is_not_scratched():
    answer = ask(Simulate(plan("battleship", ammo=50, torp_type=10), plan("freighter", "blue")))

    [prospect] = answer.prospects
    assert (answer.seeds, prospect.percent, prospect.result) == (110, 100, (Fate.RIGHT_DESTROYED,))
    assert (prospect.left.shield, prospect.left.damage, prospect.left.crew) == (100, 0, 1000)


def test_two_freighters_cannot_hurt_each_other():
    [prospect] = ask(Simulate(plan("freighter"), plan("freighter", "blue"))).prospects

    assert (prospect.result, prospect.percent) == ((), 100)


def test_an_even_match_has_several_endings_each_with_a_battle_that_ends_so():
    twin = plan("cruiser", ammo=20, beam_type=5, torp_type=5)

    prospects = ask(Simulate(twin, twin)).prospects

    percents = [each.percent for each in prospects]
    assert len(percents) > 1
    assert percents == sorted(percents, reverse=True)
    assert sum(percents) == pytest.approx(100)
    for each in prospects:
        assert (
            ask(Replay(each.sample.left, each.sample.right, each.sample.seed)).verdict.result == each.result
        )


def test_against_a_carrier_the_right_hand_ship_is_360_kt_heavier_59_times_in_100(monkeypatch):
    monkeypatch.setattr(odds, "SEEDS", range(1, 21))
    answer = ask(Simulate(plan("carrier", ammo=12), plan("cruiser", "blue", ammo=20, torp_type=5)))

    carrier, cruiser = answer.prospects[0].sample.left, replace(answer.prospects[0].sample.right, mass=200)
    light, heavy = (
        sum(
            fight(CONTENT, carrier, rival, seed).result == answer.prospects[0].result for seed in range(1, 21)
        )
        for rival in (cruiser, replace(cruiser, mass=560))
    )
    assert answer.may_brace
    assert light != heavy
    assert answer.prospects[0].percent == pytest.approx((41 * light + 59 * heavy) / 20)


def test_a_planet_fights_with_its_posts_and_its_base():
    fort = PlanetPlan("blue", posts=100, base=BasePlan(defence=47, fighters=20, beam_tech=9))

    unit = ask(Simulate(plan("scout"), fort)).prospects[0].sample.right

    # 100 + 100 + 47 kt; the root of 147 / 3; the root of 100, and the base's 5 bays and 20 fighters
    assert (unit.mass, unit.beams, unit.beam_type, unit.bays, unit.fighters) == (247, 7, 9, 15, 30)


def test_engines_add_to_armour_against_ships_but_not_against_planets():
    def mass_against(rival):
        return ask(Simulate(plan("scout"), rival), engine_shield=100).prospects[0].sample.left.mass

    assert mass_against(plan("freighter")) == 50 + CONTENT.engine(9).price.money
    assert mass_against(PlanetPlan("blue")) == 50


def test_long_battles_are_tried_from_fewer_seeds(monkeypatch):
    monkeypatch.setattr(odds, "MOST_WORK", 5000)

    answer = ask(Simulate(plan("freighter"), plan("freighter")))

    assert (answer.seeds, answer.prospects[0].percent) == (3, 100)  # of 2,000 ticks each


@pytest.mark.parametrize(
    ("left", "sentence"),
    [
        (ShipPlan("red", Design("raft", 1)), "There is no such hull."),
        (plan("scout", "mauve"), "There is no such race."),
        (plan("scout", beam_type=0), "Choose a type for each weapon."),
        (plan("scout", beams=3), "Too many beams: the Scout has room for 2."),
        (plan("scout", tubes=1), "Too many tubes: the Scout has room for 0."),
        (plan("carrier", ammo=201), "Too many fighters: the Carrier has room for 200."),
        (ShipPlan("red", design("scout"), crew=101), "Too many crew: the Scout has room for 100."),
    ],
)
def test_a_ship_that_could_not_be_built_is_refused(left, sentence):
    with pytest.raises(Refusal) as refused:
        ask(Simulate(left, PlanetPlan("blue")))

    assert str(refused.value) == sentence


def test_a_planet_on_the_left_is_refused():
    with pytest.raises(Refusal, match="always fights on the right"):
        ask(Replay(Unit(planet=True, mass=100), RAIDER, 1))


@pytest.mark.parametrize("wrong", [{"seed": 0}, {"seed": 111}, {"left": {"mass": 1, "beams": 2}}])
def test_a_malformed_replay_is_not_a_question(wrong):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(msgspec.to_builtins(Replay(RAIDER, RAIDER, 1)) | wrong, Question)
